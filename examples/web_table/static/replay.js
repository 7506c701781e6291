// A game of bots alone is over in seconds, so the page plays it back, one step at a time.

import { ask } from "./backend.js";
import { $, on } from "./dom.js";
import { now } from "./session.js";
import { say } from "./words.js";

const STEP_MS = 2000;

let show = null;
let lastStep = 0; // As far as the bots have played.
let step = Number(location.hash.match(/^#step-(\d+)$/)?.[1] ?? 0); // In the address, so that a reload keeps it.
let isPaused = false;
let timer = null;

// Takes the place of `showScene` for each live scene.
export function replay(scene, showScene) {
  lastStep = scene.step_number;
  $("position").max = lastStep;
  if (show) return;
  show = showScene;
  goTo(step);
}

async function goTo(wanted) {
  clearTimeout(timer);
  const asked = (step = Math.min(wanted, lastStep));
  const scene = await ask("scene", { step: String(asked) });
  if (asked !== step) return;
  if (!scene.error) {
    step = scene.step_number; // A game that was started from a position has no earlier steps.
    show(scene);
  }
  history.replaceState(null, "", `#step-${step}`);
  $("replay").hidden = false;
  Object.assign($("position"), { max: lastStep, value: step });
  playOn();
}

function playOn() {
  clearTimeout(timer);
  $("pause").textContent = say(isPaused ? "replay.play" : "replay.pause");
  if (!isPaused && !now.scene?.is_over) timer = setTimeout(() => goTo(step + 1), STEP_MS);
}

on("input", "#position", () => clearTimeout(timer));
on("change", "#position", () => goTo($("position").valueAsNumber));
on("click", "#forward", () => goTo(step + 1));
on("click", "#pause", () => {
  isPaused = !isPaused;
  playOn();
});

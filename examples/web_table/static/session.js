// What the page knows of its game, and how it makes a move.

import { send } from "./backend.js";
import { $, showProblem } from "./dom.js";
import { say } from "./words.js";

export const SHEETS = ["navigation", "expansion", "industry", "warfare"];

export const now = {
  pack: null, // What is printed: cards, icons, rules, and the spots of each side.
};

// All that the page remembers for one seat is listed here, so none of it can reach the next seat at the screen.
export function forgetSeat() {
  Object.assign(now, {
    scene: null, // The latest from scene.py.
    whose: 0, // The seat whose sheet is shown.
    sheet: SHEETS[0],
    other: {}, // Another player's pictures, with the seat and the step that they show.
    logged: [], // The lines of the log that are on the page.
    unit: { places: [], picked: [], fitting: [] }, // The unit that is being placed. See drawing.js.
  });
}

export const me = () => now.scene.players[now.scene.seat];
export const nameAt = (seat) => (now.scene.players[seat] ?? now.scene.ai).name;
export const isOwnSheet = () => now.whose === now.scene.seat;
export const isMyTurn = (scene = now.scene) => scene.to_act.includes(scene.seat);
export const offersOf = (type) => now.scene.actions.filter(({ action }) => action.type === type);

// The offers that touch a spot, the unit to draw among them.
export const marksOf = ({ actions, drawing }) => [...actions.filter(({ spots }) => spots.length), ...(drawing ? [drawing] : [])];

// Moves are sent one after another, so that quick presses count in their order. A new scene brings the result.
const unsent = []; // The first is on its way.
let isStuck = false;

function queue(move) {
  showProblem(isStuck && { error: "?", cause: "stuck" });
  if (!isStuck && unsent.push(move) === 1) sendAll();
}

async function sendAll() {
  while (unsent.length) {
    const { seat } = now.scene;
    const answer = await send(unsent[0].route, unsent[0].body, onStuck);
    unsent.shift();
    if (isStuck) showProblem(null);
    isStuck = false;
    $("pending").textContent = "";
    if (answer?.error && now.scene.seat === seat) showProblem(answer); // A refusal can name a secret.
  }
}

// The move on its way may have arrived, so it stands. Later presses were made without seeing its result.
function onStuck() {
  isStuck = true;
  $("pending").textContent = say("pending", unsent[0]);
  if (unsent.splice(1).length) showProblem({ error: "?", cause: "stuck" });
}

// A move names the step that its button was drawn for, so it is never played in a later one.
export const play = ({ action, label }, step = now.scene.step_number) => queue({ route: "play", body: { step, action }, label });
export const undo = () => queue({ route: "undo", body: { step: now.scene.step_number }, label: say("undo") });
export const sit = (seat) => queue({ route: "sit", body: { seat } });

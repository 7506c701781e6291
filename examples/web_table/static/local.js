// The backend with no server. A worker runs local.py, and the browser keeps each game's save.

import { showBanner } from "./dom.js";
import { onChangeElsewhere, randomId, recall, recallAll, remember } from "./kept.js";
import { language } from "./words.js";

const MOST_SAVE_BYTES = 2_000_000; // A finished game of eight takes about a tenth of this.

export const isLocal = true;
const keyHere = () => `save.${new URLSearchParams(location.search).get("game")}`;
export const isGameHere = () => new URLSearchParams(location.search).has("game");
export const keptGames = () => recallAll("save.");

// Python starts at once, so that it is ready by the time that the start page has been read.
const worker = new Worker(new URL(`worker.js?language=${language}`, import.meta.url), { type: "module" });
const waiting = []; // The worker answers calls in their order.
let failure = null;
worker.onmessage = ({ data }) => waiting.shift()(JSON.parse(data));
worker.onerror = ({ message }) => {
  failure = { error: message ?? "worker.js", cause: "python" };
  for (const resolve of waiting.splice(0)) resolve(failure);
};

function call(method, values = {}) {
  worker.postMessage([method, JSON.stringify(values)]);
  return failure ?? new Promise((resolve) => waiting.push(resolve));
}

// A call that may have to wait for Python to start.
async function firstCall(method, values) {
  showBanner("loading");
  const answer = await call(method, values);
  showBanner(null);
  return answer;
}

export async function startGame({ players, sheets, difficulty }) {
  const answer = await firstCall("start", { names: players.map(({ name }) => name), sheets, difficulty });
  return answer.error ? answer : keepGame(answer, players.map(({ bot }) => bot));
}

// A file's save and the names in it, or an error.
export async function readSave(file) {
  if (file.size > MOST_SAVE_BYTES) return { error: file.name, cause: "large" };
  return firstCall("inspect", { save: await file.text() });
}

export function keepGame({ save, names }, seating) {
  const id = randomId();
  const game = { key: `save.${id}`, started: Date.now(), path: `?game=${id}`, names, seating, save };
  remember(game.key, game);
  return game;
}

// The page stays, so Python need not start again.
export function enterGame(game, showGame) {
  history.pushState(null, "", game.path);
  showGame();
}

let game = null;
let handlers = null;
let areBotsPlaying = false;

addEventListener("popstate", () => (game || isGameHere()) && keyHere() !== game?.key && location.reload());

export const ask = (question, details = {}) => call("ask", { question, details });

export async function send(method, values) {
  const answer = await call(method, values);
  if (answer?.error) return answer;
  await keepAndShow(answer);
  return null;
}

async function keepAndShow(answer) {
  if (answer?.save) showBanner(remember(game.key, Object.assign(game, answer)) ? null : "unsaved");
  await showScene();
}

export function follow(given) {
  handlers = given;
  onChangeElsewhere(keyHere(), open); // Another tab has played on.
  open();
}

async function open() {
  game = recall(keyHere());
  const answer = game ? await firstCall("open", { save: game.save, seating: game.seating }) : { error: "?", cause: "game" };
  if (answer?.error) handlers.onGone(answer);
  else await showScene();
}

async function showScene() {
  const scene = await call("scene");
  if (scene.error) return handlers.onGone(scene);
  handlers.onScene(scene);
  if (scene.are_bots_to_act && !areBotsPlaying) playBots();
}

// The bots play a few moves per call, so that a person's moves and questions are answered in between.
async function playBots() {
  areBotsPlaying = true;
  const answer = await call("play_bots");
  areBotsPlaying = false;
  if (answer.error) handlers.onGone(answer);
  else await keepAndShow(answer);
}

// The file is a plain record, which `twinscribe review` reads too. Only its name tells which seats are bots.
export function saveFile() {
  const name = `twinscribe.${game.seating.map((bot) => bot ?? "person").join("-")}.json`;
  return new File([game.save], name, { type: "application/json" });
}

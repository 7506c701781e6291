// The backend with no server. A worker runs local.py, and the browser stores each game's save.

import { showBanner } from "./dom.js";
import { isUnsaved, onChangeElsewhere, randomId, recall, recallAll, remember } from "./kept.js";
import { call } from "./python.js";
import { language } from "./words.js";

const MOST_SAVE_BYTES = 2_000_000; // A finished game of eight takes about a tenth of this.
const OTHER_TAB_MS = 2000; // How long this tab leaves the bots to another tab that has just moved.

// Every build at one origin has the same localStorage, so each game names the folder of its own build.
// A game from before 0.3.0 names none, and belongs to the first build that plays on from it.
const HOME = new URL("..", import.meta.url).pathname;
const isOurs = (kept) => (kept.home ?? HOME) === HOME;

export const isLocal = true;
const keyHere = () => `save.${new URLSearchParams(location.search).get("game")}`;
export const isGameHere = () => new URLSearchParams(location.search).has("game");
export const keptGames = () => recallAll("save.").filter(isOurs);
export const gameHere = () => keptGames().find(({ key }) => key === keyHere());

// A call that may have to wait for Python to start.
async function firstCall(method, values) {
  showBanner("loading");
  const answer = await call(method, values);
  showBanner(null);
  return answer;
}

export async function startGame({ players, ...options }) {
  const [names, seating] = [players.map(({ name }) => name), players.map(({ bot }) => bot)];
  return keepNew(await firstCall("start", { names, seating, ...options }));
}

// A file's save, with its summary and who plays each seat, or an error.
export async function readSave(file) {
  if (file.size > MOST_SAVE_BYTES) return { error: file.name, cause: "large" };
  return firstCall("inspect", { save: await file.text() });
}

export const keepSave = async (save, seating) => keepNew(await firstCall("inspect", { save, seating }));

function keepNew(answer) {
  if (answer.error) return answer;
  const id = randomId();
  const kept = { key: `save.${id}`, home: HOME, started: Date.now(), path: `?game=${id}`, ...answer };
  remember(kept.key, kept);
  return kept;
}

export async function summaryOf({ save, summary }) {
  return summary?.language === language ? summary : (await call("inspect", { save })).summary;
}

// The page stays, so Python need not start again.
export function enterGame({ path }, showGame) {
  history.pushState(null, "", path);
  showGame();
}

let game = null; // What is stored of the game that Python has open.
let handlers = null;
let areBotsPlaying = false;
let movedElsewhereAt = 0;

addEventListener("popstate", () => (game || isGameHere()) && keyHere() !== game?.key && location.reload());

export const ask = (question, details = {}) => call("ask", { question, details });

export async function follow(given) {
  handlers = given;
  game = gameHere();
  if (!game) return handlers.onGone({ error: "?", cause: "game" });
  const answer = await firstCall("open", { save: game.save, seating: game.seating, holder: game.holder });
  if (answer?.error) return handlers.onGone(answer);
  if (isUnsaved(game.key)) showBanner("unsaved");
  onChangeElsewhere(game.key, showOtherTabsMoves);
  showOtherTabsMoves();
}

async function showOtherTabsMoves() {
  const failure = await exclusively(catchUp);
  if (failure) handlers.onGone(failure);
  else await showScene();
}

// One change to a game at a time, in this tab and among tabs. A page on plain HTTP has no navigator.locks.
let changing = Promise.resolve();
const exclusively = (act) => (changing = changing.then(() => navigator.locks?.request(game.key, act) ?? act()));

const isBehind = () => (recall(game.key) ?? game).save !== game.save;

async function catchUp() {
  if (!isBehind()) return null;
  movedElsewhereAt = Date.now();
  const stored = recall(game.key);
  const failure = await call("reopen", { save: stored.save });
  if (!failure) game = stored;
  return failure;
}

// Change the game and store it. If another tab stored a move meanwhile, make the change again on top of that.
async function change(method, values) {
  const answer = (await catchUp()) ?? (await call(method, values));
  if (answer.error) return answer;
  if (isBehind()) return change(method, values);
  game = { ...game, home: HOME, ...answer };
  showBanner(remember(game.key, game) ? null : "unsaved");
  return null;
}

export async function send(method, values) {
  const failure = await exclusively(() => change(method, values));
  await showScene();
  return failure;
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
  while (Date.now() < movedElsewhereAt + OTHER_TAB_MS) await new Promise((resolve) => setTimeout(resolve, OTHER_TAB_MS));
  const failure = await exclusively(() => change("play_bots"));
  areBotsPlaying = false;
  if (failure) handlers.onGone(failure);
  else await showScene();
}

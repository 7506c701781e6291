// The backend that talks to the server, which may be restarted or cut off at any moment.

import { applyChanges } from "./changes.js";
import { showBanner } from "./dom.js";
import { randomId, recallAll, remember } from "./kept.js";
import { language } from "./words.js";

const NO_SUCH_GAME = 4404;
const RETRY_MS = 500;
const ANSWER_MS = 8000;
const SLOW_MS = 2000;
const SILENCE_MS = 22_000; // The server sends a heartbeat every 10 s.
const ECHO_MS = 2000; // How soon the stream must show a move that the server has acknowledged.
const link = location.pathname;

export const isLocal = false;
export const isGameHere = () => link.startsWith("/seat/");
export const keptGames = () => recallAll("links.");

// The answer's JSON, or null if it has none. An error has the key `error`.
async function request(path, details, options) {
  try {
    const response = await fetch(`${path}?${new URLSearchParams({ language, ...details })}`, options);
    if (response.headers.get("Content-Type") === "application/json") return await response.json();
    if (response.ok) return null;
    return { error: `HTTP ${response.status}`, cause: response.status > 501 ? "offline" : "request" };
  } catch (error) {
    return { error: String(error), cause: "offline" };
  }
}

// Try until the server answers. Every try has the same id, so the request counts once however often it arrives.
async function post(path, body, onFailure) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ id: randomId(), ...body }) };
  for (;;) {
    const answer = await request(path, {}, { ...options, signal: AbortSignal.timeout(ANSWER_MS) });
    if (answer?.cause !== "offline") return answer;
    showBanner("offline");
    onFailure?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// The server sends a game's links only once, so the browser stores them.
export async function startGame(setup) {
  const answer = await post("/games", setup);
  showBanner(null);
  if (answer.error) return answer;
  const game = { key: `links.${randomId()}`, started: Date.now(), ...answer };
  remember(game.key, game);
  return game;
}

export async function summaryOf({ links }) {
  const answer = await request(`${links.at(-1).path}/ask/summary`);
  return answer.error ? null : answer;
}

export function enterGame(game) {
  location.assign(game.links[0].path);
}

export const ask = (question, details) => request(`${link}/ask/${question}`, details);

let stream = null; // The connection in use: its socket, its scene so far, and how many scenes it has brought.
let watchdog = null;
let handlers = null;

// `onStuck` is called if the server does not answer promptly. The move is still sent until it does.
export async function send(route, body, onStuck) {
  const [before, heard] = [stream, stream.heard];
  const slow = setTimeout(onStuck, SLOW_MS);
  const answer = await post(`${link}/${route}`, body, onStuck);
  clearTimeout(slow);
  if (!stream.scene) await catchUp();
  else if (!answer?.error) setTimeout(() => stream === before && stream.heard === heard && reconnect(), ECHO_MS);
  return answer;
}

export function follow(given) {
  handlers = given;
  connect();
}

function connect() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${link}/changes?language=${language}`);
  stream = { socket, scene: null, heard: 0 };
  socket.onmessage = ({ data }) => {
    expectHeartbeat();
    showBanner(null);
    if (data === "{}") return;
    stream.heard += 1;
    handlers.onScene((stream.scene = applyChanges(stream.scene, JSON.parse(data))));
  };
  socket.onclose = async ({ code }) => {
    if (code !== NO_SUCH_GAME) return reconnect();
    clearTimeout(watchdog);
    handlers.onGone(await ask("scene"));
  };
  expectHeartbeat();
}

// A connection can stall without ever closing.
function expectHeartbeat() {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, SILENCE_MS);
}

function reconnect() {
  clearTimeout(watchdog);
  Object.assign(stream.socket, { onmessage: null, onclose: null }).close();
  stream = { scene: null, heard: 0 };
  showBanner("offline");
  catchUp();
  setTimeout(connect, RETRY_MS);
}

// Plain requests may get through where the stream does not. Only the latest answer is drawn.
let catchUps = 0;
async function catchUp() {
  const mine = ++catchUps;
  const scene = await ask("scene");
  if (!scene.error && !stream.scene && mine === catchUps) handlers.onScene(scene);
}

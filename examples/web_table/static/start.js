// The start screen: a solo game in one click, the games that this browser knows, and a form for a new one.

import * as backend from "./backend.js";
import { $, button, confirmFirst, enable, fill, make, showProblem } from "./dom.js";
import { forget, isStorageSafe, recall, remember } from "./kept.js";
import { download, openFile } from "./saves.js";
import { addSeat, playersInForm, setUpSeats } from "./seats.js";
import { language, listed, say } from "./words.js";

let enter = null;

export async function showStart(showGame) {
  enter = (game) => backend.enterGame(game, showGame);
  await setUpSeats();
  drawGames();
  addEventListener("pageshow", ({ persisted }) => persisted && drawGames()); // The Back button may bring this page back as it was.
  $("kept-note").textContent = say(backend.isLocal ? "start.kept.local" : "start.kept.links");
  $("opener").hidden = !backend.isLocal;
  $("start").hidden = false;
  document.body.ariaBusy = "false";
  const level = location.hash.match(/^#level-(\d)$/)?.[1]; // A finished solo game links here.
  history.replaceState(null, "", location.pathname);
  if (level) playSolo(Number(level));
}

async function playSolo(level) {
  const game = await start({ players: [{ name: "Player 1", bot: null }], level });
  if (!game) return;
  remember("level", level);
  enter(game);
}

// Gives the new game, or null after showing why there is none.
async function start(setup) {
  const buttons = [$("solo"), $("begin")];
  for (const each of buttons) enable(each, false);
  const game = await backend.startGame(setup);
  for (const each of buttons) enable(each, true);
  return showProblem(game) ? null : game;
}

async function drawGames({ mayAsk } = {}) {
  const games = backend.keptGames();
  $("kept").hidden = !games.length;
  fill($("games"), games.map(gameRow));
  $("unsafe").textContent = say(backend.isLocal ? "unsafe.saves" : "unsafe.links");
  $("unsafe").hidden = await isStorageSafe({ mayAsk });
}

function gameRow(game) {
  const when = new Date(game.started).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const words = { title: say("start.forget"), text: say(backend.isLocal ? "start.forget.local" : "start.forget.links"), yes: say("start.forget"), no: say("cancel") };
  const remove = button("×", () => confirmFirst(words, () => {
    forget(game.key);
    drawGames();
  }), { ariaLabel: say("start.forget"), className: "close" });
  const [title, progress, ways] = [make("h3"), make("p", { className: "muted" }), make("div")];
  const draw = (summary) => {
    const { names } = summary ?? game.summary ?? game;
    title.textContent = listed(names);
    progress.textContent = summary ? `${progressOf(summary)} · ${when}` : when;
    for (const label of ways.querySelectorAll("[data-seat]")) label.textContent = seatLabel(label.dataset.seat, names);
  };
  fill(ways, backend.isLocal ? saveButtons(game) : game.links.map((link) => linkRow(link, game.names)));
  draw(null);
  backend.summaryOf(game).then(draw);
  return make("li", {}, remove, title, progress, ways);
}

const progressOf = (summary) => say(summary.is_over ? "start.over" : summary.round ? "start.round" : "start.setup", summary);
const seatLabel = (seat, names) => say("start.seat", { number: Number(seat) + 1, name: names[seat] });

function saveButtons(game) {
  return make("div", { className: "answers" },
    button(say("start.continue"), () => enter(game), { className: "primary" }), button(say("start.download"), () => download(game)));
}

function linkRow({ seat, path }, names) {
  const label = seat === null ? say("start.spectators") : seatLabel(seat, names);
  const address = make("input", { value: location.origin + path, readOnly: true, ariaLabel: label });
  const copy = button(say("start.copy"), () => {
    address.select();
    // navigator.clipboard is missing on plain HTTP, which is how a home network is served.
    if (document.execCommand("copy")) copy.textContent = say("start.copied");
  });
  const open = make("a", { href: path, target: "_blank", className: "button primary" }, say("start.open-link"));
  return make("div", { className: "link" }, make("strong", { data: seat !== null && { seat } }, label), address, copy, open);
}

$("add").onclick = () => addSeat(null);

$("solo").onclick = () => playSolo(recall("level") ?? 0);

$("setup").onsubmit = async (event) => {
  event.preventDefault();
  const { sheets, difficulty } = Object.fromEntries(new FormData($("setup")));
  const players = playersInForm();
  if (players.some(({ name }) => !name.trim())) return showProblem({ error: "?", cause: "name" });
  const game = await start({ players, sheets, difficulty });
  if (!game) return;
  if (backend.isLocal) return enter(game);
  drawGames({ mayAsk: true });
  $("kept").scrollIntoView();
  $("games").querySelector("a").focus({ preventScroll: true });
};

$("save").onchange = async () => {
  await openFile($("save").files[0], enter);
  $("save").value = "";
};

// The start screen: a solo game in one click, the games that this browser knows, and a form for a new one.

import * as backend from "./backend.js";
import { $, button, confirmFirst, enable, fill, make, showDialog, showProblem } from "./dom.js";
import { forget } from "./kept.js";
import { language, listed, say } from "./words.js";

const MOST_SEATS = 8;
const SEAT_KINDS = ["person", "greedy", "search", "expert", "random"];
const rows = $("players").children;

let enter = null;

export function showStart(showGame) {
  enter = (game) => backend.enterGame(game, showGame);
  addSeat("person");
  addSeat("greedy");
  drawGames();
  addEventListener("pageshow", drawGames); // The Back button may bring this page back as it was.
  $("kept-note").textContent = say(backend.isLocal ? "start.kept.local" : "start.kept.links");
  $("opener").hidden = !backend.isLocal;
  $("start").hidden = false;
  document.body.ariaBusy = "false";
}

function seatKinds(chosen, ariaLabel) {
  const options = SEAT_KINDS.map((kind) => new Option(say(`seat.${kind}`), kind, false, kind === chosen));
  return make("select", { name: "bot", ariaLabel }, options);
}

const botOf = (select) => (select.value === "person" ? null : select.value);
const nameIn = (row) => row.querySelector("input").value;

// The library shows "Player 1" in each reader's language, so a name that the page suggested is sent as that.
function nameToSend(name) {
  for (let number = 1; number <= MOST_SEATS; number += 1) {
    if (name === say("start.player", { number })) return `Player ${number}`;
  }
  return name;
}

function addSeat(kind) {
  let number = 1;
  while ([...rows].some((row) => nameIn(row) === say("start.player", { number }))) number += 1;
  const name = make("input", { name: "name", value: say("start.player", { number }), ariaLabel: say("start.name"), maxLength: 100, required: true });
  const remove = button("×", () => {
    row.remove();
    limitSeats();
    $("add").focus();
  }, { ariaLabel: say("start.remove") });
  const row = make("li", {}, name, seatKinds(kind, say("start.played-by")), remove);
  $("players").append(row);
  limitSeats();
}

function limitSeats() {
  enable($("add"), rows.length < MOST_SEATS);
  for (const row of rows) enable(row.querySelector("button"), rows.length > 1);
}

// Gives the new game, or null after showing why there is none.
async function start(setup) {
  const buttons = [$("solo"), $("begin")];
  for (const each of buttons) enable(each, false);
  const game = await backend.startGame(setup);
  for (const each of buttons) enable(each, true);
  return showProblem(game) ? null : game;
}

function drawGames() {
  const games = backend.keptGames();
  $("kept").hidden = !games.length;
  fill($("games"), games.map((game) => {
    const when = new Date(game.started).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const words = { title: say("start.forget"), text: say(backend.isLocal ? "start.forget.local" : "start.forget.links"), yes: say("start.forget"), no: say("cancel") };
    const remove = button("×", () => confirmFirst(words, () => {
      forget(game.key);
      drawGames();
    }), { ariaLabel: say("start.forget"), className: "close" });
    return make("li", {}, remove, make("h3", {}, listed(game.names)), make("p", { className: "muted" }, when),
      backend.isLocal
        ? button(say("start.continue"), () => enter(game), { className: "primary" })
        : game.links.map((link) => linkRow(link, game.names)));
  }));
}

function linkRow({ seat, path }, names) {
  const label = seat === null ? say("start.spectators") : say("start.seat", { number: seat + 1, name: names[seat] });
  const address = make("input", { value: location.origin + path, readOnly: true, ariaLabel: label });
  const copy = button(say("start.copy"), () => {
    address.select();
    // navigator.clipboard is missing on plain HTTP, which is how a home network is served.
    if (document.execCommand("copy")) copy.textContent = say("start.copied");
  });
  const open = make("a", { href: path, target: "_blank", className: "button primary" }, say("start.open-link"));
  return make("div", { className: "link" }, make("strong", {}, label), address, copy, open);
}

$("add").onclick = () => addSeat("person");

$("solo").onclick = async () => {
  const game = await start({ players: [{ name: "Player 1", bot: null }], sheets: "unique", difficulty: "easy" });
  if (game) enter(game);
};

$("setup").onsubmit = async (event) => {
  event.preventDefault();
  const { sheets, difficulty } = Object.fromEntries(new FormData($("setup")));
  const players = [...rows].map((row) => ({ name: nameToSend(nameIn(row)), bot: botOf(row.querySelector("select")) }));
  if (players.some(({ name }) => !name.trim())) return showProblem({ error: "?", cause: "name" });
  const game = await start({ players, sheets, difficulty });
  if (!game) return;
  if (backend.isLocal) return enter(game);
  drawGames();
  $("kept").scrollIntoView();
  $("games").querySelector("a").focus({ preventScroll: true });
};

// A save does not say which seats are bots, so with several seats, ask. The file's name is the first guess.
$("save").onchange = async () => {
  const [file] = $("save").files;
  const read = await backend.readSave(file);
  $("save").value = "";
  if (showProblem(read)) return;
  const guesses = file.name.match(new RegExp(SEAT_KINDS.join("|"), "g")) ?? [];
  const selects = read.names.map((name, seat) => seatKinds(guesses[seat], name));
  const open = () => {
    $("dialog").close();
    enter(backend.keepGame(read, selects.map(botOf)));
  };
  if (selects.length === 1) return open();
  showDialog(say("start.who"), selects.map((select) => make("label", { className: "who" }, select.ariaLabel, select)),
    button(say("start.continue"), open, { id: "confirm", className: "primary" }));
};

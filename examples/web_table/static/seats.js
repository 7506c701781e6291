// The seats of the form for a new game.

import { $, button, enable, make } from "./dom.js";
import { say } from "./words.js";

const MOST_SEATS = 8;
const SEAT_KINDS = ["person", "greedy", "search", "expert", "random"];
const rows = $("players").children;

let most = null; // How many seats the pack can deal, with "shared" sides and with "unique" ones.

// The form starts with a person and a bot, and offers no game that the pack cannot deal.
export async function setUpSeats() {
  most = await (await fetch(new URL("../deals.json", import.meta.url))).json();
  for (const bot of [null, "greedy"].slice(0, most.shared)) addSeat(bot);
  $("solo").hidden = $("setup").hidden = !most.shared;
  $("deals").hidden = most.shared === MOST_SEATS;
  $("deals").textContent = say(most.shared ? "start.most" : "start.none", { count: most.shared });
}

export function seatKinds(bot, ariaLabel) {
  const options = SEAT_KINDS.map((kind) => new Option(say(`seat.${kind}`), kind, false, kind === bot));
  return make("select", { name: "bot", ariaLabel }, options);
}

export const botOf = (select) => (select.value === "person" ? null : select.value);
const nameIn = (row) => row.querySelector("input").value;

// The library shows "Player 1" in each reader's language, so a name that the page suggested is sent as that.
function nameToSend(name) {
  for (let number = 1; number <= MOST_SEATS; number += 1) {
    if (name === say("start.player", { number })) return `Player ${number}`;
  }
  return name;
}

export function addSeat(bot) {
  let number = 1;
  while ([...rows].some((row) => nameIn(row) === say("start.player", { number }))) number += 1;
  const name = make("input", { name: "name", value: say("start.player", { number }), ariaLabel: say("start.name"), maxLength: 100, required: true });
  const remove = button("×", () => {
    row.remove();
    limitSeats();
    $("add").focus();
  }, { ariaLabel: say("start.remove") });
  const row = make("li", {}, name, seatKinds(bot, say("start.played-by")), remove);
  $("players").append(row);
  limitSeats();
}

function limitSeats() {
  enable($("add"), rows.length < most.shared);
  const { sheets } = $("setup").elements;
  $("unique").disabled = rows.length > most.unique;
  if ($("unique").disabled) sheets.value = "shared";
  for (const row of rows) enable(row.querySelector("button"), rows.length > 1);
}

export const playersInForm = () => [...rows].map((row) => ({ name: nameToSend(nameIn(row)), bot: botOf(row.querySelector("select")) }));

// The start page: who plays, and then their links.

import { $, make, showProblem } from "./dom.js";
import { post } from "./server.js";

const MOST_SEATS = 8;
const rows = $("players").children;
const names = () => Array.from(rows, (row) => row.querySelector("input").value);

function addSeat(bot = "") {
  const row = $("player").content.firstElementChild.cloneNode(true);
  let number = 1;
  while (names().includes(`Player ${number}`)) number += 1;
  row.querySelector("input").value = `Player ${number}`;
  row.querySelector("select").value = bot;
  row.querySelector("button").onclick = () => {
    row.remove();
    limitSeats();
  };
  $("players").append(row);
  limitSeats();
}

function limitSeats() {
  $("add").disabled = rows.length === MOST_SEATS;
  for (const row of rows) row.querySelector("button").disabled = rows.length === 1;
}

function showLinks(links) {
  $("started").hidden = false;
  $("links").replaceChildren(...links.map(({ name, path }) => {
    const address = make("input", { value: location.origin + path, readOnly: true, ariaLabel: "Link" });
    const copy = make("button", {}, "Copy");
    copy.onclick = () => {
      address.select();
      // navigator.clipboard is missing on plain HTTP, which is how a home network is served.
      if (document.execCommand("copy")) copy.textContent = "Copied";
    };
    const open = make("a", { href: path, target: "_blank", className: "button primary" }, "Open");
    return make("li", {}, make("strong", {}, name ?? "Spectators"), address, copy, open);
  }));
}

$("add").onclick = () => addSeat();
$("setup").onsubmit = async (event) => {
  event.preventDefault();
  const form = new FormData($("setup"));
  const players = form.getAll("bot").map((bot, seat) => ({ name: names()[seat], bot: bot || null }));
  $("start").disabled = true;
  const answer = await post("/games", { players, sheets: form.get("sheets"), difficulty: form.get("difficulty") });
  $("start").disabled = false;
  showProblem(answer);
  if (answer.error) return;
  sessionStorage.links = JSON.stringify(answer.links); // They are sent once, so keep them over a reload.
  showLinks(answer.links);
  scrollTo(0, 0);
};

addSeat();
addSeat("greedy");
if (sessionStorage.links) showLinks(JSON.parse(sessionStorage.links));

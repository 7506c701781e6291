// The sheet on show, and the ways to choose it: the tabs, whose it is, and the zoom.

import { ask } from "./backend.js";
import { $, button, make, on, problemWords, redraw } from "./dom.js";
import { card, icon, neighbourNames, sheetName } from "./pieces.js";
import { isOwnSheet, marksOf, now, SHEETS } from "./session.js";
import { decimal, say } from "./words.js";

const PANES = { table: "mecatol", log: "speaker" }; // Tabs on small screens only, with their icons.
const ZOOMS = [1, 1.8, 2.6];
const RETRY_MS = 1000;

let zoom = 1;

export const spotElement = (id) => $("sheet").querySelector(`[data-spot="${CSS.escape(id)}"]`);
export const legalSpots = () => [...$("sheet").querySelectorAll(".spot.legal")];

export function lookAt(seat, sheet) {
  Object.assign(now, { whose: seat, sheet });
  $("game").dataset.pane = "stage";
}

export function drawSheet() {
  const { scene, whose, sheet } = now;
  drawTabs();
  const label = ({ name, seat }) => say(seat === scene.seat ? "whose.own" : "whose.other", { name });
  redraw($("whose"), scene.players.map(label), () => scene.players.map((player) => new Option(label(player), player.seat)));
  Object.assign($("whose"), { value: whose, hidden: scene.players.length === 1 });
  const { faction, relics, neighbours } = scene.players[whose];
  redraw($("neighbours"), neighbours, () => neighbourNames(neighbours));
  const cards = [faction, ...relics, ...now.pack.house_rules].filter(Boolean);
  redraw($("cards"), cards, () => cards.map((id) => card(id)));
  const pictures = isOwnSheet() ? scene.pictures : otherPictures();
  $("sheet").classList.toggle("own", isOwnSheet());
  redraw($("sheet"), pictures?.[sheet] ?? [pictures?.error], () => {
    if (pictures?.[sheet]) return playable(pictures[sheet]);
    return make("p", { className: "panel" }, pictures ? problemWords(pictures) : say("sheet.loading"));
  });
  $("sheet").dispatchEvent(new Event("drawn", { bubbles: true }));
}

// Another player's sheets change only when a step closes. While they load, no other sheet is shown.
function otherPictures() {
  const { other } = now;
  const wanted = { seat: now.whose, step: now.scene.step_number };
  if (other.seat !== wanted.seat || other.step !== wanted.step) {
    now.other = Object.assign(wanted, { pictures: other.seat === wanted.seat ? other.pictures : null });
    ask("sheets", { player: String(wanted.seat) }).then((pictures) => {
      wanted.pictures = pictures;
      drawSheet();
      if (!pictures.error) return;
      setTimeout(() => {
        wanted.step = null;
        drawSheet();
      }, RETRY_MS);
    });
  }
  return now.other.pictures;
}

// The library's pictures are the only markup that the page is given, and it escapes their text.
function playable(markup) {
  const picture = make("template", { innerHTML: markup }).content.firstElementChild;
  picture.setAttribute("role", "group");
  const spots = [...picture.querySelectorAll(".spot")];
  const legal = spots.filter((spot) => spot.classList.contains("legal"));
  for (const spot of spots) {
    spot.setAttribute("role", "button"); // Its <title> is its name.
    if (legal.includes(spot)) spot.querySelector("title").append(" ", say("spot.legal"));
    spot.tabIndex = legal.includes(spot) || (!legal.length && spot === spots[0]) ? 0 : -1; // Arrows reach the rest.
  }
  return picture;
}

function drawTabs() {
  const tab = (value, word, name) => button([icon(word), make("span", {}, name)], () => openTab(value), { value });
  redraw($("tabs"), null, () => [
    SHEETS.map((sheet) => tab(sheet, sheet, sheetName(sheet))),
    Object.entries(PANES).map(([pane, word]) => tab(pane, word, say(`tab.${pane}`))),
  ]);
  const pane = $("game").dataset.pane;
  for (const each of $("tabs").children) {
    each.ariaPressed = String(each.value === (pane in PANES ? pane : now.sheet));
    each.classList.toggle("open", isOwnSheet() && marksOf(now.scene).some(({ sheet }) => sheet === each.value));
  }
}

function openTab(value) {
  if (value in PANES) $("game").dataset.pane = value;
  else lookAt(now.whose, value);
  drawSheet();
  if (value in PANES) return;
  makeRoomForSheet();
  $("board").scrollTo(0, 0);
  revealLegalSpots();
}

// The sheet gets more of the screen, and any choice that is owed stays in view above it.
function makeRoomForSheet() {
  $("stage").classList.add("looking");
  $("choices").querySelector(".primary, .choose-sheet")?.scrollIntoView({ block: "nearest" });
}

function isInView(spot) {
  const [{ x, y, width, height }, board] = [spot, $("board")].map((each) => each.getBoundingClientRect());
  const middle = x + width / 2;
  return y >= board.top && y + height <= board.bottom && middle >= board.left && middle <= board.right;
}

export function reveal(spot) {
  if (spot && !isInView(spot)) spot.scrollIntoView({ block: "center", inline: "center" });
}

// If every legal spot fits on the screen, show them all. Otherwise make sure of the first, unless one shows.
export function revealLegalSpots() {
  const spots = legalSpots();
  if (spots.every(isInView)) return;
  const boxes = spots.map((spot) => spot.getBoundingClientRect());
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  const board = $("board").getBoundingClientRect();
  if (bottom - top < board.height) $("board").scrollBy(0, (top + bottom - board.top - board.bottom) / 2);
  if (!spots.some(isInView)) reveal(spots[0]);
}

on("change", "#whose", () => {
  const seat = Number($("whose").value);
  lookAt(seat, now.scene.players[seat].active_sheet ?? now.sheet);
  drawSheet();
  makeRoomForSheet();
});

$("zoom").onclick = () => {
  zoom = ZOOMS[(ZOOMS.indexOf(zoom) + 1) % ZOOMS.length];
  document.body.style.setProperty("--zoom", zoom);
  $("zoom").textContent = zoom === 1 ? say("zoom") : `× ${decimal(zoom)}`;
  reveal($("sheet").querySelector(".placed, .chosen") ?? legalSpots()[0]);
};

// Pointing at things by mouse, finger or keyboard. Resting on something, or tapping it, explains it.
// A click or Enter marks a spot. A finger marks it with the button under its preview.

import { $, fill, on } from "./dom.js";
import { pointUnitAt } from "./drawing.js";
import { explainArea, explainCard, explainIcon, explainRule, explainSpot, layoutShown, offerButton, offersAt } from "./inspector.js";
import { isOwnSheet, now, play } from "./session.js";
import { drawSheet, legalSpots, lookAt, reveal } from "./sheet.js";

const REST_MS = 200; // A mouse that only passes over things, on its way to a link or a button, changes nothing.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let resting = null;
let pointerType = "mouse";

function explain({ target, clientX, clientY }) {
  if (target.closest("#inspector, #menu, #tabs")) return;
  const spot = target.closest(".spot");
  if (spot) return explainSpot(spot);
  const word = target.closest("[data-icon]")?.dataset.icon;
  const box = target.closest("#sheet svg") && boxAt(clientX, clientY);
  const { card, topic, title } = target.closest("[data-card], [data-topic]")?.dataset ?? {};
  if (box) explainArea(box);
  else if (word in now.pack.icons) explainIcon(word);
  else if (card) explainCard(card);
  else if (topic) explainRule(title, topic);
}

// The smallest box of the layout that is under a point of the screen.
function boxAt(clientX, clientY) {
  const point = new DOMPoint(clientX, clientY).matrixTransform($("sheet").firstElementChild.getScreenCTM().inverse());
  return layoutShown().boxes
    .filter(({ name, x, y, width, height }) => name && Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= height / 2)
    .sort((a, b) => a.width * a.height - b.width * b.height)[0];
}

function press(spot, canMark) {
  if (pointUnitAt(spot)) return;
  const offers = offersAt(spot);
  if (canMark && offers.length === 1) return play(offers[0]);
  explainSpot(spot);
  if (canMark && offers.length) openMenu(spot, offers);
  else reveal(spot);
}

// Ask which, when a spot can be marked or paid for in several ways.
function openMenu(spot, offers) {
  const menu = $("menu");
  const { x, y, width, height } = spot.getBoundingClientRect();
  fill(menu, offers.map(offerButton));
  spot.focus({ preventScroll: true }); // The focus goes back there when the menu closes.
  menu.showPopover();
  menu.style.left = `${Math.max(8, Math.min(x + width / 2, innerWidth - menu.offsetWidth - 8))}px`;
  menu.style.top = `${Math.max(8, Math.min(y + height, innerHeight - menu.offsetHeight - 8))}px`;
  menu.firstElementChild.focus();
}

// The nearest spot in a direction. Straying to the side counts double.
function neighbour(spot, [right, down]) {
  const centre = (each) => {
    const { x, y, width, height } = each.lastElementChild.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [fromX, fromY] = centre(spot);
  const ahead = [...$("sheet").querySelectorAll(".spot")].map((each) => {
    const [x, y] = centre(each);
    const along = (x - fromX) * right + (y - fromY) * down;
    return { each, along, distance: along + 2 * Math.abs((x - fromX) * down + (y - fromY) * right) };
  }).filter(({ along }) => along > 1);
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.each;
}

on("pointerdown", "#game", (event) => {
  pointerType = event.pointerType;
  clearTimeout(resting);
});

on("pointerout", "#game", () => clearTimeout(resting));

on("pointermove", "#game", (event) => {
  clearTimeout(resting);
  const isBusy = $("menu").matches(":popover-open") || $("inspector").querySelector(".hints") || $("sheet").querySelector(".placed");
  if (event.pointerType !== "mouse" || isBusy) return;
  resting = setTimeout(() => event.target.isConnected && explain(event), REST_MS);
});

on("click", "#game", (event) => {
  const spot = event.target.closest(".spot");
  if (spot) press(spot, pointerType === "mouse");
  else if (event.target.isConnected && !event.target.closest("button, a, select, input")) explain(event);
});

on("focusin", "#sheet", ({ target }) => {
  const isPlacing = $("sheet").querySelector(".placed");
  if (target.matches(".spot:focus-visible") && !isPlacing && !target.matches(".chosen")) explainSpot(target);
});

on("keydown", "#sheet", (event) => {
  const spot = event.target.closest(".spot");
  if (!spot) return;
  if (event.key in ARROWS) neighbour(spot, ARROWS[event.key])?.focus();
  else if (event.key === "Enter" || event.key === " ") press(spot, true);
  else if (event.key === "Escape") $(now.scene.drawing ? "place" : "done").focus();
  else return;
  event.preventDefault();
});

// Go from one legal spot to the next, wherever on the sheet they are.
on("click", "#next", (event) => {
  if (!isOwnSheet() || !legalSpots().length) lookAt(now.scene.seat, now.scene.sheet_to_mark);
  drawSheet();
  const spots = legalSpots();
  const spot = spots[(spots.findIndex((each) => each.matches(".chosen")) + 1) % spots.length];
  if (!pointUnitAt(spot, { isAfresh: true })) explainSpot(spot);
  reveal(spot);
  if (!event.detail) spot.focus(); // By keyboard.
});

// Drawing a unit: turn its shape, preview it on the grid, place it. The server says which places are legal.

import { $, make } from "./dom.js";

const TURNS = { rotate: ([column, row]) => [row, -column], mirror: ([column, row]) => [-column, row] };

let unit = null;
let shape = []; // [column, row] nodes, as the player has turned them.
let legal = []; // The legal actions that draw the unit.
let pointed = null; // The node under the preview.

const keyOf = (nodes) => nodes.map(String).sort().join(" ");
const fits = (nodes) => legal.some((action) => keyOf(action.nodes) === keyOf(nodes));

export function updateDrawing(screen) {
  legal = screen.actions.map((offer) => offer.action).filter((action) => action.type === "draw-unit");
  if (screen.drawing?.unit !== unit) {
    unit = screen.drawing?.unit;
    shape = screen.drawing?.shape ?? [];
    pointed = null;
  }
  $("drawing").hidden = !unit;
  show();
}

// Whether a spot of the player's own sheet is a node that the unit could be pointed at.
export const isTarget = (spot) => Boolean(unit) && /^\d+,\d+$/.test(spot.dataset.spot);
export const isPointedAt = (spot) => String(pointed) === spot.dataset.spot;

export function pointAt(spot) {
  pointed = spot.dataset.spot.split(",").map(Number);
  show();
}

function turned(move) {
  const nodes = shape.map(move);
  const [left, bottom] = [0, 1].map((axis) => Math.min(...nodes.map((node) => node[axis])));
  return nodes.map(([column, row]) => [column - left, row - bottom]);
}

for (const [name, move] of Object.entries(TURNS)) {
  $(name).onclick = () => {
    shape = turned(move);
    show();
  };
}

// The action for the preview, legal or not: a refusal tells the player what is wrong.
export function takePlacement() {
  const action = { ...legal[0], nodes: preview() };
  pointed = null;
  show();
  return action;
}

// The shape over the pointed node. Of the ways to cover it, a legal one is best.
function preview() {
  if (!pointed) return [];
  const ways = shape.map(([x, y]) => shape.map(([column, row]) => [column - x + pointed[0], row - y + pointed[1]]));
  return ways.find(fits) ?? ways.find((nodes) => nodes.every(nodeElement)) ?? ways[0];
}

const nodeElement = (node) => document.querySelector(`#sheet.own [data-spot="${node}"]`);

function show() {
  for (const spot of document.querySelectorAll(".preview")) spot.classList.remove("preview", "misfit");
  const nodes = preview();
  const classes = fits(nodes) ? ["preview"] : ["preview", "misfit"];
  for (const node of nodes) nodeElement(node)?.classList.add(...classes);
  $("place").disabled = !pointed;
  for (const [name, move] of Object.entries(TURNS)) $(name).disabled = keyOf(turned(move)) === keyOf(shape);
  const top = Math.max(...shape.map(([, row]) => row));
  $("piece").replaceChildren(...shape.map(([column, row]) => {
    const square = make("i");
    square.style.gridArea = `${top - row + 1} / ${column + 1}`;
    return square;
  }));
}

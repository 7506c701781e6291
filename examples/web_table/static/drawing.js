// Drawing a unit. The scene lists every legal place, and the player narrows them down by picking nodes.
// The unit moves only when a node is pressed, never with the pointer.

import { $, enable, make, on } from "./dom.js";
import { choose, clearInspector, fillLate, previewOf, showInInspector } from "./inspector.js";
import { isOwnSheet, me, now, play } from "./session.js";
import { spotElement } from "./sheet.js";
import { say } from "./words.js";

// now.unit has:
//   offered: the scene's offer, as JSON
//   places: every legal place, each a list of node ids
//   picked: the nodes that the unit should cover, the latest last
//   fitting: the places that cover them all. The first is on show.

const isOnShow = () => isOwnSheet() && now.sheet === now.scene.drawing?.sheet;
const covering = (nodes) => now.unit.places.filter((place) => nodes.every((node) => place.includes(node)));
const gridSpot = (node) => now.pack.layouts[me().sheets[now.scene.drawing.sheet].layout].spots.find(({ id }) => id === node);
const actionFor = (place) => ({ ...now.scene.drawing.action, nodes: place.map(gridSpot).map(({ column, row }) => [column, row]) });

export function updateDrawing() {
  const { drawing } = now.scene;
  $("drawing").hidden = !drawing;
  const offered = JSON.stringify(drawing);
  if (offered === now.unit.offered) return;
  now.unit = { offered, places: drawing?.places.map((place) => place.split(" ")) ?? [], picked: [], fitting: [] };
  paint();
}

// Put the unit over a node. It keeps covering the earlier ones if it can. Gives whether the node can be covered.
export function pointUnitAt(spot, { isAfresh } = {}) {
  const node = spot.dataset.spot;
  if (!isOnShow() || !covering([node]).length) return false;
  if (!isAfresh && now.unit.picked.at(-1) === node) {
    place();
    return true;
  }
  now.unit.picked = isAfresh ? [node] : [...now.unit.picked.filter((each) => each !== node), node];
  if (!covering(now.unit.picked).length) now.unit.picked = [node];
  now.unit.fitting = covering(now.unit.picked);
  show();
  return true;
}

// Put the unit on exactly these nodes. If they are no legal place for it, take it off the sheet.
export function putUnitOn(nodes) {
  now.unit.picked = [];
  now.unit.fitting = covering(nodes).filter((place) => place.length === nodes.length);
  paint();
}

function show() {
  const preview = make("div");
  previewOf(actionFor(now.unit.fitting[0])).then((content) => fillLate(preview, content));
  showInInspector(say("draw.ways", { count: now.unit.fitting.length }), preview);
  choose(spotElement(now.unit.picked.at(-1)));
  paint();
}

function paint() {
  for (const spot of $("sheet").querySelectorAll(".placed")) spot.classList.remove("placed");
  if (isOnShow()) for (const node of now.unit.fitting[0] ?? []) spotElement(node).classList.add("placed");
  enable($("turn"), now.unit.fitting.length > 1);
  enable($("place"), now.unit.fitting.length > 0);
}

function place() {
  play({ action: actionFor(now.unit.fitting[0]), label: say("draw.place") });
  clearInspector();
  putUnitOn([]);
}

on("drawn", "#sheet", paint);
on("click", "#place", place);
on("click", "#turn", () => {
  now.unit.fitting = [...now.unit.fitting.slice(1), now.unit.fitting[0]];
  show();
});

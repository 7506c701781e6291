// Drawing a unit. The scene lists every legal place, and the player narrows them down by picking nodes.
// The unit moves only when a node is pressed, never with the pointer.

import { $, enable, make } from "./dom.js";
import { choose, clearInspector, fillLate, previewOf, showInInspector } from "./inspector.js";
import { isOwnSheet, now, play } from "./session.js";
import { spotElement } from "./sheet.js";
import { say } from "./words.js";

let places = []; // Each is a list of node ids.
let picked = []; // The nodes that the unit should cover, the latest last.
let fitting = []; // The places that cover them all. The first is on show.
let offered = null;

const isOnShow = () => isOwnSheet() && now.sheet === now.scene.drawing?.sheet;
const covering = (nodes) => places.filter((place) => nodes.every((node) => place.includes(node)));
const actionFor = (place) => ({ ...now.scene.drawing.action, nodes: place.map((node) => node.split(",").map(Number)) });

export function updateDrawing() {
  const { drawing } = now.scene;
  $("drawing").hidden = !drawing;
  if (offered === (offered = JSON.stringify(drawing))) return;
  places = drawing?.places.map((place) => place.split(" ")) ?? [];
  picked = fitting = [];
  paint();
}

// Put the unit over a node. It keeps covering the earlier ones if it can. Gives whether the node can be covered.
export function pointUnitAt(spot, { isAfresh } = {}) {
  const node = spot.dataset.spot;
  if (!isOnShow() || !covering([node]).length) return false;
  if (!isAfresh && picked.at(-1) === node) {
    place();
    return true;
  }
  picked = isAfresh ? [node] : [...picked.filter((each) => each !== node), node];
  if (!covering(picked).length) picked = [node];
  fitting = covering(picked);
  show();
  return true;
}

function show() {
  const preview = make("div");
  previewOf(actionFor(fitting[0])).then((content) => fillLate(preview, content));
  showInInspector(say("draw.ways", { count: fitting.length }), preview);
  choose(spotElement(picked.at(-1)));
  paint();
}

function paint() {
  for (const spot of $("sheet").querySelectorAll(".placed")) spot.classList.remove("placed");
  if (isOnShow()) for (const node of fitting[0] ?? []) spotElement(node).classList.add("placed");
  enable($("turn"), fitting.length > 1);
  enable($("place"), fitting.length > 0);
}

function place() {
  play(actionFor(fitting[0]));
  picked = fitting = [];
  clearInspector();
  paint();
}

$("sheet").addEventListener("drawn", paint);
$("place").onclick = place;
$("turn").onclick = () => {
  fitting = [...fitting.slice(1), fitting[0]];
  show();
};

// Takes the keyboard's focus to what must be done next.

import { $ } from "./dom.js";
import { marksOf } from "./session.js";

// The first of these that the page has. A faction, a sheet or a ballot may be final, so there the focus stops one
// Tab short of the buttons, and an Enter too many chooses nothing.
const NEXT = [
  "#pass:not([hidden])",
  "#notices:has(:is(#choices, #handover, #result) .primary, .choose-sheet)",
  ".own .spot.legal",
  "#done[aria-disabled=false]",
  "#buttons button",
];

let isByKeyboard = false;
addEventListener("keydown", () => (isByKeyboard = true), { capture: true });
addEventListener("pointerdown", () => (isByKeyboard = false), { capture: true });

// This changes when the seat has something else to do, and not with each mark.
const taskOf = (scene) => JSON.stringify([scene.step_number, scene.players[scene.seat]?.owed, marksOf(scene).length > 0, scene.pass_to]);

// `focused` is what had the focus before the scene was drawn.
export function moveFocus(last, scene, focused) {
  const isLost = focused !== document.body && (document.activeElement === document.body || !document.activeElement.checkVisibility());
  const isUndoing = focused.id === "undo" && scene.can_undo;
  const hasNewTask = !last || taskOf(last) !== taskOf(scene);
  const next = isByKeyboard && (isLost || (hasNewTask && !isUndoing)) && NEXT.map((each) => document.querySelector(each)).find(Boolean);
  if (next) next.focus();
  else if (isLost) $("prompt").focus({ preventScroll: true });
}

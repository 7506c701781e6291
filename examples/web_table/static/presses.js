// Presses that must not count. They are stopped here, before any handler sees them.

import { nameOf } from "./dom.js";
import { now } from "./session.js";

const DOUBLE_PRESS_MS = 700; // A slow double tap.
const DOUBLE_PRESS_PX = 12;

let last = null;

// The second half of a double press may land on something that the first half brought there, such as the
// next step's button. Pressing the same thing again in the same step, such as Undo, does count.
function isSecondHalf(event, control) {
  const press = { x: event.clientX, y: event.clientY, time: event.timeStamp, what: `${now.scene?.step_number} ${nameOf(control)}` };
  const isNear = last && Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_PRESS_PX;
  if (isNear && press.time - last.time < DOUBLE_PRESS_MS && press.what !== last.what) return true;
  last = press;
  return false;
}

addEventListener("click", (event) => {
  const control = event.target.closest("button, .spot");
  const isByPointer = event.detail > 0;
  if (control && (control.ariaDisabled === "true" || (isByPointer && isSecondHalf(event, control)))) {
    event.stopPropagation();
    event.preventDefault();
  }
}, { capture: true });

// A key that is held down would play step after step.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") {
    event.stopPropagation();
    event.preventDefault();
  }
}, { capture: true });

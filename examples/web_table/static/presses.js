// Presses that must not count. They are stopped here, before any handler sees them.

const DOUBLE_PRESS_MS = 700; // A slow double tap. The system may be set to count a slower double click.
const DOUBLE_PRESS_PX = 12;
const CONTROLS = "button, .spot, select, a, summary, label, [type=range]";

let last = null; // The last click that counted.

// The second half of a double press lands on whatever the first half has put there: the next mark, the next
// step's button, or a menu on the next page. Only a control with data-repeats, such as Undo, takes both.
function isSecondHalf(event, control) {
  if (!event.detail) return false; // By keyboard.
  if (control === last?.control && "repeats" in control.dataset) return false;
  if (!last) return event.detail > 1; // The first half was on the page before.
  const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_PRESS_PX;
  return isNear && (event.detail === 2 || event.timeStamp - last.time < DOUBLE_PRESS_MS);
}

function stop(event) {
  event.stopPropagation();
  event.preventDefault();
}

// A <select> opens as the button goes down, before any click.
addEventListener("mousedown", (event) => {
  const control = event.target.closest(CONTROLS);
  if (control && isSecondHalf(event, control)) stop(event);
}, { capture: true });

addEventListener("click", (event) => {
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  if (control.ariaDisabled === "true" || isSecondHalf(event, control)) stop(event);
  else if (event.detail && !control.matches("label")) last = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
}, { capture: true });

// A key that is held down would play step after step.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && stop(event), { capture: true });

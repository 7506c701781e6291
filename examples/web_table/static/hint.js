// A bot's best moves, with its reasons.

import { ask } from "./backend.js";
import { $, button, fill, make, problemWords } from "./dom.js";
import { putUnitOn } from "./drawing.js";
import { choose, clearInspector, showInInspector } from "./inspector.js";
import { now } from "./session.js";
import { drawSheet, lookAt, reveal, spotElement } from "./sheet.js";
import { decimal, say } from "./words.js";

// `play` makes the move that is picked.
export async function showHint(play) {
  const hints = make("ol", { className: "hints" }, make("li", {}, say("hint.thinking")));
  showInInspector(say("hint.title"), hints);
  putUnitOn([]);
  const answer = await ask("hint");
  if (!hints.isConnected) return; // The game has moved on.
  if (answer.error) return fill(hints, make("li", {}, problemWords(answer)));
  const [best] = answer.moves;
  fill(hints, answer.moves.map((move) => {
    const show = () => showOnSheet(move);
    const pick = () => {
      clearInspector();
      play(move);
    };
    const behind = Math.round((best.value - move.value) * 10) / 10;
    const worth = move === best ? say("hint.best") : behind > 0 ? say("hint.behind", { points: decimal(behind) }) : say("hint.level");
    return make("li", { onclick: (event) => event.target.closest("button") || show() },
      button(move.label, pick, { className: move === best ? "primary" : "", onfocus: (event) => event.target.matches(":focus-visible") && show(), onmouseenter: () => highlight(move) }),
      make("p", {}, make("b", {}, worth), " ", move.reasons.join(" ")));
  }));
  if (best) showOnSheet(best);
  if (document.activeElement === $("hint")) hints.querySelector("button")?.focus({ preventScroll: true });
}

const spotsOf = ({ sheet, spots }) => (sheet === now.sheet ? spots.map(spotElement) : []);

// A unit goes where the hint shows it, so that Place draws what is on the screen.
function highlight(move) {
  putUnitOn(move.action.type === "draw-unit" ? move.spots : []);
  choose(...spotsOf(move));
}

function showOnSheet(move) {
  if (move.sheet) lookAt(now.scene.seat, move.sheet);
  drawSheet();
  highlight(move);
  reveal($("sheet").querySelector(".chosen"));
}

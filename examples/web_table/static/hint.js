// A bot's best ways to finish the step, with its reasons.

import { ask } from "./backend.js";
import { $, button, fill, make, problemWords } from "./dom.js";
import { putUnitOn } from "./drawing.js";
import { choose, clearInspector, showInInspector } from "./inspector.js";
import { moveName } from "./pieces.js";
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
  const [best] = answer.turns;
  fill(hints, answer.turns.map((turn) => suggestion(turn, best, play)));
  if (best) showOnSheet(best.moves[0]);
  if (document.activeElement === $("hint")) hints.querySelector("button")?.focus({ preventScroll: true });
}

// A button for the first move, the moves that follow it, and why. Done is left to the player, who can still undo.
function suggestion(turn, best, play) {
  const [first, ...rest] = turn.moves;
  const beforeDone = turn.moves.filter(({ action }) => action.type !== "done");
  const playing = (moves) => () => {
    clearInspector();
    for (const move of moves) play(move);
  };
  return make("li", { onclick: (event) => event.target.closest("button") || showOnSheet(first) },
    button(moveName(first), playing([first]), {
      className: turn === best ? "primary" : "",
      onfocus: (event) => event.target.matches(":focus-visible") && showOnSheet(first),
      onmouseenter: () => highlight(first),
    }),
    rest.length > 0 && make("ol", { className: "turn", start: 2 }, rest.map((move) => make("li", {}, moveName(move)))),
    make("p", {}, make("b", {}, worth(turn, best)), " ", turn.reasons.join(" ")),
    beforeDone.length > 1 && button(say("hint.play", { count: beforeDone.length }), playing(beforeDone), { className: "whole-turn" }));
}

// Where the bot's values are not in VP, the turns have only an order.
function worth(turn, best) {
  if (turn === best) return say("hint.best");
  if (turn.value === null) return say("hint.next");
  const behind = Math.round((best.value - turn.value) * 10) / 10;
  return behind > 0 ? say("hint.behind", { points: decimal(behind) }) : say("hint.level");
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

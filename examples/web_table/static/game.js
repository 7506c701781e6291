// A game's screen: each new scene is handed to the parts that draw it.

import * as backend from "./backend.js";
import { drawChoices } from "./choices.js";
import { drawControls } from "./controls.js";
import { $, fill, make, showProblem } from "./dom.js";
import { updateDrawing } from "./drawing.js";
import { showLinkedRule } from "./help.js";
import { clearInspector } from "./inspector.js";
import { amount } from "./pieces.js";
import "./pointing.js";
import { drawResult } from "./result.js";
import { forgetSeat, isMyTurn, marksOf, me, now } from "./session.js";
import { drawSheet, lookAt, revealLegalSpots } from "./sheet.js";
import { drawLog, drawNews } from "./story.js";
import { drawTable } from "./table.js";
import { say } from "./words.js";

const BLANK_SCREEN = $("game").cloneNode(true);

export function showGame() {
  $("start").hidden = true;
  document.body.ariaBusy = "true";
  let drawn = Promise.resolve(); // Scenes wait in order for the pack.
  backend.follow({
    onScene: (scene) => (drawn = drawn.then(() => showScene(scene)).catch(reportError)),
    onGone: showProblem,
  });
}

async function showScene(scene) {
  if (!now.pack) {
    const pack = await backend.ask("printed");
    if (showProblem(pack)) return setTimeout(() => now.scene || showScene(scene), 1000);
    now.pack = pack;
    $("download").hidden = !backend.isLocal;
    document.body.className = "playing";
    showLinkedRule();
  }
  const hadFocus = document.activeElement !== document.body;
  if (now.scene?.seat !== scene.seat) startAfresh();
  const last = now.scene;
  now.scene = scene;
  const isNewStep = last?.step_number !== scene.step_number;
  const hasMoved = isNewStep || JSON.stringify(movesOf(last)) !== JSON.stringify(movesOf(scene));
  if (hasMoved) followTheAction(last, isNewStep);
  if (hasMoved && scene.seat !== null) clearInspector();
  document.title = `${isMyTurn() ? "● " : ""}${me()?.name ?? say("watching")} · twinscribe`;
  const round = [make("span", { className: "word" }, say("round")), `${scene.round}/${now.pack.rounds.length}`];
  fill($("round"), scene.round > 0 && [round, me() && amount("vp", me().total)]);
  for (const draw of [drawControls, drawChoices, drawNews, drawResult, drawTable, drawSheet, updateDrawing, drawLog]) draw();
  const hasFocus = document.activeElement !== document.body && document.activeElement.checkVisibility();
  if (hadFocus && !hasFocus) $("prompt").focus({ preventScroll: true }); // What had it has gone.
  if (isNewStep && (scene.seat !== null || scene.is_over || scene.handover?.length)) $("stage").scrollTo(0, 0);
  if (hasMoved) revealLegalSpots();
  document.body.ariaBusy = "false";
}

// People who share a screen must find nothing of each other's on it. So the screen is not tidied, but replaced.
function startAfresh() {
  if (now.scene) {
    $("dialog").close();
    fill($("dialog"));
    showProblem(null);
  }
  forgetSeat();
  $("game").replaceWith(Object.assign(BLANK_SCREEN.cloneNode(true), { hidden: false }));
}

// What changes when the seat itself moves, and not when another player does.
const movesOf = ({ actions, drawing, players, seat }) => [actions, drawing, players[seat]?.pool];

// A player is brought back to their own sheet when there is something to do. A spectator follows a player
// to the sheet that they choose.
function followTheAction(last, isNewStep) {
  const { scene } = now;
  if (!last) now.whose = scene.seat ?? 0;
  if (isMyTurn() || scene.is_over || scene.handover?.length) {
    const sheets = marksOf(scene).map(({ sheet }) => sheet);
    const active = me()?.active_sheet ?? now.sheet;
    lookAt(scene.seat ?? now.whose, sheets.length && !sheets.includes(active) ? sheets[0] : active);
  } else if (isNewStep) {
    now.sheet = scene.players[now.whose].active_sheet ?? now.sheet;
  }
}

$("download").onclick = () => {
  const file = backend.saveFile();
  make("a", { href: URL.createObjectURL(file), download: file.name }).click();
};

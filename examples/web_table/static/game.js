// A game's screen: each new scene is handed to the parts that draw it.

import * as backend from "./backend.js";
import { drawChoices } from "./choices.js";
import { drawControls } from "./controls.js";
import { $, fill, make, showProblem } from "./dom.js";
import { updateDrawing } from "./drawing.js";
import { moveFocus } from "./focus.js";
import { showLinkedRule } from "./help.js";
import { clearInspector } from "./inspector.js";
import { isStorageSafe } from "./kept.js";
import { amount } from "./pieces.js";
import "./pointing.js";
import { replay } from "./replay.js";
import { drawResult } from "./result.js";
import { download } from "./saves.js";
import { forgetSeat, isMyTurn, me, now } from "./session.js";
import { drawSheet, lookAt, revealLegalSpots } from "./sheet.js";
import { drawLog, drawNews } from "./story.js";
import { drawTable } from "./table.js";
import { say } from "./words.js";

const BLANK_SCREEN = $("game").cloneNode(true);

export function showGame() {
  $("start").hidden = true;
  document.body.ariaBusy = "true";
  $("download").hidden = !(backend.isLocal && backend.gameHere()); // Also if the game turns out not to open.
  let drawn = Promise.resolve(); // Scenes wait in order for the pack.
  backend.follow({
    onScene: (scene) => (drawn = drawn.then(() => receive(scene)).catch(reportError)),
    onGone: showProblem,
  });
}

async function receive(scene) {
  if (!now.pack) {
    const pack = await backend.ask("printed");
    if (showProblem(pack)) return setTimeout(() => now.scene || receive(scene), 1000);
    now.pack = pack;
    showLinkedRule();
    if (backend.isLocal) isStorageSafe({ mayAsk: true }).then((isSafe) => document.body.classList.toggle("safe", isSafe));
  }
  if (now.pack.seating.includes(null)) showScene(scene);
  else replay(scene, showScene);
}

function showScene(scene) {
  const focused = document.activeElement;
  if (now.scene?.seat !== scene.seat) startAfresh();
  const last = now.scene;
  now.scene = scene;
  const isNewStep = last?.step_number !== scene.step_number;
  const hasMoved = isNewStep || JSON.stringify(movesOf(last)) !== JSON.stringify(movesOf(scene));
  if (hasMoved) followTheAction(last, isNewStep);
  if (hasMoved && scene.seat !== null) clearInspector();
  for (const draw of [drawHeader, drawControls, drawChoices, drawNews, drawResult, drawTable, drawSheet, updateDrawing, drawLog]) draw();
  if (isNewStep) showNotices();
  if (isNewStep && scene.seat !== null) $("board").scrollTo(0, 0);
  if (hasMoved) revealLegalSpots();
  moveFocus(last, scene, focused);
  document.body.ariaBusy = "false";
}

function drawHeader() {
  const { round } = now.scene;
  document.title = `${isMyTurn() ? "● " : ""}${me()?.name ?? say("watching")} · twinscribe`;
  const count = [make("span", { className: "word" }, say("round")), `${round}/${now.pack.rounds.length}`];
  fill($("round"), round > 0 && [count, me() && amount("vp", me().total)]);
}

// Each step may bring a report, an agenda or a choice, and those come first again.
function showNotices() {
  $("stage").classList.remove("looking");
  for (const id of ["notices", "news"]) $(id).scrollTo(0, 0);
}

// People who share a screen must find nothing of each other's on it. So the screen is not tidied, but replaced.
function startAfresh() {
  if (now.scene) {
    $("dialog").close();
    fill($("dialog"));
    showProblem(null);
  }
  forgetSeat();
  document.body.classList.add("playing");
  $("game").replaceWith(Object.assign(BLANK_SCREEN.cloneNode(true), { hidden: false }));
  $("unsafe-game").hidden = !backend.isLocal;
}

// What changes when the seat itself moves, and not when another player does.
const movesOf = ({ actions, drawing, players, seat }) => [actions, drawing, players[seat]?.pool];

// A player is brought back to their own sheet when there is something to do. A spectator follows a player
// to the sheet that they choose.
function followTheAction(last, isNewStep) {
  const { scene } = now;
  if (!last) now.whose = scene.seat ?? 0;
  if (isMyTurn() || scene.is_over || scene.handover?.length) {
    lookAt(scene.seat ?? now.whose, scene.sheet_to_mark ?? now.sheet);
  } else if (isNewStep) {
    now.sheet = scene.players[now.whose].active_sheet ?? now.sheet;
  }
}

$("download").onclick = () => download(backend.gameHere());

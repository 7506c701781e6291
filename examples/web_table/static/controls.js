// The panel of controls (#dock): the prompt, its instructions, the resources to spend, and the main buttons.

import { $, button, confirmFirst, enable, make, on, redraw, ruleLink } from "./dom.js";
import { showHint } from "./hint.js";
import { amounts, icon, iconName, sheetName } from "./pieces.js";
import { isMyTurn, marksOf, me, now, offersOf, play, undo } from "./session.js";
import { listed, say } from "./words.js";

const DRAWN_ELSEWHERE = ["choose-faction", "choose-sheet", "vote", "done"];
const SHORT_PROMPTS = ["sheet", "card", "dice", "ballot"];
const SHEET_RULES = { navigation: "navigation.explore", expansion: "expansion.develop", industry: "industry.claim", warfare: "warfare.build" };

export function drawControls() {
  const { scene } = now;
  const marks = marksOf(scene);
  redraw($("prompt"), prompt(), prompt);
  redraw($("how"), howTo(), () => [howTo().text, " ", ruleLink(howTo().rule)]);
  const { pool = {}, assets = {} } = me() ?? {};
  redraw($("holdings"), [pool, assets], () => [make("span", { className: "pool" }, amounts(pool)), amounts(assets)]);
  const offers = scene.actions.filter(({ action, spots }) => !spots.length && !DRAWN_ELSEWHERE.includes(action.type));
  redraw($("buttons"), [scene.step_number, offers], () => offers.map(offerButton));
  $("bar").hidden = scene.seat === null || scene.is_over;
  enable($("next"), marks.length > 0);
  enable($("hint"), isMyTurn());
  enable($("undo"), scene.can_undo);
  enable($("done"), offersOf("done").length > 0);
  $("done").classList.toggle("primary", offersOf("done").length > 0 && !marks.length);
}

// The library's prompts for these steps are too long for a phone, so the page has shorter ones.
function prompt() {
  const { step, prompt: whole } = now.scene;
  if (offersOf("choose-option").length) return say("prompt.option");
  return isMyTurn() && !me().owed.length && SHORT_PROMPTS.includes(step) ? say(`prompt.${step}`) : whole;
}

function offerButton({ action, label, text }) {
  const onclick = () => play(action);
  if (action.type === "spend-trade-good") {
    return button([icon("trade-good"), "→", icon(action.resource)], onclick, { ariaLabel: label, title: label });
  }
  if (action.type === "choose-option") return button(text, onclick, { className: "wordy" });
  const content = [action.asset && icon(action.asset), label, text && make("small", {}, text)];
  return button(content, onclick, { className: text ? "wordy" : "" });
}

function poolWords() {
  const held = Object.entries(me().pool).filter(([, count]) => count);
  return listed(held.map(([word, count]) => `${count} × ${iconName(word)}`));
}

// How to do what the prompt asks, or why nothing can be done.
function howTo() {
  const { scene } = now;
  if (scene.is_over) return { text: say("how.over"), rule: "score.winner" };
  if (scene.handover?.length) return { text: say("how.handover") };
  if (scene.seat === null) return { text: say("how.watch") };
  if (me().ballot) return { text: say("how.voted", { ballot: me().ballot }), rule: "council.ballot" };
  if (!isMyTurn()) return { text: say("how.wait"), rule: "round.visibility" };
  if (scene.drawing) return { text: say("how.draw"), rule: "warfare.anchor" };
  const mark = say(matchMedia("(hover: hover)").matches ? "how.click" : "how.tap");
  const hasMarks = marksOf(scene).length > 0;
  if (me().owed.length) return { text: hasMarks ? `${say("how.owed")} ${mark}` : say("how.option"), rule: "round.choices" };
  const rule = { draft: "asset.faction", sheet: "strategy.choose-sheet", ballot: "council.ballot" }[scene.step];
  if (rule) return { text: say(`how.${scene.step}`), rule };
  const sheet = me().active_sheet;
  if (hasMarks) return { text: `${say(`how.${sheet}`)} ${mark}`, rule: SHEET_RULES[sheet] };
  const finish = say(offersOf("spend-trade-good").length ? "how.trade-or-done" : "how.done");
  if (!poolWords()) return { text: `${say("how.spent")} ${finish}`, rule: "round.steps" };
  const stuck = say("how.stuck", { sheet: sheetName(sheet), pool: poolWords() });
  const changes = me().changes.map(({ text }) => text); // A card may be what forbids it.
  return { text: [stuck, say(`how.${sheet}`), ...changes, finish].join(" "), rule: SHEET_RULES[sheet] };
}

// Finish the step, but ask first if that would throw away resources while there is still a use for them.
export function finishStep() {
  const { actions, step_number: step } = now.scene;
  const [done] = offersOf("done");
  const canSpend = actions.some(({ action }) => !["done", "spend-trade-good"].includes(action.type));
  if (!poolWords() || !canSpend) return play(done.action);
  const words = { title: say("leftovers.title"), text: say("leftovers.text", { pool: poolWords() }), yes: say("leftovers.yes"), no: say("leftovers.no") };
  confirmFirst(words, () => play(done.action, step));
}

on("click", "#done", finishStep);
on("click", "#undo", undo);
on("click", "#hint", () => showHint((action) => (action.type === "done" ? finishStep() : play(action))));

// The panel of controls (#dock): the prompt, its instructions, the resources to spend, and the main buttons.

import { $, button, confirmFirst, enable, make, on, redraw, ruleLink } from "./dom.js";
import { showHint } from "./hint.js";
import { amounts, icon, iconName, moveName, sheetName } from "./pieces.js";
import { isMyTurn, marksOf, me, nameAt, now, offersOf, play, sit, undo } from "./session.js";
import { listed, say } from "./words.js";

const DRAWN_ELSEWHERE = ["choose-faction", "choose-sheet", "vote", "done"];
const SHORT_PROMPTS = ["sheet", "card", "dice", "ballot"];
const SHEET_RULES = { navigation: "navigation.explore", expansion: "expansion.develop", industry: "industry.claim", warfare: "warfare.build" };

const mustPassOn = () => Number.isInteger(now.scene.pass_to);

export function drawControls() {
  const { scene } = now;
  const marks = marksOf(scene);
  redraw($("prompt"), prompt(), prompt);
  redraw($("how"), howTo(), () => [howTo().text.filter(Boolean).join(" "), " ", ruleLink(howTo().rule)]);
  const { pool = {}, assets = {} } = me() ?? {};
  redraw($("holdings"), [pool, assets], () => [make("span", { className: "pool" }, amounts(pool)), amounts(assets)]);
  const offers = scene.actions.filter(({ action, spots }) => !spots.length && !DRAWN_ELSEWHERE.includes(action.type));
  redraw($("buttons"), [scene.step_number, offers], () => offers.map(offerButton));
  $("bar").hidden = scene.seat === null || scene.is_over;
  enable($("next"), marks.length > 0);
  enable($("hint"), isMyTurn());
  enable($("undo"), scene.can_undo);
  enable($("done"), offersOf("done").length > 0);
  $("done").classList.toggle("primary", offersOf("done").length > 0 && !scene.usable.length);
  $("pass").hidden = !mustPassOn();
  $("pass").textContent = mustPassOn() ? say("handover.pass", { name: nameAt(scene.pass_to) }) : "";
}

// The library's prompts for these steps are too long for a phone, so the page has shorter ones.
function prompt() {
  const { step, prompt: whole } = now.scene;
  if (offersOf("choose-option").length) return [now.pack.cards[me().choices[0].card]?.name, say("prompt.option")].filter(Boolean).join(" · ");
  return isMyTurn() && !me().owed.length && SHORT_PROMPTS.includes(step) ? say(`prompt.${step}`) : whole;
}

function offerButton(offer) {
  const { action, label, text } = offer;
  const onclick = () => play(offer);
  if (action.type === "spend-trade-good") {
    return button([icon("trade-good"), "→", icon(action.resource)], onclick, { ariaLabel: label, title: label });
  }
  if (action.type === "choose-option") return button(moveName(offer), onclick, { className: "wordy" });
  const content = [action.asset && icon(action.asset), label, text && make("small", {}, text)];
  return button(content, onclick, { className: text ? "wordy" : "" });
}

function poolWords(words = Object.keys(me().pool)) {
  const { pool } = me();
  return listed(words.filter((word) => pool[word]).map((word) => `${pool[word]} × ${iconName(word)}`));
}

const howToMark = () => say(matchMedia("(hover: hover)").matches ? "how.click" : "how.tap");

// How to do what the prompt asks, or why nothing can be done: some sentences, and the rule behind them.
function howTo() {
  const { scene } = now;
  if (scene.is_over) return { text: [say("how.over")], rule: "score.winner" };
  if (scene.handover?.length) return { text: [say("how.handover")] };
  if (scene.seat === null) return { text: [say("how.watch"), scene.players.length > 1 && say("how.watch.several")] };
  if (mustPassOn()) return { text: [scene.can_undo && say("how.undo"), say("how.pass")] };
  if (me().ballot) return { text: [me().ballot, say("how.voted")], rule: "council.ballot" };
  if (!isMyTurn()) return { text: [say("how.wait")], rule: "round.visibility" };
  if (me().owed.length) return howToSettle();
  const rule = { draft: "asset.faction", sheet: "strategy.choose-sheet", ballot: "council.ballot" }[scene.step];
  return rule ? { text: [say(`how.${scene.step}`)], rule } : howToSpend();
}

function howToSettle() {
  const { scene } = now;
  if (scene.drawing) return { text: [say("how.draw")], rule: "warfare.anchor" };
  return { text: marksOf(scene).length ? [say("how.owed"), howToMark()] : [say("how.option")], rule: "round.choices" };
}

function howToSpend() {
  const sheet = me().active_sheet;
  const hasMarks = marksOf(now.scene).length > 0;
  if (hasMarks && now.scene.usable.length) return { text: [say(`how.${sheet}`), howToMark()], rule: SHEET_RULES[sheet] };
  // Any mark that is left is paid with an asset, such as a focus.
  const rest = [hasMarks && say("how.assets"), say(offersOf("spend-trade-good").length ? "how.trade-or-done" : "how.done")];
  if (!poolWords()) return { text: [say("how.spent"), ...rest], rule: "round.steps" };
  const stuck = say("how.stuck", { sheet: sheetName(sheet), pool: poolWords() });
  return { text: [stuck, !hasMarks && say(`how.${sheet}`), ...rest], rule: SHEET_RULES[sheet] };
}

// Finish the step, but ask first if that would throw away resources which can still be spent.
function finishStep() {
  const { usable, would_waste: wouldWaste, step_number: step } = now.scene;
  const [done] = offersOf("done");
  if (!wouldWaste) return play(done);
  const words = { title: say("leftovers.title"), text: say("leftovers.text", { pool: poolWords(usable) }), yes: say("leftovers.yes"), no: say("leftovers.no") };
  confirmFirst(words, () => play(done, step));
}

on("click", "#done", finishStep);
on("click", "#undo", undo);
on("click", "#pass", () => sit(null));
on("click", "#hint", () => showHint((offer) => (offer.action.type === "done" ? finishStep() : play(offer))));

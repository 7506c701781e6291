// The panel that explains an icon, a card or a place on a sheet, and shows what a mark would do.

import { ask } from "./backend.js";
import { $, button, fill, list, make, problemWords, ruleLink } from "./dom.js";
import { amount, icon } from "./pieces.js";
import { isMyTurn, isOwnSheet, now, play } from "./session.js";
import { reveal } from "./sheet.js";
import { say, signed } from "./words.js";

const CARD_RULES = {
  faction: "asset.faction", relic: "navigation.relic", technology: "technology.unlock", objective: "objective.value",
  agenda: "council.outcome", strategy: "strategy.card", war: "war.compare", production: "production.income",
  council: "council.ballot", special: "round.reveal",
};

export function clearInspector() {
  if ($("inspector").contains(document.activeElement)) ($("sheet").querySelector(".chosen") ?? $("prompt")).focus({ preventScroll: true });
  fill($("inspector"));
  choose(null);
  $("menu").hidePopover();
}

export function showInInspector(title, ...content) {
  const close = button("×", clearInspector, { ariaLabel: say("close"), className: "close" });
  fill($("inspector"), close, make("h3", {}, title), content);
  $("advice").scrollTo(0, 0);
  choose(null);
}

export function choose(...spots) {
  for (const each of $("sheet").querySelectorAll(".chosen")) each.classList.remove("chosen");
  for (const spot of spots) spot?.classList.add("chosen");
}

const explanation = (text, rule) => make("p", {}, text, " ", ruleLink(rule));

export function explainIcon(word) {
  const { name, text, rule } = now.pack.icons[word];
  showInInspector([icon(word), name], explanation(text, rule));
}

export function explainCard(id) {
  const { name, text, kind, icon: word } = now.pack.cards[id];
  showInInspector([icon(word), name], explanation(text, CARD_RULES[kind] ?? "effect.order"));
}

export const explainRule = (title, rule) => showInInspector(title, explanation(now.pack.rules[rule].text, rule));

export const layoutShown = () => now.pack.layouts[now.scene.players[now.whose].sheets[now.sheet].layout];

// A spot or a box of the layout, and each icon that is printed on it.
export function explainArea({ name, text, rule, gives, icons, costs }, first) {
  const words = new Set([...[...gives, ...icons].map((each) => each.icon), ...costs.flatMap((cost) => cost.any_of)]);
  const meanings = [...words].filter((word) => word in now.pack.icons).map((word) => {
    const meaning = now.pack.icons[word];
    return [icon(word), make("span", {}, make("b", {}, meaning.name), " ", meaning.text, " ", ruleLink(meaning.rule))];
  });
  showInInspector(name, first, explanation(text, rule), list(meanings, { className: "meanings" }));
}

export const offersAt = (spot) => (isOwnSheet() && now.scene.spots[now.sheet][spot.dataset.spot]?.map((index) => now.scene.actions[index])) || [];

// A spot, with the preview of each way to mark it, or the reason that there is none.
export function explainSpot(spot) {
  const moves = make("div", { className: "moves" });
  // The buttons come with their previews, so that none of them moves under a finger.
  const ways = offersAt(spot).map(async (offer) => make("div", {}, offerButton(offer), await previewOf(offer.action)));
  if (ways.length) Promise.all(ways).then((all) => fillLate(moves, all));
  explainArea(layoutShown().spots.find(({ id }) => id === spot.dataset.spot), moves);
  choose(spot);
  if (isOwnSheet() && isMyTurn() && !spot.classList.contains("legal")) {
    ask("why", { sheet: now.sheet, spot: spot.dataset.spot }).then((refusal) => {
      if (refusal) fillLate(moves, make("p", { className: "refusal" }, problemWords(refusal)));
    });
  }
}

export function offerButton({ action, label, pay }) {
  const step = now.scene.step_number;
  return button([pay in now.pack.icons && icon(pay), label], () => {
    clearInspector();
    play({ action, label }, step);
  }, { className: "primary" });
}

// What an action would do.
export async function previewOf(action) {
  const { error, points, facts } = await ask("preview", { action: JSON.stringify(action) });
  if (error) return null;
  const gain = points !== 0 && amount("vp", signed(points));
  return make("div", { className: "preview" }, make("b", {}, say("preview")), " ", gain, facts.map(({ text }) => text).join(" "));
}

// Fill a part of the inspector once its answer has come. On a phone, that leaves less room for the sheet.
export function fillLate(part, content) {
  fill(part, content);
  if (part.isConnected && !matchMedia("(hover: hover)").matches) reveal($("sheet").querySelector(".chosen, .placed"));
}

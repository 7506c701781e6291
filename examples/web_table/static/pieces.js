// Icons and cards. Their data-icon and data-card let inspector.js explain them.

import { make } from "./dom.js";
import { nameAt, now } from "./session.js";
import { say } from "./words.js";

export const iconName = (word) => now.pack.icons[word].name;
export const sheetName = (sheet) => now.pack.words[sheet];

// An icon beside its own name needs no words for a screen reader.
export const icon = (word, alt = "") => make("img", { src: new URL(`../icons/${word}.svg`, import.meta.url), alt, data: { icon: word } });
export const namedIcon = (word) => icon(word, iconName(word));

export const amount = (word, count) => make("span", { className: "amount", data: { icon: word } }, namedIcon(word), count);
export const amounts = (counts) => Object.entries(counts).filter(([, count]) => count).map(([word, count]) => amount(word, count));

// An option's label is only its number, so it goes by its effects.
export const moveName = ({ action, label, text }) => (action.type === "choose-option" ? text : label);

export const neighbourNames = (seats) => ["left", "right"].map((side) => make("span", {}, say(`neighbour.${side}`, { name: nameAt(seats[side]) })));

export function card(id, ...extras) {
  const { caption, name, paragraphs, icon: word, points, resources } = now.pack.cards[id];
  return make("div", { className: "card", data: { card: id } },
    make("div", { className: "heading" },
      icon(word),
      make("div", {}, make("small", {}, caption), make("b", {}, name)),
      resources.map(namedIcon),
      points.map((count) => amount("vp", count))),
    paragraphs.map((text) => make("p", {}, text)),
    extras);
}

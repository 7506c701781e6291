// How to play, and the rules. Both are in the page, so a link to a rule needs no other site.

import { $, list, make, showDialog } from "./dom.js";
import { icon } from "./pieces.js";
import { now, SHEETS } from "./session.js";
import { say } from "./words.js";

const paragraph = (key) => make("p", {}, say(key));
const part = (name, ...more) => [make("h3", {}, say(`help.${name}.title`)), paragraph(`help.${name}`), more];
const meaning = (word, name, text) => [icon(word), make("span", {}, make("b", {}, name), " ", text)];

export function showHowToPlay() {
  const sheets = SHEETS.map((sheet) => meaning(sheet, say(`help.${sheet}`), `${say(`about.${sheet}`)} ${say(`how.${sheet}`)}`));
  const icons = Object.entries(now.pack?.icons ?? {}).map(([word, { name, text }]) => meaning(word, name, text));
  showDialog(say("help.title"),
    part("goal"), part("round"), part("sheets", list(sheets, { className: "meanings" })), part("events"), part("screen"), part("keys"),
    now.pack && [
      make("details", {}, make("summary", {}, say("help.icons")), list(icons, { className: "meanings" })),
      make("details", {}, make("summary", {}, say("help.rules")), [...new Set(Object.values(now.pack.rules).map(({ topic }) => topic))].map((topic) => {
        return [make("h3", {}, topic), rulesOf(topic)];
      })),
    ]);
}

function rulesOf(wanted) {
  return Object.entries(now.pack.rules).filter(([, { topic }]) => topic === wanted).map(([id, { text }]) => {
    return make("p", { id: `rule-${id}`, className: "rule", tabIndex: -1 }, make("code", {}, id), " ", text);
  });
}

// A rule, among the others of its topic.
function showRule(id) {
  const { topic } = now.pack.rules[id];
  showDialog(topic, rulesOf(topic));
  $(`rule-${id}`).classList.add("linked");
  $(`rule-${id}`).focus();
  $(`rule-${id}`).scrollIntoView({ block: "center" });
}

// A rule's link also works in a new tab.
export function showLinkedRule() {
  const id = location.hash.replace("#rule-", "");
  if (Object.hasOwn(now.pack.rules, id)) showRule(id);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-rule]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  showRule(link.dataset.rule);
});

// What has happened: the whole log, and a report of each war, council and production.

import { $, list, make, redraw, ruleLink } from "./dom.js";
import { icon } from "./pieces.js";
import { now } from "./session.js";
import { say } from "./words.js";

const EVENT_RULES = { war: "war.compare", production: "production.income", council: "council.outcome" };
const RESULTS = { war: "WarResolved", council: "CouncilResolved" };
const MOST_UNFOLDED = 4; // Lines of a report that are about other players.

const isHeading = ({ kind }) => kind === "EventRevealed";
const isGap = ({ kind }) => kind === "HistoryEnds";

// A game that was saved under other rules may replay only in part. This says where that part ends.
export function gapText() {
  const gap = now.scene.log.find(isGap);
  return gap && say(gap.round ? "log.gap" : "log.gap.setup", gap);
}

// Only the lines that are new are drawn. An undo takes some back.
export function drawLog() {
  const { scene: { seat }, logged } = now;
  const log = now.scene.log.map((line) => (isGap(line) ? { ...line, text: gapText() } : line));
  let kept = 0;
  while (kept < log.length && log[kept].text === logged[kept]?.text) kept += 1;
  while ($("log").children.length > kept) $("log").lastChild.remove();
  const added = log.slice(kept);
  $("log").append(...added.map((line) => make("li", { className: isHeading(line) ? "round" : line.importance }, line.text)));
  now.logged = log;
  if (seat === null || !logged.length) return; // A screen reader is told only of the seat's own new moves.
  const own = added.filter((line) => line.seat === seat);
  if (own.length) $("spoken").textContent = own.map(({ text }) => text).join(" ");
  else if (kept < logged.length) $("spoken").textContent = say("undone");
}

// The log, round by round, since any gap.
function rounds() {
  const { log, revealed } = now.scene;
  const found = [];
  for (const line of log.slice(log.findIndex(isGap) + 1)) {
    if (isHeading(line)) found.push({ title: line.text, lines: [] });
    else found.at(-1)?.lines.push(line);
  }
  return found.map((round, place) => ({ ...round, card: now.pack.cards[revealed.at(place - found.length)] }));
}

const isStrategy = ({ card }) => card.kind === "strategy";

// Ballots or a card's choices may come before the result of a council or a war.
const isUndecided = ({ card, lines }) => card.kind in RESULTS && !lines.some(({ kind }) => kind === RESULTS[card.kind]);

// A player sees what has happened since they last spent, until they choose their next sheet.
// A spectator sees the latest events until there are others.
function news() {
  const { step, seat } = now.scene;
  const all = rounds();
  if (all.length && isUndecided(all.at(-1))) all.pop();
  if (seat === null) {
    const end = all.findLastIndex((round) => !isStrategy(round)) + 1;
    return all.slice(all.slice(0, end).findLastIndex(isStrategy) + 1, end);
  }
  if (step === "sheet") all.pop();
  else if (step === "card" || step === "dice") return [];
  return all.slice(Math.max(0, all.findLastIndex(isStrategy)));
}

// The headlines and one's own part. What the others gained is folded away if it is long.
function report(round) {
  const { title, lines, card } = round;
  const headlines = lines.filter(({ importance }) => importance === "headline");
  if (isStrategy(round) && !headlines.length) return null;
  const rest = isStrategy(round) ? [] : lines.filter((line) => !headlines.includes(line) && line.kind !== "DeploymentLineMoved");
  const others = rest.filter(({ seat }) => seat !== now.scene.seat);
  const folded = others.length > MOST_UNFOLDED ? others : [];
  const texts = (some) => some.map(({ text }) => text);
  const shown = [...texts(headlines).map((text) => make("b", {}, text)), ...texts(rest.filter((line) => !folded.includes(line)))];
  return make("div", { className: `panel report ${card.kind}` },
    make("h3", {}, icon(card.icon), title),
    list(shown) || (!folded.length && make("p", {}, say("news.nothing"))),
    folded.length > 0 && make("details", {}, make("summary", {}, say("news.more")), list(texts(folded))),
    ruleLink(EVENT_RULES[card.kind]));
}

export function drawNews() {
  const shown = news().reverse(); // The latest first.
  redraw($("news"), shown, () => shown.map(report));
}

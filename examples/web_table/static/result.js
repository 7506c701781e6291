// The end of the game: who won and why, every score, and where it was won or lost.

import { ask } from "./backend.js";
import { $, button, fill, list, make, problemWords, redraw } from "./dom.js";
import { icon, moveName, namedIcon, sheetName } from "./pieces.js";
import { now, SHEETS } from "./session.js";
import { gapText } from "./story.js";
import { decimal, say, signed } from "./words.js";

export function drawResult() {
  const { is_over: isOver, result, players, seat } = now.scene;
  const ranked = players.toSorted((a, b) => a.rank - b.rank);
  redraw($("result"), [isOver, seat], () => isOver && [
    make("div", { className: "panel" },
      make("h2", {}, icon("objective"), result),
      make("div", { className: "scrolls", tabIndex: 0 }, scores(ranked)),
      ranked.length > 1 && make("p", { className: "muted" }, say("result.tie-break")),
      ranked.map(sources),
      playAgain()),
    review(players[seat] ?? ranked[0]),
  ]);
}

function playAgain() {
  const next = now.scene.seat !== null && now.scene.next_level;
  const link = (hash, label, className) => make("a", { href: new URL(`../${hash}`, import.meta.url), className }, label);
  return make("div", { className: "answers" },
    next && link(`#level-${next.level}`, say("result.next", next), "button primary"),
    link("", say("result.again"), next ? "button" : "button primary"));
}

// The four subtotals and their total. Votes are no part of it, so they stand apart, and only where a tie can be.
function scores(ranked) {
  const heading = (content, scope = "col") => make("th", { scope }, content);
  const canTie = ranked.length > 1;
  return make("table", { id: "scores" },
    make("tr", {}, heading(say("result.player")), SHEETS.map((sheet) => heading(namedIcon(sheet))), heading(say("result.total")),
      canTie && make("th", { scope: "col", className: "apart" }, say("result.votes"))),
    ranked.map(({ name, rank, sheets, total, votes }) => make("tr", {},
      heading(canTie ? `${rank}. ${name}` : name, "row"),
      SHEETS.map((sheet) => make("td", {}, sheets[sheet].points)),
      make("td", { className: "total" }, total),
      canTie && make("td", { className: "apart" }, `(${votes})`))));
}

function sources({ name, scores: all }) {
  const lines = all.toSorted((a, b) => b.points - a.points).map(({ sheet, points, source }) => `${signed(points)} · ${sheetName(sheet)} · ${source}`);
  return all.length > 0 && make("details", {}, make("summary", {}, say("result.sources", { name })), list(lines));
}

function review({ seat, name }) {
  const content = make("div", { ariaLive: "polite" });
  const load = async () => {
    fill(content, say("review.thinking"));
    const answer = await ask("review", { player: String(seat) });
    if (answer.error) return fill(content, make("p", {}, problemWords(answer)), button(say("review.again"), load));
    const isOwn = seat === now.scene.seat;
    fill(content,
      gapText() && make("p", {}, gapText()),
      make("h3", {}, say("review.swings")),
      list(answer.swings.map(swing)),
      isOwn && [make("h3", {}, say("review.mistakes")), list(answer.mistakes.map(mistake), { className: "mistakes" }) || say("review.none")],
      make("p", { className: "muted" }, say("review.note")));
  };
  load();
  return make("div", { id: "review", className: "panel" }, make("h2", {}, say("review.title", { name })), content);
}

function swing({ first, last, change }) {
  const rounds = first === last ? say("review.round", { round: first }) : say("review.rounds", { first, last });
  return say(now.scene.players.length > 1 ? "review.lead" : "review.score", { rounds, change: signed(change) });
}

function mistake({ round, cost, played, better }) {
  const when = round ? say("review.round", { round }) : say("review.setup");
  const told = ({ moves }) => moves.map(moveName).join(" → ");
  return [
    make("b", {}, cost === null ? when : say("review.cost", { when, cost: decimal(cost) })),
    make("p", {}, say("review.played", { moves: told(played) })),
    make("p", {}, say("review.better", { moves: told(better) })),
    make("p", { className: "muted" }, better.reasons.join(" ")),
  ];
}

// The parts of a seat's page that are drawn from the screen alone. `send` plays or undoes.

import { $, icon, make, picture, redraw } from "./dom.js";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

// Buttons that come several abreast, where a phone has no room for their labels.
const BRIEF = {
  "choose-sheet": (sheet) => [icon(sheet), capital(sheet)],
  "spend-trade-good": (resource) => [icon("trade-good"), "→", icon(resource)],
};

export function drawPanels(screen, send) {
  const { step, holdings, news, log, standings, agenda, canUndo } = screen;
  $("round").textContent = screen.round;
  $("prompt").textContent = screen.prompt;
  $("source").textContent = screen.source;
  redraw($("table"), screen.table, () => [picture(screen.table)]);
  redraw($("holdings"), holdings, () => holdings.map(holding));
  redraw($("news"), news, () => news.map((text) => make("li", {}, text)));
  redraw($("log"), log, () => log.map(logLine).reverse());
  redraw($("score"), standings, () => (standings ? score(standings) : []));

  // A button belongs to the step that drew it. The second half of a double click may land on the next
  // step's button, so it does not count.
  const button = (content, route, body, properties) => make("button", {
    ...properties,
    onclick: (event) => event.detail < 2 && send(route, { step, ...body }),
  }, ...content);
  const offerButton = ({ action, label, card, hint }) => {
    const word = action.sheet ?? action.resource ?? action.asset;
    const brief = BRIEF[action.type]?.(word);
    const content = brief ?? [card ? picture(card) : word ? icon(word) : "", label];
    if (hint) content.push(make("small", {}, hint));
    return button(content, "play", { action }, { className: action.type, title: label, ariaLabel: brief && label });
  };

  const offers = screen.actions.filter((offer) => !offer.spots.length);
  const cards = offers.filter((offer) => offer.card);
  const votes = offers.filter((offer) => offer.action.votes > 0);
  const others = offers.filter((offer) => !cards.includes(offer) && !votes.includes(offer));
  const isSpending = offers.some((offer) => offer.action.type === "done"); // Undo keeps its place beside Done.
  redraw($("offered"), [step, cards, agenda], () => (agenda ? [picture(agenda)] : cards.map(offerButton)));
  redraw($("buttons"), [step, offers, canUndo], () => [
    ...(votes.length ? [ballot(votes, offerButton)] : []),
    ...others.map(offerButton),
    ...(canUndo || isSpending ? [button(["Undo"], "undo", {}, { className: "undo", disabled: !canUndo })] : []),
  ]);
}

function holding({ word, count }) {
  return make("span", { title: `${word.replaceAll("-", " ")}: ${count}` }, icon(word), String(count));
}

// A number of votes to step through, and a button for each outcome with that many.
function ballot(offers, offerButton) {
  const most = Math.max(...offers.map((offer) => offer.action.votes));
  const slider = make("input", { type: "range", min: 1, max: most, value: 1, ariaLabel: "Votes to cast" });
  const outcomes = make("div");
  const update = (change) => {
    slider.stepUp(change);
    const chosen = offers.filter((offer) => offer.action.votes === slider.valueAsNumber);
    outcomes.replaceChildren(...chosen.map(offerButton));
  };
  slider.oninput = () => update(0);
  update(0);
  const fewer = make("button", { ariaLabel: "Fewer votes", onclick: () => update(-1) }, "−");
  const more = make("button", { ariaLabel: "More votes", onclick: () => update(1) }, "+");
  return make("div", { className: "ballot" }, fewer, slider, more, outcomes);
}

// The style sheet stacks the log from the bottom up, which keeps its latest line in sight.
const logLine = ({ text, isHeading }) => make("li", { className: isHeading ? "round" : "" }, text);

function score(standings) {
  const winners = standings.filter((each) => each.isWinner).map((each) => each.name);
  const title = winners.length ? `${winners.join(" and ")} won` : "The target score was missed";
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const labelled = (word) => Object.assign(icon(word), { alt: capital(word), title: capital(word) });
  const sheets = Object.keys(standings[0].subtotals).map(labelled);
  return [
    make("h2", {}, icon("objective"), title),
    make("table", {},
      row("th", ["", "Player", ...sheets, labelled("vote"), "Total"]),
      ...standings.map((s) => row("td", [s.rank, s.name, ...Object.values(s.subtotals), s.votes, s.total]))),
  ];
}

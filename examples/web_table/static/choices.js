// The choices that need room: a faction, a sheet, a ballot, and who takes the screen next.

import { $, button, fill, make, redraw } from "./dom.js";
import { showHowToPlay } from "./help.js";
import { card, icon, sheetName } from "./pieces.js";
import { me, now, offersOf, play, sit } from "./session.js";
import { say } from "./words.js";

export function drawChoices() {
  const { scene } = now;
  const [factions, sheets, votes] = ["choose-faction", "choose-sheet", "vote"].map(offersOf);
  const agenda = scene.step === "ballot" && scene.agenda;
  redraw($("choices"), [scene.step_number, factions, sheets, votes, agenda, me()?.ballot], () => [
    factions.length > 0 && draft(factions),
    sheets.length > 0 && [card(scene.event), make("div", { className: "sheets" }, sheets.map(sheetChoice))],
    agenda && card(agenda, votes.length > 0 && ballot(votes), me()?.ballot && make("p", { id: "ballot" }, me().ballot)),
  ]);
  const takers = scene.handover ?? [];
  redraw($("handover"), [takers, scene.is_over], () => takers.map((seat) => {
    const label = say(scene.is_over ? "handover.review" : "handover", scene.players[seat]);
    return button(label, () => sit(seat), { className: scene.is_over ? "" : "primary" });
  }));
}

const choose = (offer) => button(offer.label, () => play(offer), { className: `primary ${offer.action.type}` });

function draft(offers) {
  return [
    make("div", { className: "panel" }, make("p", {}, say("welcome")), button(say("help.title"), showHowToPlay)),
    make("div", { className: "cards" }, offers.map((offer) => card(offer.action.faction, choose(offer)))),
  ];
}

function sheetChoice(offer) {
  const { sheet } = offer.action;
  const count = now.scene.outlook[sheet];
  return button([
    make("b", {}, icon(sheet), sheetName(sheet)),
    make("small", { className: "about" }, say(`about.${sheet}`)),
    make("small", { className: count ? "open" : "closed" }, count ? say("outlook", { count }) : say("outlook.none")),
  ], () => play(offer), { className: "choose-sheet", value: sheet });
}

// A number of votes to step through, and a button for each outcome with that many.
function ballot(offers) {
  const withVotes = (votes) => offers.filter(({ action }) => action.votes === votes).map(choose);
  const most = Math.max(...offers.map(({ action }) => action.votes));
  const outcomes = make("div", { className: "answers" });
  const slider = make("input", { type: "range", min: 1, max: most, value: 1, ariaLabel: say("ballot.votes") });
  const update = (change) => {
    slider.stepUp(change);
    fill(outcomes, most > 0 && withVotes(slider.valueAsNumber), withVotes(0));
  };
  slider.oninput = () => update(0);
  update(0);
  const fewer = button("−", () => update(-1), { ariaLabel: say("ballot.fewer"), data: { repeats: "" } });
  const more = button("+", () => update(1), { ariaLabel: say("ballot.more"), data: { repeats: "" } });
  return [make("p", { className: "muted" }, most ? say("ballot.held", { count: most }) : say("ballot.none")),
    most > 1 && make("div", { className: "stepper" }, fewer, slider, more), outcomes];
}

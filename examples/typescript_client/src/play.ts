// Plays a whole game with simple moves, and tells it.

import type { Offer, View } from "./display.js";
import { drawScores, drawSheet, get } from "./draw.js";
import type { Game } from "./game.js";

/** A mark if there is one, and another sheet or spot each time. */
function choose(view: View): Offer {
  const marks = view.actions.filter((offer) => offer.spots.length > 0);
  const offers = marks.length > 0 ? marks : view.actions;
  const offer = offers[(view.round + view.step_number * 4) % offers.length];
  if (!offer) throw new Error(`Seat ${view.seat} has no legal action`);
  return offer;
}

function headlines(game: Game): string[] {
  return game.news().flatMap((fact) => (fact.importance === "headline" ? [fact.text] : []));
}

/** The headlines and the first seat's moves as they happen. Then that seat's sheets, and the scores. */
export function* play(game: Game): Generator<string> {
  for (let [seat] = game.view().to_act; seat !== undefined; [seat] = game.view().to_act) {
    yield* headlines(game);
    const offer = choose(game.view(seat));
    if (seat === 0) yield `  > ${offer.label}`;
    game.play(offer);
  }
  yield* headlines(game);
  const end = game.view();
  for (const sheet of Object.values(end.players[0]?.sheets ?? {})) yield `\n${drawSheet(game.pack, sheet)}`;
  yield `\n== ${get(game.pack.words, "scores")} ==\n${drawScores(game.pack, end)}\n\n${end.result}`;
}

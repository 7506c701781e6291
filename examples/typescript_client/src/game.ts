// A game, typed. The same four calls could just as well go to a server.

import { readFileSync } from "node:fs";
import type { Fact, Offer, Pack, View } from "./display.js";
import { startPython } from "./python.js";

export interface Options {
  players: number;
  language: string;
  /** Only to repeat a run. Whoever guesses a seed knows every hand and die, so people play without one. */
  seed?: number | undefined;
}

export interface Game {
  pack: Pack;
  /** Without a seat, it is what a spectator sees. */
  view(seat?: number): View;
  /** What a spectator has learnt since the last call. */
  news(): Fact[];
  /** The view is the one that offered it, so that a late move is refused. */
  play(offer: Offer, view: View): void;
}

export async function startGame(options: Options): Promise<Game> {
  const python = await startPython();
  python.runPython(readFileSync(new URL("table.py", import.meta.url), "utf8"));
  const table = python.globals.get("Table")(JSON.stringify(options));
  let told = 0;
  return {
    pack: JSON.parse(table.pack()),
    view: (seat) => JSON.parse(table.view(seat)),
    news() {
      const facts: Fact[] = JSON.parse(table.facts(told));
      told += facts.length;
      return facts;
    },
    play: (offer, view) => table.play(JSON.stringify(offer.action), view.step_number),
  };
}

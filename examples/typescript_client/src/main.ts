// npm start -- --players 3 --language fr

import { parseArgs } from "node:util";
import { startGame } from "./game.js";
import { play } from "./play.js";

try {
  const { values } = parseArgs({
    options: {
      players: { type: "string", default: "3" },
      language: { type: "string", default: "en" },
      seed: { type: "string" },
    },
  });
  const seed = values.seed === undefined ? undefined : Number(values.seed);
  const game = await startGame({ players: Number(values.players), language: values.language, seed });
  for (const text of play(game)) console.log(text);
} catch (error) {
  // A Python error comes with its traceback, whose last line names the cause.
  console.error(String(error).trim().split("\n").at(-1));
  process.exitCode = 1;
}

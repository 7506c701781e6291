import assert from "node:assert/strict";
import { test } from "node:test";
import { drawSheet, get } from "./draw.js";
import { startGame } from "./game.js";
import { play } from "./play.js";

const game = await startGame({ players: 3, language: "fr", seed: 1 });
const start = game.view();
const first = game.view(0);
const told = [...play(game)].join("\n");
const end = game.view();

test("a whole game is played", () => {
  assert.equal(end.round, game.pack.rounds.length);
  assert.ok(end.is_over && end.result && told.endsWith(end.result));
  assert.ok(end.players.every((player) => player.scores.length > 0));
});

test("only the sides in play are sent", () => {
  const sides = end.players.flatMap((player) => Object.values(player.sheets).map((sheet) => sheet.layout));
  assert.deepEqual(Object.keys(game.pack.layouts).sort(), sides.sort());
});

test("a move from an earlier step is refused", () => {
  assert.throws(() => game.play(first.actions[0]!, first), /round\.steps/);
});

test("it is told in French", () => {
  assert.match(told, /^Round 2\b/m);
  assert.match(told, /^== Affrontement /m);
  assert.doesNotMatch(told, /\b(the|and|with|from|for|you|Player|Sheet)\b/);
});

test("each sheet is drawn with its marks", () => {
  for (const [kind, sheet] of Object.entries(end.players[0]!.sheets)) {
    assert.notEqual(drawSheet(game.pack, sheet), drawSheet(game.pack, get(start.players[0]!.sheets, kind)));
  }
});

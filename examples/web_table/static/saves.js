// The saves of the table with no server: downloading one, and opening one.

import * as backend from "./backend.js";
import { $, button, make, showDialog, showProblem } from "./dom.js";
import { botOf, seatKinds } from "./seats.js";
import { say } from "./words.js";

// It needs no Python, so it also rescues a game that no longer opens.
export function download({ save, started }) {
  const name = `twinscribe-${new Date(started).toISOString().slice(0, 10)}.json`;
  make("a", { href: URL.createObjectURL(new Blob([save], { type: "application/json" })), download: name }).click();
}

// With several seats, show who the save says plays each, so that it can be changed.
export async function openFile(file, enter) {
  const read = await backend.readSave(file);
  if (showProblem(read)) return;
  const selects = read.summary.names.map((name, seat) => seatKinds(read.seating[seat], name));
  const open = async () => {
    $("dialog").close();
    const game = await backend.keepSave(read.save, selects.map(botOf));
    if (!showProblem(game)) enter(game);
  };
  if (selects.length === 1) return open();
  showDialog(say("start.who"), selects.map((select) => make("label", { className: "who" }, select.ariaLabel, select)),
    button(say("start.continue"), open, { id: "confirm", className: "primary" }));
}

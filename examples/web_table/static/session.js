// What the page knows of its game, and how it makes a move.

import { send } from "./backend.js";
import { showProblem } from "./dom.js";

export const SHEETS = ["navigation", "expansion", "industry", "warfare"];

export const now = {
  pack: null, // What is printed: cards, icons, rules, and the spots of each side.
};

// All that the page remembers for one seat is listed here, so none of it can reach the next seat at the screen.
export function forgetSeat() {
  Object.assign(now, {
    scene: null, // The latest from scene.py.
    whose: 0, // The seat whose sheet is shown.
    sheet: SHEETS[0],
    other: {}, // Another player's pictures, with the seat and the step that they show.
    logged: [], // The lines of the log that are on the page.
    unit: { places: [], picked: [], fitting: [] }, // The unit that is being placed. See drawing.js.
  });
}

export const me = () => now.scene.players[now.scene.seat];
export const isOwnSheet = () => now.whose === now.scene.seat;
export const isMyTurn = (scene = now.scene) => scene.to_act.includes(scene.seat);
export const offersOf = (type) => now.scene.actions.filter(({ action }) => action.type === type);

// The offers that touch a spot, the unit to draw among them.
export const marksOf = ({ actions, drawing }) => [...actions.filter(({ spots }) => spots.length), ...(drawing ? [drawing] : [])];

// Moves go one after another, so that quick presses count in their order. A new scene brings the result.
let sending = Promise.resolve();
function queue(route, body) {
  const { seat } = now.scene;
  showProblem(null);
  sending = sending.then(async () => {
    const answer = await send(route, body);
    if (now.scene.seat === seat) showProblem(answer); // A refusal can name a secret.
  });
}

// A move names the step that its button was drawn for, so it is never played in a later one.
export const play = (action, step = now.scene.step_number) => queue("play", { step, action });
export const undo = () => queue("undo", { step: now.scene.step_number });
export const sit = (seat) => queue("sit", { seat });

// The page: the start screen, or a game. It knows no rule: it draws the scene that it is given, and sends back
// the actions that the scene offers. backend.js is the server, or the worker that stands in for one.

import { isGameHere } from "./backend.js";
import { $ } from "./dom.js";
import { showGame } from "./game.js";
import { showHowToPlay } from "./help.js";
import "./presses.js";
import { showStart } from "./start.js";

$("help").onclick = showHowToPlay;
if (isGameHere()) showGame();
else showStart(showGame);

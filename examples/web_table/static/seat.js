// A seat's page. It knows no rule: it draws the screen that it is sent, and sends back the offers in it.

import { $, icon, make, picture, redraw, showProblem } from "./dom.js";
import { isPointedAt, isTarget, pointAt, takePlacement, updateDrawing } from "./drawing.js";
import { capital, drawPanels } from "./panels.js";
import { get, listen, post } from "./server.js";

const SHEETS = ["navigation", "expansion", "industry", "warfare"];
const link = location.pathname;

let screen = null; // The latest that the server sent.
let other = null; // The sheets and cards of another player who is being looked at.
let whose = 0;
let sheet = SHEETS[0];
let sending = Promise.resolve();

function onScreen(next) {
  const last = screen;
  screen = next;
  $("offline").hidden = true;
  document.body.ariaBusy = "false";
  document.title = `${screen.actions.length ? "● " : ""}${screen.names[screen.seat] ?? "Watching"} · twinscribe`;
  if (!last) {
    const label = (name, seat) => (seat === screen.seat ? `${name} (you)` : name);
    $("whose").append(...screen.names.map((name, seat) => new Option(label(name, seat), seat)));
    whose = screen.seat ?? 0;
  }
  const wanted = sheetToMark(screen);
  if (wanted && (!last || wanted !== sheetToMark(last))) {
    whose = screen.seat;
    openTab(wanted);
  }
  if (last?.step !== screen.step) {
    $("menu").hidePopover();
    lookAt(whose);
    if (screen.news.length || screen.agenda || screen.standings || !screen.activeSheet) scrollTo(0, 0);
  }
  drawPanels(screen, send);
  drawSheet();
  if (screen.drawing && !last?.drawing) scrollToUnit();
}

function scrollToUnit() {
  const node = $("sheet").querySelector(".preview") ?? $("sheet").querySelector(".legal");
  node?.scrollIntoView({ block: "center", inline: "center" });
}

// The sheet on which there is something to do. A granted mark need not be on the active one.
const sheetToMark = ({ actions, activeSheet }) => actions.find((offer) => offer.spots.length)?.sheet ?? activeSheet;

function openTab(tab) {
  document.body.dataset.tab = tab;
  if (SHEETS.includes(tab)) sheet = tab;
  for (const button of $("tabs").children) button.ariaPressed = String(button.value === tab);
}

async function lookAt(seat) {
  $("whose").value = whose = seat;
  if (seat !== screen.seat) {
    const { step } = screen;
    const area = await get(`${link}/players/${seat}`);
    if (area.error) return showProblem(area);
    if (seat === whose && step === screen.step) other = area;
  }
  drawSheet();
}

function drawSheet() {
  const area = whose === screen.seat ? screen.own : other;
  if (!area) return;
  $("whose").value = whose;
  $("sheet").classList.toggle("own", area === screen.own);
  redraw($("sheet"), area.sheets[sheet], () => [picture(area.sheets[sheet])]);
  redraw($("cards"), area.cards, () => area.cards.map(picture));
  updateDrawing(screen);
}

// Requests go one after another, so that quick clicks count in their order. The stream brings the result.
function send(route, body) {
  $("menu").hidePopover();
  showProblem(null);
  sending = sending.then(async () => showProblem(await post(`${link}/${route}`, body)));
}

const place = () => send("play", { step: screen.step, action: takePlacement() });

// Ask which, when a spot can be marked or paid for in several ways.
function openMenu(offers, { clientX, clientY }) {
  const { step } = screen;
  const menu = $("menu");
  menu.replaceChildren(...offers.map(({ action, label }) => make("button", {
    onclick: () => send("play", { step, action }),
  }, action.pay ? icon(action.pay) : "", label)));
  menu.showPopover();
  menu.style.left = `${Math.max(8, Math.min(clientX, innerWidth - menu.offsetWidth - 8))}px`;
  menu.style.top = `${Math.max(8, Math.min(clientY + 12, innerHeight - menu.offsetHeight - 8))}px`;
}

$("sheet").onclick = async (event) => {
  const spot = event.target.closest(".spot");
  if (!spot || screen.seat === null) return;
  if (whose !== screen.seat) return showProblem({ error: `This sheet belongs to ${screen.names[whose]}` });
  showProblem(null);
  if (isTarget(spot)) return isPointedAt(spot) ? place() : pointAt(spot);
  const offers = screen.actions.filter((offer) => offer.spots.includes(spot.id));
  if (offers.length > 1) openMenu(offers, event);
  else if (offers.length) send("play", { step: screen.step, action: offers[0].action });
  else showProblem(await get(`${link}/why?${new URLSearchParams({ sheet, spot: spot.dataset.spot })}`));
};
$("sheet").onpointermove = (event) => {
  const spot = event.target.closest(".own .spot");
  if (event.pointerType === "mouse" && spot && isTarget(spot) && !isPointedAt(spot)) pointAt(spot);
};
$("place").onclick = place;
$("zoom").onclick = () => {
  $("zoom").ariaPressed = String($("zoom").ariaPressed !== "true");
  scrollToUnit();
};
$("problem").onclick = () => showProblem(null);
$("whose").onchange = () => {
  openTab(sheet);
  lookAt(Number($("whose").value));
};

const TAB_ICONS = { table: "mecatol", log: "speaker" };
$("tabs").append(...[...SHEETS, "table", "log"].map((tab) => make("button", {
  value: tab,
  onclick: () => {
    openTab(tab);
    if (!screen) return;
    showProblem(null);
    drawSheet();
  },
}, icon(TAB_ICONS[tab] ?? tab), capital(tab))));
openTab(sheet);

listen(`${link}/live`, {
  onScreen,
  onOffline: () => ($("offline").hidden = false),
  onGone: async () => {
    $("prompt").textContent = "No game here";
    showProblem(await get(`${link}/screen`));
  },
});

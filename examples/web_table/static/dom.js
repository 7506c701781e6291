// Helpers that build the page. Text is always inserted as text nodes, so a player's name cannot become markup.

import { say } from "./words.js";

export const $ = (id) => document.getElementById(id);

// The game's screen is replaced whenever another seat takes it, so its handlers are set on the document.
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => event.target.closest?.(selector) && handle(event));
}

// An element. `data` fills its dataset, lists of children are flattened, and empty children are left out.
export function make(tag, { data, ...properties } = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.dataset, data);
  element.append(...present(children));
  return element;
}

const present = (children) => [children].flat(Infinity).filter((child) => child || child === 0);

export const button = (label, onclick, properties) => make("button", { type: "button", onclick, ...properties }, label);
export const list = (items, properties) => items.length > 0 && make("ul", properties, items.map((item) => make("li", {}, item)));
export const fill = (element, ...children) => element.replaceChildren(...present(children));

// This uses aria-disabled, because a button with the `disabled` attribute loses the keyboard's focus.
export const enable = (element, isEnabled) => (element.ariaDisabled = String(!isEnabled));

// Redraw an element only if its data has changed, so that an update never swallows a click. If it had the
// keyboard's focus, that goes to the same thing in the new drawing, or else to the prompt.
const drawnFrom = new WeakMap();
export function redraw(element, data, children) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  const focused = element.contains(document.activeElement) && element !== document.activeElement && nameOf(document.activeElement);
  fill(element, children());
  if (focused === false) return;
  const same = [...element.querySelectorAll("button, a, [tabindex]")].find((each) => nameOf(each) === focused);
  (same ?? $("prompt")).focus({ preventScroll: true });
}

// A name by which a control can be found again after a redraw.
export const nameOf = (control) => control.id || control.dataset.icon || control.ariaLabel || control.textContent;

export function showBanner(key) {
  $("banner").textContent = key ? say(`banner.${key}`) : "";
}

export function showDialog(title, ...content) {
  const dialog = $("dialog");
  const close = button("×", () => dialog.close(), { ariaLabel: say("close"), className: "close" });
  fill(dialog, close, make("h2", { id: "dialog-title" }, title), content);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

// Ask before something that cannot be taken back. The safe answer has the focus.
export function confirmFirst({ title, text, yes, no }, act) {
  const answer = (label, then, properties) => button(label, () => {
    $("dialog").close();
    then?.();
  }, properties);
  const stay = answer(no, null, { className: "primary" });
  showDialog(title, make("p", {}, text), make("div", { className: "answers" }, stay, answer(yes, act, { id: "confirm" })));
  stay.focus();
}

export const ruleLink = (rule) => rule && make("a", { href: `#rule-${rule}`, data: { rule } }, say("rule"));

// An answer's error in the page's language, with a link to its rule if it has one.
export function problemWords({ error, cause, rule }) {
  if (rule) return [error.replace(` (${rule.id})`, ""), " ", ruleLink(rule.id)];
  return say(`problem.${cause ?? "request"}`, { error });
}

// Show an answer's error, or clear the last one if it has none. Gives whether it has one.
export function showProblem(answer) {
  const close = button("×", () => showProblem(null), { ariaLabel: say("close"), className: "close" });
  fill($("problem"), answer?.error && [close, problemWords(answer)]);
  return Boolean(answer?.error);
}

// Small tools for the page. Names only ever become text nodes.

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const icon = (word) => make("img", { src: `/icons/${word}.svg`, alt: "" });

// The library's pictures are the only markup that comes from the server, and it escapes their text.
export function picture(svg) {
  return make("template", { innerHTML: svg }).content;
}

// Redraw an element only if its data has changed, so that an update never swallows a click.
const drawnFrom = new WeakMap();
export function redraw(element, data, children) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  element.replaceChildren(...children());
}

// Show an error of the server's, with its rule if it has one. Nothing hides the last one.
export function showProblem(problem) {
  const { error, rule } = problem ?? {};
  $("problem").hidden = !error;
  $("problem").replaceChildren(make("strong", {}, (rule ? error.replace(` (${rule.id})`, "") : error) ?? ""));
  if (rule) $("problem").append(make("p", {}, make("code", {}, rule.id), " ", rule.text));
}

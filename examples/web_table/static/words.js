// The page's own words. Those of the game come from the library, already in the same language.

import { recall, remember } from "./kept.js";

const LANGUAGES = { en: "English", fr: "Français" };

const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
export const language = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
const words = await (await fetch(new URL(`words/${language}.json`, import.meta.url))).json();
const plurals = new Intl.PluralRules(language);

// The sentence with a key. One that depends on `values.count` is written as {"one": ..., "other": ...}.
export function say(key, values = {}) {
  const sentence = words[key][plurals.select(values.count)] ?? words[key].other ?? words[key];
  return sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const listed = (items) => new Intl.ListFormat(language).format(items);
export const decimal = (number) => number.toLocaleString(language, { maximumFractionDigits: 1 });
export const signed = (number) => number.toLocaleString(language, { maximumFractionDigits: 1, signDisplay: "exceptZero" });

document.documentElement.lang = language;
for (const element of document.querySelectorAll("[data-words]")) element.textContent = say(element.dataset.words);
for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.dataset.label);
for (const button of document.querySelectorAll("button[data-label]")) button.title = button.ariaLabel;

const chooser = document.getElementById("language");
chooser.append(...Object.entries(LANGUAGES).map(([code, name]) => Object.assign(new Option(name, code), { lang: code })));
chooser.value = language;
chooser.onchange = () => {
  remember("language", chooser.value);
  location.reload();
};

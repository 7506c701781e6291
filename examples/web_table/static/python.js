// Calls local.py in the worker. Python starts at once, so that it is ready when the start page has been read.

import { language } from "./words.js";

const worker = new Worker(new URL(`worker.js?language=${language}`, import.meta.url), { type: "module" });
const waiting = []; // The worker answers calls in their order.
let failure = null;

worker.onmessage = ({ data }) => waiting.shift()(JSON.parse(data));
worker.onerror = ({ message }) => {
  failure = { error: message ?? "worker.js", cause: "loading" };
  for (const resolve of waiting.splice(0)) resolve(failure);
};

export async function call(method, values = {}) {
  worker.postMessage([method, JSON.stringify(values)]);
  return failure ?? new Promise((resolve) => waiting.push(resolve));
}

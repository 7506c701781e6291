// What this browser remembers: the language, and each game's links or save.

const PREFIX = "twinscribe.";
const unsaved = new Map(); // For this visit only, where the browser refuses to store something.

export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

// Whether the browser has stored it.
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

export const isUnsaved = (key) => unsaved.has(key);

export function forget(key) {
  if (!unsaved.delete(key)) localStorage.removeItem(PREFIX + key);
}

// Everything whose key starts so, newest first.
export function recallAll(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is switched off.
  }
  return [...keys].filter((key) => key.startsWith(start)).map(recall).filter(Boolean).sort((a, b) => b.started - a.started);
}

export function onChangeElsewhere(key, react) {
  addEventListener("storage", (event) => event.key === PREFIX + key && event.newValue && react());
}

// Whether the browser promises to keep what is stored. Without that, Safari deletes it after seven days with no visit.
export async function isStorageSafe({ mayAsk } = {}) {
  return Boolean(await (mayAsk ? navigator.storage?.persist?.() : navigator.storage?.persisted?.()));
}

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Applies what changes.py found to have changed. The old value is left as it is.

export function applyChanges(old, changes) {
  if ("keys" in changes) {
    const changed = Object.entries(changes.keys).map(([key, each]) => [key, applyChanges(old[key], each)]);
    return { ...old, ...Object.fromEntries(changed) };
  }
  if ("keep" in changes) return [...old.slice(0, changes.keep), ...changes.add];
  if ("lines" in changes) {
    const lines = old.split("\n");
    return changes.lines.flatMap((part) => (Array.isArray(part) ? lines.slice(...part) : part)).join("\n");
  }
  return changes.is;
}

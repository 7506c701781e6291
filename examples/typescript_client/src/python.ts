// Starts Python inside Node, with twinscribe's wheel and its dependencies.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadPyodide, type PyodideAPI } from "pyodide";

const WHEELS = new URL("../wheels/", import.meta.url);

export async function startPython(): Promise<PyodideAPI> {
  const wheels = existsSync(WHEELS) ? readdirSync(WHEELS).filter((name) => name.endsWith(".whl")) : [];
  if (wheels.length === 0) {
    throw new Error("No wheels. Run: python -m examples.pyodide_files examples/typescript_client/wheels");
  }
  const python = await loadPyodide();
  for (const wheel of wheels) python.unpackArchive(new Uint8Array(readFileSync(new URL(wheel, WHEELS))), "wheel");
  return python;
}

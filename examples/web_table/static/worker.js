// Runs the real wheel and local.py under Pyodide, off the page's thread. Every file comes from ../python/.

import { loadPyodide } from "../python/pyodide.mjs";

const folder = new URL("../python/", import.meta.url);

async function download(name) {
  const response = await fetch(new URL(name, folder));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response;
}

async function startTable() {
  const { wheels, pack } = await (await download("contents.json")).json();
  const archives = ["table.zip", ...wheels].map(async (name) => (await download(name)).arrayBuffer());
  const [python, table, ...packages] = await Promise.all([loadPyodide({ indexURL: folder.href }), ...archives]);
  python.unpackArchive(table, "zip");
  for (const wheel of packages) python.unpackArchive(wheel, "wheel");
  const ts = python.pyimport("twinscribe");
  const language = new URL(import.meta.url).searchParams.get("language");
  return python.pyimport("web_table.local").LocalTable(pack ? ts.load_pack(pack) : ts.standard_pack(), language);
}

// If its WebAssembly fails to download or to compile, Pyodide only logs a warning, and never returns.
const wasmFailure = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...values) => {
    const result = instantiate(...values);
    result.catch(reject);
    return result;
  };
});

const starting = Promise.race([startTable(), wasmFailure]);

onmessage = async ({ data: [method, values] }) => {
  let table = null;
  try {
    table = await starting;
    postMessage(table.answer(method, values));
  } catch (error) {
    postMessage(JSON.stringify({ error: String(error.message ?? error), cause: table ? "python" : "loading" }));
  }
};

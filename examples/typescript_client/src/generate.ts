// Writes display.d.ts, the types of the display data, from the wheel's own JSON Schema.

import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { startPython } from "./python.js";

const python = await startPython();
const schema = JSON.parse(python.runPython("import json, twinscribe.display as d; json.dumps(d.schema())"));
// Without `additionalProperties`, reading a key that the schema lacks is a type error.
const types = await compile(schema, "Display", { additionalProperties: false });
writeFileSync(new URL("display.d.ts", import.meta.url), types);

// Check the layout of src: the order of its layers, and the one way to the back end.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** A layer imports only from itself and from those after it. */
const LAYERS = ["app", "features", "games", "ui", "messages", "net"];
const IMPORT = /\b(?:from|import|require)\s*\(?["`](\.[^"`]*)/g;
const NETWORK = /\bfetch\(|\b(?:WebSocket|EventSource|XMLHttpRequest|sendBeacon)\b/;

function* faultsOfCode(file, text) {
  const [layer, folder] = file.split("/");
  if (layer !== "net" && NETWORK.test(text)) yield "only net/ may use the network";
  for (const [, path] of text.matchAll(IMPORT)) {
    const [toLayer, toFolder, ...inside] = posix.join(file, "..", path).split("/");
    if (LAYERS.slice(0, LAYERS.indexOf(layer)).includes(toLayer))
      yield `"${path}" is in a layer above`;
    if (layer === "features" && toLayer === layer && toFolder !== folder && inside.length)
      yield `"${path}" is inside another feature; import its index.ts`;
  }
}

for (const name of readdirSync("src", { recursive: true })) {
  const file = name.replaceAll("\\", "/");
  if (!/\.(tsx?|js)$/.test(file) || file.endsWith(".d.ts")) continue;
  const faults = LAYERS.includes(file.split("/")[0])
    ? faultsOfCode(file, readFileSync(`src/${file}`, "utf8"))
    : ["it is in no layer"];
  for (const fault of faults) {
    console.error(`src/${file}: ${fault}`);
    process.exitCode = 1;
  }
}

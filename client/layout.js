// Check the layout of src: the order of its layers, the one way to the back end, and styles' scopes.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** A layer imports only from itself and from those after it. */
const LAYERS = ["app", "features", "games", "ui", "messages", "net"];
const IMPORT = /\b(?:from|import|require)\s*\(?["`](\.[^"`]*)/g;
const NETWORK = /\bfetch\(|\b(?:WebSocket|EventSource|XMLHttpRequest|sendBeacon)\b/;
/** This finds the value of a `class` or a `look`, with braces up to three deep. */
const CLASSES = /\b(?:class=|look=|className: )("[^"]*"|{(?:[^{}]|{(?:[^{}]|{[^{}]*})*})*})/g;

const sources = new Map(
  readdirSync("src", { recursive: true })
    .filter((name) => /\.(tsx?|js|css)$/.test(name) && !name.endsWith(".d.ts"))
    .map((name) => [name.replaceAll("\\", "/"), readFileSync(`src/${name}`, "utf8")]),
);

/** For each `.class` and each element, these are the files that put it on the page. */
const writers = new Map();
for (const [file, text] of sources) {
  const names = text.match(/(?<=<)[a-z]\w*(?=[\s>])/g) ?? [];
  for (const [, value] of text.matchAll(CLASSES)) {
    const literals = value.match(/"[^"]*"|`[^`$]*|(?<=})[^`$"{}]*(?=[`$])|\w+: /g) ?? [];
    for (const word of literals.join(" ").match(/[a-z][\w-]*/g) ?? []) names.push(`.${word}`);
  }
  for (const name of names) writers.set(name, [...(writers.get(name) ?? []), file]);
}

function* faultsOfImports(file, text) {
  const [layer, folder] = file.split("/");
  if (!LAYERS.includes(layer)) yield "it is in no layer";
  if (layer !== "net" && NETWORK.test(text)) yield "only net/ may use the network";
  for (const [, path] of text.matchAll(IMPORT)) {
    const [toLayer, toFolder, ...inside] = posix.join(file, "..", path).split("/");
    if (LAYERS.slice(0, LAYERS.indexOf(layer)).includes(toLayer))
      yield `"${path}" is in a layer above`;
    if (layer === "features" && toLayer === layer && toFolder !== folder && inside.length)
      yield `"${path}" is inside another feature; import its index.ts`;
  }
}

/** A sheet belongs to the component of the same name, or else to its folder. */
function* faultsOfSheet(file, text) {
  const component = [".tsx", ".ts"].map((ending) => file.replace(".css", ending));
  const scope = component.find((name) => sources.has(name)) ?? `${posix.dirname(file)}/`;
  // A game's name is a class on all that lies on its cloth.
  const isOwn = (name) =>
    scope === `games/${name.slice(1)}/` || writers.get(name)?.every((by) => by.startsWith(scope));
  const hasOwn = (selector) => selector.match(/(?<![:\w-])[a-z]\w*|\.[\w-]+/g)?.some(isOwn);
  const rules = text.replace(/\/\*.*?\*\/|^@keyframes.*?^}/gms, "");
  for (const [, list] of rules.matchAll(/(?<=^|[{}])\s*([^\s@{}][^{}]*){/g)) {
    for (const selector of list.split(/,\n\s*/)) {
      const required = selector
        .replace(/:not\([^)]*\)|\[.*?]/g, "")
        .replace(/:is\(([^)]*)\)/g, (whole, any) => (any.split(",").every(hasOwn) ? whole : ""));
      if (!hasOwn(required)) yield `"${selector.trim()}" names nothing that only ${scope} draws`;
    }
  }
}

for (const [file, text] of sources) {
  const isScoped = file.endsWith(".css") && !file.startsWith("ui/styles/");
  for (const fault of [
    ...faultsOfImports(file, text),
    ...(isScoped ? faultsOfSheet(file, text) : []),
  ]) {
    console.error(`src/${file}: ${fault}`);
    process.exitCode = 1;
  }
}

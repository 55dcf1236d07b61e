// Reads a file from "Download my data", and cuts it into the parts that the server takes.
import type { ImportRequest } from "../../wire";

export const MAX_FILE_MEGABYTES = 100;
const LISTS = ["matches", "reviewed_deals", "puzzles", "pads"] as const;
const ITEMS_PER_PART = 200;
/** This leaves room below the 256 kB that a request may have. */
const BYTES_PER_PART = 200_000;

type Item = Record<string, unknown>;

export interface DataFile {
  name: string;
  parts: ImportRequest[];
}

const isObject = (value: unknown): value is Item => typeof value === "object" && value !== null;

/** A match's record is not imported. A result that a browser once reported may have no time. */
function result({ id, game, at, against, won, aided }: Item): Item {
  return { id, game, at: at ?? 0, against, won, aided };
}

function inParts(items: Item[]): Item[][] {
  const parts: Item[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = new TextEncoder().encode(JSON.stringify(item)).length;
    if (bytes + size > BYTES_PER_PART || parts.at(-1)?.length === ITEMS_PER_PART) {
      parts.push([]);
      bytes = 0;
    }
    parts.at(-1)?.push(item);
    bytes += size;
  }
  return parts;
}

/** Return null for any other file. The server checks the items themselves. */
export function readDataFile(text: string): DataFile | null {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return null;
  }
  if (!isObject(file) || !LISTS.some((list) => list in file)) return null;
  const parts: ImportRequest[] = [];
  for (const list of LISTS) {
    const items = file[list] ?? [];
    if (!Array.isArray(items) || !items.every(isObject)) return null;
    for (const part of inParts(list === "matches" ? items.map(result) : items))
      parts.push({ [list]: part });
  }
  return { name: typeof file.name === "string" ? file.name : "", parts };
}

// What the page and the site's two workers tell each other.

/** `kartentisch site` writes this into the page and into the service worker. */
export interface Manifest {
  version: string;
  info: { build: string };
  files: { name: string; size: number; digest: string }[];
  /** `info` is that of Pyodide's lock file. */
  pyodide: { folder: string; info: object };
  packs: Record<"tables" | "search", string[]>;
}

/** A worker's first message. Its port leads to the other worker. */
export interface Start {
  type: "start";
  manifest: Manifest;
  /** The browser stores nothing more, so every change is refused and all can still be read. */
  isReadOnly?: boolean;
}

/** Its port gets a `Piece` for each part of the answer, and then null. */
export interface Request {
  type: "request";
  path: string;
  authorization: string;
  body: Uint8Array;
}

export interface Piece {
  status: number;
  text: string;
}

/** Texts go both ways on its port. The page ends with an empty one, and the worker with `Closed`. */
export interface Connect {
  type: "connect";
}

export interface Closed {
  code: string;
}

export type Trouble = "other-tab" | "cannot-store" | "not-downloaded" | "crashed";

/** After a trouble, a worker says nothing more, and the page ends it. */
export type Report = "ready" | Trouble;

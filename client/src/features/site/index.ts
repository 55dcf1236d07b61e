import type parts from "./parts";

/** This is what only the static site shows. The server's bundle leaves it out. */
export const site = SITE ? require<typeof parts>("./parts").default : undefined;

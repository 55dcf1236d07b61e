// These are what esbuild adds to TypeScript's imports.

/** A path with a placeholder bundles every file that matches it. */
declare function require<T>(path: string): { default: T };

declare module "*.css";

/** This is true in the bundle of the static site, whose back end runs in the browser. */
declare const SITE: boolean;

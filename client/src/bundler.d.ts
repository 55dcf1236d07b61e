// These are what esbuild adds to TypeScript's imports.

/** A path with a placeholder bundles every file that matches it. */
declare function require<T>(path: string): { default: T };

declare module "*.css";

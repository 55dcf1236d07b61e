// Every text of the page comes from `t`, the message catalogue of the chosen language.
import { computed, effect } from "@preact/signals";
import { preference } from "../app/storage/preferences";
import type { Catalogue } from "./catalogue";
import english from "./en";

// build.js lists the catalogues' folders, and esbuild bundles all that match the pattern below.
declare const LANGUAGES: string[];
declare function require(path: string): { default: Catalogue };

export const catalogues = new Map(
  LANGUAGES.map((tag) => [tag, require(`./${tag}/index.ts`).default]),
);

const preferred = navigator.languages
  .flatMap((tag) => [tag, tag.replace(/-.*/, "").toLowerCase()])
  .find((tag) => catalogues.has(tag));

export const language = preference("language", preferred ?? "en");
const current = computed(() => catalogues.get(language.value) ?? english);

effect(() => {
  document.documentElement.lang = language.value;
});

/** A component that reads a text from here is drawn again when the language changes. */
export const t = new Proxy(english, {
  get: (_, section: keyof Catalogue) => current.value[section],
});

/** Find the message for a code that the server has sent, if the catalogue has one. */
export function lookUp<T>(messages: Record<string, T>, code: string): T | undefined {
  return Object.hasOwn(messages, code) ? messages[code] : undefined;
}

export function levelName(level: string): string {
  return lookUp(t.options.levels, level) ?? level;
}

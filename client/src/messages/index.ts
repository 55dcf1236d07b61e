// Every text of the page comes from `t`, the message catalogue of the chosen language.
import { computed, effect } from "@preact/signals";
import { preference } from "../net/preferences";
import type { Catalogue } from "./catalogue";

// build.js lists the catalogues' folders, and esbuild bundles all that match the pattern below.
declare const LANGUAGES: string[];

export const catalogues = new Map(
  LANGUAGES.map((tag) => [tag, require<Catalogue>(`./${tag}/index.ts`).default]),
);

const preferred = navigator.languages
  .flatMap((tag) => [tag, tag.replace(/-.*/, "").toLowerCase()])
  .find((tag) => catalogues.has(tag));

export const language = preference("language", preferred ?? "en");
const current = computed(() => (catalogues.has(language.value) ? language.value : "en"));

/** Dates and numbers follow the browser's region, if it has one for the chosen language. */
export const locale = computed(
  () => navigator.languages.find((tag) => tag.startsWith(`${language.value}-`)) ?? language.value,
);

effect(() => {
  document.documentElement.lang = language.value;
});

/**
 * Return texts that follow the chosen language, from a function that gives a language's module.
 * A component that reads one of them is drawn again when the language changes.
 */
export function screenTexts<T extends object>(moduleOf: (tag: string) => { default: T }): T {
  const texts = computed(() => moduleOf(current.value).default);
  return new Proxy({} as T, { get: (_, name) => texts.value[name as keyof T] });
}

export const t = screenTexts((tag) => ({ default: catalogues.get(tag) as Catalogue }));

/** Find the message for a code that the server has sent, if the catalogue has one. */
export function lookUp<T>(messages: Record<string, T>, code: string): T | undefined {
  return Object.hasOwn(messages, code) ? messages[code] : undefined;
}

export function levelName(level: string): string {
  return lookUp(t.options.levels, level) ?? level;
}

import { effect, type Signal, signal } from "@preact/signals";
import { load, save } from "./storage";

/** A signal that survives a reload. The default is not stored, so that it may change. */
export function preference<T>(key: string, usual: T): Signal<T> {
  const value = signal(load<T>(key) ?? usual);
  let first = true;
  effect(() => {
    const chosen = value.value;
    if (!first) save(key, chosen);
    first = false;
  });
  return value;
}

/** Milliseconds between the others' moves. */
export const PACES = { slow: 1500, normal: 850, fast: 400, instant: 0 };

export const pace = preference<keyof typeof PACES>("pace", "normal");
export const playerName = preference("name", "");
export const sound = preference("sound", false);
export const vibration = preference("vibration", false);

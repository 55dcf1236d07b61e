import { effect, type Signal, signal } from "@preact/signals";
import { load, save, watch } from "./storage";

/** Return a signal that all tabs share and that survives a reload. The default is not stored. */
export function preference<T>(key: string, initial: T): Signal<T> {
  let stored = load<T>(key) ?? initial;
  const value = signal(stored);
  effect(() => {
    if (value.value !== stored) save(key, value.value ?? undefined);
    stored = value.value;
  });
  watch(key, () => {
    stored = load<T>(key) ?? initial;
    value.value = stored;
  });
  return value;
}

/** Each pace is the time between the other players' moves, in milliseconds. */
export const PACES = { slow: 1500, normal: 850, fast: 400, instant: 0 };

export const pace = preference<keyof typeof PACES>("pace", "normal");
export const sound = preference("sound", true);
export const vibration = preference("vibration", false);

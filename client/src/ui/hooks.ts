import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

/** Keep state that resets to `initial` whenever the key changes. */
export function useKeyedState<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const state = useMemo(() => signal(initial), [key]);
  return [
    state.value,
    (value) => {
      state.value = value;
    },
  ];
}

/** Count how often a value has arrived. As a key, it resets state then, and not when it goes. */
export function useArrivals(value: unknown): number {
  const count = useRef(0);
  return useMemo(() => (value ? ++count.current : count.current), [value]);
}

export function useForceUpdate(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/** Say whether a moment has passed, and render the component again when it does. */
export function useHasPassed(moment: number): boolean {
  const forceUpdate = useForceUpdate();
  useEffect(() => {
    const timer = setTimeout(forceUpdate, moment - Date.now() + 50);
    return () => clearTimeout(timer);
  }, [moment]);
  return Date.now() >= moment;
}

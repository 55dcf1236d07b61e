import { useEffect } from "preact/hooks";
import { locale } from "../../messages";
import type { Today } from "../../wire";

/** Return what this device's clock will show in so many seconds. */
export function timeIn(seconds: number): string {
  const minute = Math.round((Date.now() / 1000 + seconds) / 60);
  return new Date(minute * 60_000).toLocaleTimeString(locale.value, { timeStyle: "short" });
}

/** Reload when the day or an attempt ends. A sleeping phone stops timers, so waking does it too. */
export function useReloadOnNewDay(today: Today | null | undefined, reload: () => void) {
  useEffect(() => {
    if (!today) return;
    const seconds = Math.min(today.seconds_left, ...Object.values(today.seconds_to_finish));
    const timer = setTimeout(reload, seconds * 1000);
    const onWake = () => document.hidden || reload();
    document.addEventListener("visibilitychange", onWake);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onWake);
    };
  }, [today]);
}

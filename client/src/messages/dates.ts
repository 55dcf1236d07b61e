import { locale } from ".";

export function formatTime(seconds: number, timeStyle?: "short"): string {
  return new Date(seconds * 1000).toLocaleString(locale.value, {
    dateStyle: "medium",
    timeStyle,
  });
}

/** Format a day such as `2026-12-29`. Without a time it would be read as UTC, and could shift. */
export function formatDay(day: string): string {
  return formatTime(Date.parse(`${day}T12:00`) / 1000);
}

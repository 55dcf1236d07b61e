// The tab's title, a sound and a vibration notify a player who is looking elsewhere.
import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../messages";
import { vibration } from "../net/preferences";
import { playSound } from "./sounds";
import { toast } from "./Toast";

export const APP_NAME = "Kartentisch";
const title = signal(APP_NAME);
/** This is what was announced while the tab was hidden. */
const missed = signal("");

effect(() => {
  document.title = missed.value ? `● ${missed.value}` : title.value;
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden || !missed.value) return;
  toast(missed.value);
  missed.value = "";
});

export function chime() {
  if (vibration.value) navigator.vibrate?.(80);
  playSound("turn");
}

/** If the tab is hidden, chime and show the text in its title until the person returns. */
export function announceIfHidden(text: string) {
  if (!document.hidden) return;
  missed.value = text;
  chime();
}

export function announce(text: string) {
  toast(text);
  announceIfHidden(text);
}

export function useTitle(text: string, onTurn: boolean) {
  const shown = onTurn ? `● ${t.table.yourTurnInTitle} · ${text}` : text;
  useEffect(() => {
    if (onTurn) missed.value = "";
    title.value = shown;
    return () => {
      title.value = APP_NAME;
    };
  }, [shown]);
}

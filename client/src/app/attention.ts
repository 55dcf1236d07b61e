// The tab's title, a sound and a vibration notify a player who is looking elsewhere.
import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../messages";
import { toast } from "../ui/Toast";
import { sound, vibration } from "./storage/preferences";

export const APP_NAME = "Kartentisch";
const title = signal(APP_NAME);
/** This is what was announced while the tab was hidden. */
const missed = signal("");
let audio: AudioContext | undefined;

effect(() => {
  document.title = missed.value ? `● ${missed.value}` : title.value;
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden || !missed.value) return;
  toast(missed.value);
  missed.value = "";
});

// Browsers allow sound only once the person has touched the page.
addEventListener("click", () => {
  if (!sound.value) return;
  audio ??= new AudioContext();
  void audio.resume();
});

export function chime() {
  if (vibration.value) navigator.vibrate?.(80);
  if (!sound.value || !audio) return;
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(660, now).setValueAtTime(880, now + 0.09);
  volume.gain.setValueAtTime(0.12, now).exponentialRampToValueAtTime(0.001, now + 0.35);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.35);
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

/** Keep the screen on, where the browser can. */
export function useWakeLock() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

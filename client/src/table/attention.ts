// Tell somebody who is looking elsewhere that it is their turn.
import { useEffect } from "preact/hooks";
import { t } from "../state/language";
import { sound, vibration } from "../state/preferences";

let audio: AudioContext | undefined;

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

export function useTurnInTitle(title: string, onTurn: boolean) {
  const shown = onTurn ? `● ${t("Your turn", "Du bist dran")} · ${title}` : title;
  useEffect(() => {
    document.title = shown;
    return () => {
      document.title = "Kartentisch";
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

// The keys that make this browser a device of its players. One of them is in use.
import { batch, computed, signal } from "@preact/signals";
import { preference } from "./preferences";

export interface Device {
  key: string;
  /** These are the player's id and name, as the server last gave them. */
  player: string;
  name: string;
}

export const device = preference<Device | null>("device", null);
export const deviceKey = computed(() => device.value?.key);
/** The browser can switch back to these. */
export const otherKeys = preference<string[]>("other-keys", []);
/** This counts the times that the server has refused the key in use. */
export const signOuts = signal(0);

/** Go on as another player, or as nobody. The key that was in use is kept. */
export function switchTo(next: Device | null) {
  const keys = new Set([...otherKeys.peek(), device.peek()?.key ?? []].flat());
  batch(() => {
    otherKeys.value = [...keys].filter((key) => key !== next?.key);
    device.value = next;
  });
}

export function keepKey(key: string) {
  otherKeys.value = [...new Set([...otherKeys.peek(), key])];
}

/** Drop a key that is known to be void. */
export function forgetKey(key: string) {
  batch(() => {
    if (device.peek()?.key === key) device.value = null;
    otherKeys.value = otherKeys.peek().filter((other) => other !== key);
  });
}

/** The key is kept, since a server that was started on the wrong database refuses it too. */
export function noteSignedOut(key: string | undefined) {
  if (!key || key !== device.peek()?.key) return;
  switchTo(null);
  signOuts.value++;
}

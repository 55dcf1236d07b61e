// The player whose key is in use. A browser gets one when there is first something to keep.
import { computed, signal } from "@preact/signals";
import type { Profile } from "../wire";
import { get, post, randomHex } from "./api";
import { device, deviceKey, switchTo } from "./device";
import { deviceLabel } from "./label";
import { Loader, type Resource } from "./resource";

const loader = signal<Loader<Profile> | undefined>(undefined);
let registration: Promise<void> | undefined;
let arrival: (() => Promise<void>) | undefined;

/** This is undefined without a player, and until the server has answered. */
export const profile = computed(() => loader.value?.state.value.value);
/** This is empty while the player has no name. It is known without a network too. */
export const playerName = computed(() => device.value?.name ?? "");

/** The value is null if the browser has no player. */
export function profileResource(): Resource<Profile | null> {
  return { ...(loader.value?.state.value ?? { value: null }), reload: reloadProfile };
}

export async function reloadProfile() {
  await loader.peek()?.reload();
}

export function newKey(): string {
  return randomHex(48);
}

export function ownLabel(): string {
  return deviceLabel(navigator.userAgent);
}

async function loadProfile(key: string, abortSignal: AbortSignal): Promise<Profile> {
  const found = await get("player", {}, { key, abortSignal });
  const known = device.peek();
  if (known?.key === key && (known.player !== found.id || known.name !== found.name))
    device.value = { key, player: found.id, name: found.name };
  return found;
}

/** Keep `profile` up to date for as long as the page is open. */
export function followPlayer() {
  deviceKey.subscribe((key) => {
    loader.peek()?.stop();
    loader.value = key
      ? new Loader((abortSignal) => loadProfile(key, abortSignal), [{ topic: "player" }])
      : undefined;
    loader.peek()?.start();
  });
}

/** Make no player before this step has succeeded, since it may bring one. */
export function awaitPlayerFrom(step: () => Promise<void>) {
  arrival = step;
}

async function register() {
  await arrival?.();
  if (device.peek()) return;
  const key = newKey();
  const { id, name } = await post("player", { label: ownLabel() }, { key });
  // Another tab may have been quicker.
  if (!device.peek()) switchTo({ key, player: id, name });
}

/** Call this before a request that needs a player. */
export function ensurePlayer(): Promise<void> {
  registration ??= register().finally(() => {
    registration = undefined;
  });
  return registration;
}

export async function renamePlayer(name: string) {
  await ensurePlayer();
  await post("player/name", { name });
  await reloadProfile();
}

/** Make sure that there is a player, who takes a name that was typed only if they have none. */
export async function introduce(typed: string) {
  await ensurePlayer();
  if (typed.trim() && !playerName.peek()) await renamePlayer(typed);
}

// The second tap of a double tap must not work a control that the first has only just put there.
// A tap somewhere else, or on a control that was there already, always counts, however quick.

/** Two taps this close in time, in milliseconds, are a double tap. */
const DOUBLE_TAP = 500;
/** Nobody can see a new control and decide to tap it in less than this. */
const REACTION_TIME = 300;
/** A slow answer to a tap can still put a control under the finger this much later. */
const SLOWEST_ANSWER = 3000;
const SAME_SPOT = 20;
const CONTROLS = "button, a, label, summary, dialog";

interface Appearance {
  meaning: string;
  box: DOMRect;
}

interface Tap {
  x: number;
  y: number;
  time: number;
  byKey: boolean;
  /** These controls could be reached when the tap came. */
  controls: Map<Element, Appearance>;
  /** This is when a control that was not among them first appeared under the finger. */
  replacedAt?: number;
  /** The page changed at this time, and the change has not been looked at yet. */
  changedAt?: number;
}

let last: Tap | undefined;

/** A control means something else once its words change, or the `data-tap-scope` around it. */
function appearance(control: Element): Appearance {
  const scope = control.closest<HTMLElement>("[data-tap-scope]")?.dataset.tapScope;
  const words = control.matches("dialog") ? "" : (control.ariaLabel ?? control.textContent);
  return { meaning: `${scope} ${words}`, box: control.getBoundingClientRect() };
}

function isNew(control: Element, tap: Tap): boolean {
  const [before, now] = [tap.controls.get(control), appearance(control)];
  if (before?.meaning !== now.meaning) return true;
  return Math.hypot(before.box.x - now.box.x, before.box.y - now.box.y) > SAME_SPOT;
}

function isAtSameSpot(event: MouseEvent, control: Element, { x, y, byKey }: Tap): boolean {
  if (byKey || event.detail === 0) return byKey && event.detail === 0;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const covered = left <= x && x <= right && top <= y && y <= bottom;
  return covered || Math.hypot(event.clientX - x, event.clientY - y) <= SAME_SPOT;
}

function isTooSoon({ timeStamp }: MouseEvent, { time, replacedAt = -Infinity }: Tap): boolean {
  return timeStamp - time < DOUBLE_TAP || timeStamp - replacedAt < REACTION_TIME;
}

function onClick(event: MouseEvent) {
  const control = (event.target as Element).closest(CONTROLS);
  if (!control) return;
  lookUnderFinger();
  if (
    last &&
    isTooSoon(event, last) &&
    isAtSameSpot(event, control, last) &&
    isNew(control, last)
  ) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const dialog = control.closest("dialog");
  const reachable = [control, ...(dialog ?? document).querySelectorAll(CONTROLS)];
  last = {
    x: event.clientX,
    y: event.clientY,
    time: event.timeStamp,
    byKey: event.detail === 0,
    controls: new Map(reachable.map((each) => [each, appearance(each)])),
  };
}

function lookUnderFinger() {
  if (!last?.changedAt) return;
  const control = document.elementFromPoint(last.x, last.y)?.closest(CONTROLS);
  if (control && isNew(control, last)) last.replacedAt = last.changedAt;
  last.changedAt = undefined;
}

function onPageChange() {
  if (!last || last.byKey || last.replacedAt) return;
  if (performance.now() - last.time > SLOWEST_ANSWER) return;
  // Looking needs the new layout, so it waits until the change has been painted.
  if (!last.changedAt) requestAnimationFrame(() => setTimeout(lookUnderFinger));
  last.changedAt = performance.now();
}

export function ignoreDoubleTaps(root: HTMLElement) {
  addEventListener("click", onClick, true);
  addEventListener("keydown", (event) => {
    // Any other key between two presses of Enter or Space shows that the second is meant.
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    // A held Enter would press one button after another.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(onPageChange).observe(root, changes);
}

// When the focused element leaves the page, a browser drops the focus to <body>, and a keyboard
// or a screen reader has to start again from the top. This module gives it a better place.

/** Someone at a keyboard gets the first of these that exists. */
const NEXT_STEPS = [".hand [tabindex='0']", ".cover > .primary", ".actions .wide:not(.faint)"];

let keyboardInUse = false;
let hasHadFocus = false;

function restoreFocus() {
  const focus = document.activeElement;
  const lost = focus === document.body ? hasHadFocus : keyboardInUse && focus?.matches("main");
  if (!lost) return;
  const places = ["dialog[open] .dialog-body", ...(keyboardInUse ? NEXT_STEPS : []), "main"];
  const found = places.map((place) => document.querySelector<HTMLElement>(place)).find(Boolean);
  found?.focus({ preventScroll: true });
}

export function keepFocusOnPage(root: HTMLElement) {
  addEventListener("keydown", () => {
    keyboardInUse = true;
  });
  addEventListener("pointerdown", () => {
    keyboardInUse = false;
  });
  root.addEventListener("focusin", () => {
    hasHadFocus = true;
  });
  new MutationObserver(restoreFocus).observe(root, { subtree: true, childList: true });
}

// A browser that translates the page replaces text nodes with <font> elements, and Preact would
// go on updating the detached nodes. So the originals return for the length of each rendering.
// Afterwards a text that has not changed gets its translation back, before anything is painted.
import { options } from "preact";

const originals = new Map<Element, Text[]>();

function isTranslation(node: Node | null): node is Element {
  return node?.nodeName === "FONT" && node.isConnected;
}

function noteReplacements(records: MutationRecord[]) {
  for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    const texts = [...removedNodes].filter((node) => node instanceof Text);
    const font = [...addedNodes, previousSibling, nextSibling].find(isTranslation);
    if (font && texts.length) originals.set(font, [...(originals.get(font) ?? []), ...texts]);
  }
}

/** Put the original text nodes back, and return a function that undoes this where it still fits. */
function showOriginals(font: Element, texts: Text[]): () => void {
  const content = () => texts.map((text) => (text.isConnected ? text.data : null)).join("\n");
  font.replaceWith(...texts);
  const before = content();
  return () => {
    if (!texts[0]?.isConnected || content() !== before) return void originals.delete(font);
    texts[0].before(font);
    for (const text of texts) text.remove();
  };
}

export function allowBrowserTranslation(root: HTMLElement) {
  const observer = new MutationObserver(noteReplacements);
  observer.observe(root, { subtree: true, childList: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteReplacements(observer.takeRecords());
      const undos = [...originals].map(([font, texts]) => showOriginals(font, texts));
      render();
      for (const undo of undos) undo();
      observer.takeRecords();
    });
}

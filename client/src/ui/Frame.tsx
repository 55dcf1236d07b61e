import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { catalogues, language, t } from "../messages";
import { info } from "../net/info";
import { storageBlocked } from "../net/storage";

/** This holds what the player is told or asked, whichever page is open. */
export const NoticeSlot = createContext<ComponentChildren>(null);

function LanguageButtons() {
  const others = [...catalogues].filter(([tag]) => tag !== language.value);
  return (
    <div>
      {others.map(([tag, catalogue]) => (
        <button
          type="button"
          class="quiet"
          lang={tag}
          onClick={() => {
            language.value = tag;
          }}
        >
          {catalogue.language.name}
        </button>
      ))}
    </div>
  );
}

/** This surrounds every page but the table. */
export function Frame({ children, narrow }: { children: ComponentChildren; narrow?: boolean }) {
  return (
    <div class={narrow ? "frame narrow" : "frame"}>
      <header>
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" />
          Kartentisch
        </a>
        <LanguageButtons />
      </header>
      <main tabIndex={-1}>
        {storageBlocked.value && <p class="note warning">{t.common.storageBlocked}</p>}
        {useContext(NoticeSlot)}
        {children}
      </main>
      <footer>
        {info.value?.imprint_url && <a href={info.value.imprint_url}>{t.common.imprint}</a>}
        {info.value?.privacy_url && <a href={info.value.privacy_url}>{t.common.privacy}</a>}
      </footer>
    </div>
  );
}

/** A notice is a page with one sentence, and perhaps a button. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Frame narrow>
      <div class="notice">
        <h1 aria-live="polite">{text}</h1>
        {children}
      </div>
    </Frame>
  );
}

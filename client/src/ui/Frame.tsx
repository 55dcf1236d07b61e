import { type ComponentChildren, createContext, type FunctionComponent } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../messages";
import { info } from "../net/info";
import { storageBlocked } from "../net/storage";
import { Icon } from "./Icon";

/** This holds what the player is told or asked, whichever page is open. */
export const NoticeSlot = createContext<ComponentChildren>(null);

/** This is the dialog that the button in the header opens. */
export const MenuSlot = createContext<FunctionComponent<{ close(): void }>>(() => null);

/** This surrounds every page but the table. */
export function Frame({ children, narrow }: { children: ComponentChildren; narrow?: boolean }) {
  const Menu = useContext(MenuSlot);
  const [hasMenu, setHasMenu] = useState(false);
  return (
    <div class={narrow ? "frame narrow" : "frame"}>
      <header>
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" />
          Kartentisch
        </a>
        <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => setHasMenu(true)}>
          <Icon name="menu" />
          {t.menu.title}
        </button>
      </header>
      {hasMenu && <Menu close={() => setHasMenu(false)} />}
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

import type { ComponentChildren } from "preact";
import { info } from "../net/info";
import { language, t } from "../state/language";

/** Around every page but the table. */
export function Frame({ children, narrow }: { children: ComponentChildren; narrow?: boolean }) {
  const other = t("de", "en") as "de" | "en";
  return (
    <div class={narrow ? "frame narrow" : "frame"}>
      <header>
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" />
          Kartentisch
        </a>
        <button
          type="button"
          class="quiet"
          lang={other}
          onClick={() => {
            language.value = other;
          }}
        >
          {t("Deutsch", "English")}
        </button>
      </header>
      <main>{children}</main>
      <footer>
        {info.value?.imprint_url && (
          <a href={info.value.imprint_url}>{t("Imprint", "Impressum")}</a>
        )}
        {info.value?.privacy_url && (
          <a href={info.value.privacy_url}>{t("Privacy", "Datenschutz")}</a>
        )}
      </footer>
    </div>
  );
}

import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { sharedAddress } from "../net/info";
import { t } from "../state/language";
import { toast } from "./Toast";

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code", "QR-Code")}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** A link for another device, or what to do if none can reach this server. */
export function ShareLink({ path, label }: { path: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const address = sharedAddress();
  if (!address) {
    return (
      <p class="note">
        {t(
          "Only this computer can reach the server. For the home network, start it with ",
          "Nur dieser Computer erreicht den Server. Starte ihn fürs Heimnetz mit ",
        )}
        <code>./play --lan</code>
        {t("; for friends elsewhere, with a tunnel and ", ", für Freunde anderswo mit Tunnel und ")}
        <code>--public-url</code>.
      </p>
    );
  }
  const link = address + path;

  async function copy() {
    let copied = true;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Plain HTTP has no navigator.clipboard.
      field.current?.select();
      copied = document.execCommand("copy");
    }
    toast(
      copied
        ? t("Link copied.", "Link kopiert.")
        : t("Please copy the link by hand.", "Bitte kopiere den Link von Hand."),
    );
  }

  return (
    <div class="share">
      <QrCode text={link} />
      <input ref={field} readOnly aria-label={label} value={link} />
      <div class="buttons">
        <button type="button" onClick={copy}>
          {t("Copy link", "Link kopieren")}
        </button>
        {"share" in navigator && (
          <button type="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {t("Share", "Teilen")}
          </button>
        )}
      </div>
    </div>
  );
}

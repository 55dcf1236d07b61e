import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../messages";
import { sharedAddress } from "../net/info";
import { toast } from "./Toast";

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.share.qrCode}>
      <path d={squares.join("")} />
    </svg>
  );
}

interface Props {
  path: string;
  label: string;
  /** Show the link even if it works only on this computer. */
  evenIfLocal?: boolean;
}

/** Show a link for another device, or what to do if none can reach this server. */
export function ShareLink({ path, label, evenIfLocal }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const address = sharedAddress();
  if (!address) {
    return (
      <>
        {evenIfLocal && (
          <div class="share">
            <input readOnly aria-label={label} value={location.origin + location.pathname + path} />
          </div>
        )}
        <p class="note">
          {t.share.unreachable
            .split("`")
            .map((part, index) => (index % 2 ? <code>{part}</code> : part))}
        </p>
      </>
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
    toast(copied ? t.share.copied : t.share.copyByHand);
  }

  return (
    <div class="share">
      <QrCode text={link} />
      <input ref={field} readOnly aria-label={label} value={link} />
      <div class="buttons">
        <button type="button" onClick={copy}>
          {t.share.copy}
        </button>
        {"share" in navigator && (
          <button type="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {t.share.share}
          </button>
        )}
      </div>
    </div>
  );
}

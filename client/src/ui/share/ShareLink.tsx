import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../messages";
import { server, sharedAddress } from "../../net/info";
import { Copy } from "./Copy";

export function QrCode({ text }: { text: string }) {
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

function Command({ label, text }: { label: string; text: string }) {
  return (
    <>
      <b>{label}</b>
      <Copy label={label} text={text} action={t.share.copyCommand} done={t.share.commandCopied} />
    </>
  );
}

/** Tell the person at the server's own computer how to let other devices in. */
export function HowToShare() {
  const { share_command, lan_command, tunnel } = server();
  return (
    <>
      <p>{tunnel === "closed" ? t.share.tunnelClosed : t.share.unreachable}</p>
      <ol class="steps">
        <li>{t.share.stopServer}</li>
        <li>
          {share_command ? t.share.startAgain : t.share.addOption}
          <Command label={t.share.friendsAnywhere} text={share_command ?? "--share"} />
          <Command label={t.share.friendsAtHome} text={lan_command ?? "--lan"} />
        </li>
        <li>{t.share.comeBack}</li>
      </ol>
    </>
  );
}

/** Show a link for another device, or what to do if none can reach this server. */
export function ShareLink({ path, label, evenIfLocal }: Props) {
  const address = sharedAddress();
  const link = (address ?? location.origin + location.pathname) + path;
  const field = <Copy label={label} text={link} action={t.share.copy} done={t.share.copied} />;
  if (!address) return evenIfLocal ? field : <HowToShare />;
  return (
    <div class="share">
      <QrCode text={link} />
      <p>{t.share.scanOrSend}</p>
      {field}
      {"share" in navigator && (
        <button type="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
          {t.share.share}
        </button>
      )}
    </div>
  );
}

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../messages";
import { post } from "../../net/api";
import { sharedAddress } from "../../net/info";
import { ensurePlayer, profile } from "../../net/player";
import { useResource } from "../../net/resource";
import { Dialog } from "../../ui/Dialog";
import { useHasPassed } from "../../ui/hooks";
import { Loaded } from "../../ui/Loaded";
import { HowToShare, ShareLink } from "../../ui/share/ShareLink";
import { texts } from "./texts";

const LINK_MINUTES = 10;

/** A link that works only on this computer is still good for another browser there, or to keep. */
function Link({ code }: { code: string }) {
  return <ShareLink path={`#/sign-in/${code}`} label={texts.signInLink} evenIfLocal />;
}

async function newLink(to_keep: boolean) {
  await ensurePlayer();
  const { code } = await post("player/links", { to_keep });
  return { code, ends: Date.now() + LINK_MINUTES * 60_000 };
}

function ShortLink({ code, ends, renew }: { code: string; ends: number; renew(): void }) {
  if (!useHasPassed(ends)) return <Link code={code} />;
  return (
    <button type="button" class="primary" onClick={renew}>
      {texts.newLink}
    </button>
  );
}

/** This closes by itself once the other device has signed in. */
export function AddDeviceDialog({ close, keep }: { close(): void; keep(): void }) {
  const link = useResource(() => newLink(false), []);
  const count = profile.value?.devices.length;
  const before = useRef(count);
  before.current ??= count;
  useEffect(() => void ((count ?? 0) > (before.current ?? 0) && close()), [count]);
  return (
    <Dialog title={t.home.addDevice} close={close}>
      <p>{texts.aboutLink(LINK_MINUTES)}</p>
      <Loaded resource={link}>{(found) => <ShortLink {...found} renew={link.reload} />}</Loaded>
      {!sharedAddress() && <HowToShare />}
      <button type="button" class="quiet" onClick={keep}>
        {texts.keptLink}
      </button>
    </Dialog>
  );
}

function KeptLink() {
  const link = useResource(() => newLink(true), []);
  return <Loaded resource={link}>{({ code }) => <Link code={code} />}</Loaded>;
}

/** The server cannot show a link again, so a new one replaces it, but only if the player says so. */
export function KeptLinkDialog({ close }: { close(): void }) {
  const { has_kept_link, devices = [] } = profile.value ?? {};
  const hasOldBrowsers = devices.some((each) => each.is_shared_key);
  const [asks, setAsks] = useState(has_kept_link || hasOldBrowsers);
  return (
    <Dialog title={texts.signInLink} close={close}>
      <p>{texts.aboutKeptLink}</p>
      {asks ? (
        <>
          <p class="note">
            {texts.replacesKeptLink} {hasOldBrowsers && texts.signsOutOldBrowsers}
          </p>
          <div class="buttons">
            <button type="button" data-focus onClick={close}>
              {t.common.cancel}
            </button>
            <button type="button" class="primary" onClick={() => setAsks(false)}>
              {texts.newLink}
            </button>
          </div>
        </>
      ) : (
        <KeptLink />
      )}
    </Dialog>
  );
}

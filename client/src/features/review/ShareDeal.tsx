import { useState } from "preact/hooks";
import { perform } from "../../ui/actions";
import { Dialog } from "../../ui/Dialog";
import { ShareLink } from "../../ui/share/ShareLink";
import { SHARED, type Source } from "./sources";
import { texts } from "./texts";

/** A button that makes a link to this deal's review. The link holds the deal, and not its table. */
export function ShareDeal({ source, deal, seat }: { source: Source; deal: number; seat: number }) {
  const [code, setCode] = useState<string>();

  async function share() {
    const shared = await perform("share a deal", () => source.share(deal, seat));
    if (shared) setCode(shared.code);
  }

  return (
    <>
      <button type="button" onClick={share}>
        {texts.share}
      </button>
      {code && (
        <Dialog title={texts.share} close={() => setCode(undefined)}>
          <p>{texts.aboutSharing}</p>
          <ShareLink evenIfLocal path={`#/review/${SHARED}${code}/1/${seat}`} label={texts.link} />
        </Dialog>
      )}
    </>
  );
}

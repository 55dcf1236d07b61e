import { useState } from "preact/hooks";
import { offerImport } from "../features/player/offeredFile";
import { openRecordFile } from "../features/review";
import { t } from "../messages";
import { info } from "../net/info";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/fields";
import { LanguageChoice } from "../ui/LanguageChoice";
import { groupPath, LEARN_PATH } from "../ui/paths";
import { go } from "../ui/router";
import { TextForm } from "../ui/TextForm";

/** An app on the home screen has no address bar, and links from a messenger open elsewhere. */
function OpenLink({ close }: { close(): void }) {
  // Only the fragment counts, so a link still works after a tunnel's address has changed.
  const pages = SITE ? "daily|review" : "t|sign-in|player|daily|group|review";
  const pathIn = (link: string) => link.match(`#/(${pages})/[0-9a-z][\\w/-]*`)?.[0];

  function open(link: string) {
    close();
    go(pathIn(link) ?? "#/");
  }

  return (
    <Dialog title={t.home.openLink} close={close}>
      <TextForm
        label={t.home.pasteLink}
        action={t.home.open}
        check={(link) => Boolean(link) && !pathIn(link) && t.home.notALink}
        submit={open}
      />
    </Dialog>
  );
}

/** Every page but the table has this menu, even before the server has answered. */
export function AppMenu({ close }: { close(): void }) {
  const [asksLink, setAsksLink] = useState(false);
  if (asksLink) return <OpenLink close={close} />;

  async function openFile(file: File) {
    close();
    if (await offerImport(file)) go("#/player");
    else await openRecordFile(file);
  }

  const link = (path: string, label: string) => (
    <a class="button" href={path} onClick={close}>
      {label}
    </a>
  );
  return (
    <Dialog title={t.menu.title} close={close}>
      <div class="menu">
        {link(LEARN_PATH, t.home.course)}
        {info.value?.is_alone === false && link(groupPath("new"), t.group.found)}
        <button type="button" onClick={() => setAsksLink(true)}>
          {t.home.openLink}
        </button>
        <FileButton label={t.home.openFile} open={openFile} />
      </div>
      <LanguageChoice />
    </Dialog>
  );
}

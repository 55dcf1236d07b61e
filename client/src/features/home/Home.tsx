import { useState } from "preact/hooks";
import { go } from "../../app/router";
import { GAMES } from "../../games";
import { t } from "../../messages";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { TextForm } from "../../ui/TextForm";
import { openRecordFile } from "../review/sources";
import { GameCard } from "./GameCard";
import { Matches } from "./Matches";

/** An app on the home screen has no address bar, and links from a messenger open elsewhere. */
function OpenLink() {
  const [open, setOpen] = useState(false);
  // Only the fragment counts, so a link still works after a tunnel's address has changed.
  const pathIn = (link: string) => link.match(/#\/t\/[0-9a-z]\S*/)?.[0];
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t.home.openLink}
      </button>
      {open && (
        <Dialog title={t.home.openLink} close={() => setOpen(false)}>
          <TextForm
            label={t.home.pasteLink}
            action={t.home.open}
            check={(link) => Boolean(link) && !pathIn(link) && t.home.notALink}
            submit={(link) => go(pathIn(link) ?? "#/")}
          />
        </Dialog>
      )}
    </>
  );
}

function OpenRecord() {
  return (
    <label class="button file">
      {t.home.openRecord}
      <input
        type="file"
        onChange={({ currentTarget: field }) => {
          const file = field.files?.[0];
          if (file) void openRecordFile(file);
          // Clearing the field lets the same file be chosen again.
          field.value = "";
        }}
      />
    </label>
  );
}

export function Home() {
  return (
    <Frame>
      <hgroup class="greeting">
        <h1>{t.home.greeting}</h1>
        <p class="lead">{t.home.lead}</p>
      </hgroup>
      <div class="games">
        {GAMES.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <Matches />
      <div class="buttons centred">
        <OpenLink />
        <OpenRecord />
      </div>
    </Frame>
  );
}

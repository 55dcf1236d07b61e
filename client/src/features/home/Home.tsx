import { useState } from "preact/hooks";
import { go } from "../../app/router";
import { GAMES } from "../../games";
import { t } from "../../messages";
import { playerName } from "../../net/player";
import { Face } from "../../ui/art/Face";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { TextForm } from "../../ui/TextForm";
import { DailyCard } from "../daily/DailyCard";
import { GroupCards } from "../group/GroupCards";
import { groupPath } from "../group/link";
import { GroupPadLinks } from "../group/pad/GroupPadPage";
import { openRecordFile } from "../review/sources";
import { GameCard } from "./GameCard";
import { RunningMatches } from "./Matches";
import { useSettings } from "./settings";

/** An app on the home screen has no address bar, and links from a messenger open elsewhere. */
function OpenLink() {
  const [open, setOpen] = useState(false);
  // Only the fragment counts, so a link still works after a tunnel's address has changed.
  const pathIn = (link: string) => link.match(/#\/(t|player|daily|group)\/[0-9a-z][\w/-]*/)?.[0];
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
  const settings = useSettings(GAMES);
  return (
    <Frame>
      <div class="greeting">
        <hgroup>
          <h1>{t.home.greeting}</h1>
          <p class="lead">{t.home.lead}</p>
        </hgroup>
        <a class="button own-name" href="#/player" title={t.home.yourMatches}>
          <Face name={playerName.value} seat={0} />
          <bdi class="name">{playerName.value || t.common.yourName}</bdi>
          <Icon name="right" />
        </a>
      </div>
      <GroupPadLinks onlyUnsent />
      <RunningMatches />
      <GroupCards />
      <DailyCard />
      <div class="games">
        {settings.map((each) => (
          <GameCard key={each.game.name} {...each} />
        ))}
      </div>
      <div class="buttons centred">
        <a class="button" href="#/player">
          {t.home.yourMatches}
        </a>
        <a class="button" href="#/progress">
          {t.home.progress}
        </a>
        <a class="button" href={groupPath("new")}>
          {t.group.found}
        </a>
        <OpenLink />
        <OpenRecord />
      </div>
    </Frame>
  );
}

import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../../messages";
import { server } from "../../net/info";
import { outage } from "../../net/live";
import { playerName, profile } from "../../net/player";
import { Face } from "../../ui/art/Face";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { FileButton } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { groupPath } from "../../ui/paths";
import { go } from "../../ui/router";
import { TextForm } from "../../ui/TextForm";
import { DailyCard } from "../daily";
import { GroupCards } from "../group";
import { WaitingPads } from "../pad";
import { openRecordFile } from "../review";
import { site } from "../site";
import { GameCard } from "./GameCard";
import { RunningMatches } from "./Matches";
import { useSettings } from "./settings";

/** An app on the home screen has no address bar, and links from a messenger open elsewhere. */
function OpenLink() {
  const [open, setOpen] = useState(false);
  // Only the fragment counts, so a link still works after a tunnel's address has changed.
  const pages = server().is_alone ? "daily|review" : "t|sign-in|player|daily|group|review";
  const pathIn = (link: string) => link.match(`#/(${pages})/[0-9a-z][\\w/-]*`)?.[0];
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

/** With a tunnel, the owner's phone is a stranger until it has followed a link from this computer. */
function OwnersPhone() {
  const { tunnel, public_url } = server();
  const isAtServer = !public_url?.startsWith(location.origin);
  if (tunnel !== "open" || !isAtServer || !profile.value?.is_owner) return null;
  return (
    <a class="button" href="#/player/device">
      <Icon name="phone" />
      {t.home.ownersPhone}
    </a>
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
      {outage.value && (
        <p class="note" role="status">
          {t.home.offline}
        </p>
      )}
      <OwnersPhone />
      <WaitingPads />
      {site && <site.Starting />}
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
        {!server().is_alone && (
          <a class="button" href={groupPath("new")}>
            {t.group.found}
          </a>
        )}
        <OpenLink />
        <FileButton label={t.home.openRecord} open={openRecordFile} />
      </div>
      {site && <site.About />}
    </Frame>
  );
}

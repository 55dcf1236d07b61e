import { GAMES } from "../../games";
import { useSettings } from "../../games/setup/settings";
import { t } from "../../messages";
import { server } from "../../net/info";
import { outage } from "../../net/live";
import { playerName, profile } from "../../net/player";
import { Face } from "../../ui/art/Face";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { LinkRow } from "../../ui/LinkRow";
import { groupPath } from "../../ui/paths";
import { GroupCards } from "../group";
import { WaitingPads } from "../pad";
import { site } from "../site";
import { GameCard } from "./GameCard";
import { RunningMatches } from "./Matches";
import { Today } from "./Today";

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
        <a class="button own-name" href="#/player" title={t.home.yourPage}>
          <Face name={playerName.value} seat={0} />
          <bdi class="name">{playerName.value || t.home.yourPage}</bdi>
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
      <div class="games">
        {settings.map((each) => (
          <GameCard key={each.game.name} {...each} />
        ))}
      </div>
      <Today />
      {!server().is_alone && !profile.value?.groups.length && (
        <section class="matches">
          <ul>
            <LinkRow
              icon="people"
              title={t.group.club}
              about={t.group.aboutClub}
              to={groupPath("new")}
            />
          </ul>
        </section>
      )}
      {site && <site.About />}
    </Frame>
  );
}

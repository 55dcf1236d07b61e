// A private link brings a player to this browser, but only once its owner has agreed.
import { useState } from "preact/hooks";
import { go } from "../../app/router";
import { forgetPlayer, oldResults, player, startAfresh } from "../../app/storage/player";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { get } from "../../net/api";
import { hasCode } from "../../net/errors";
import { playerName } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Face } from "../../ui/art/Face";
import { Frame, Notice } from "../../ui/Frame";
import { Switch } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import type { Profile } from "../../wire";
import { listedTables } from "../home/Matches";
import { syncPlayer } from "./sync";
import { texts } from "./texts";

function Offer({ linkedKey, profile }: { linkedKey: string; profile: Profile }) {
  const [bringsMatches, setBringsMatches] = useState(true);
  const hasMatches = listedTables().length > 0 || oldResults().length > 0;
  const name = profile.name || t.common.guest;

  async function moveIn() {
    // The player who leaves this browser keeps all that was theirs, on the server.
    await syncPlayer();
    if (!bringsMatches || !hasMatches) forgetPlayer();
    startAfresh(linkedKey);
    if (profile.name) playerName.value = "";
    go("#/");
  }

  return (
    <Frame narrow>
      <section class="panel player">
        <div class="portrait cloth kalter-schlag">
          <Face name={profile.name} seat={0} />
          <h1>{texts.arrival(isolated(name))}</h1>
        </div>
        <p>{texts.aboutArrival}</p>
        {hasMatches && (
          <Switch label={texts.bringMatches} on={bringsMatches} set={setBringsMatches} />
        )}
        {player.value && <p class="note">{texts.replacesPlayer}</p>}
        <div class="buttons">
          <a class="button" href="#/">
            {t.common.cancel}
          </a>
          <button type="button" class="primary" onClick={() => perform("move in", moveIn)}>
            {texts.moveIn}
          </button>
        </div>
      </section>
    </Frame>
  );
}

export function Arrival({ linkedKey }: { linkedKey: string }) {
  const profile = useResource(() => get<Profile>("player", linkedKey), []);
  if (hasCode(profile.error, "no-such-player") || hasCode(profile.error, "player-deleted")) {
    return (
      <Notice text={texts.deadLink}>
        <p>{t.table.linkComplete}</p>
        <a class="button primary" href="#/">
          {t.common.toHomePage}
        </a>
      </Notice>
    );
  }
  return (
    <Loaded page resource={profile}>
      {(found) => <Offer linkedKey={linkedKey} profile={found} />}
    </Loaded>
  );
}

import { gameNamed } from "../../games";
import { GamePicture } from "../../games/parts/GamePicture";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { post } from "../../net/api";
import { hasCode } from "../../net/errors";
import { introduce, playerName, reloadProfile } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Frame, Notice } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { NameForm } from "../../ui/TextForm";
import type { Invitation } from "../../wire";
import { texts } from "./texts";

type Props = { id: string; code: string };

function Welcome({ id, code, invitation: { group, game } }: Props & { invitation: Invitation }) {
  const join = (name: string) =>
    perform("join", async () => {
      await introduce(name);
      await post("groups/{id}/join", { id, code, name });
      await reloadProfile();
    });
  return (
    <Frame narrow>
      <section class="panel group-head welcome">
        <GamePicture game={gameNamed(game)} about={texts.invited}>
          <h1 dir="auto">{group}</h1>
        </GamePicture>
        <p>{texts.welcome}</p>
        <NameForm
          label={t.common.yourName}
          action={texts.join}
          initial={playerName.value}
          submit={join}
        />
      </section>
    </Frame>
  );
}

export function Waiting({ group }: { group: string }) {
  return (
    <Notice text={texts.waitsForYou(isolated(group))}>
      <p>{texts.aboutWaiting}</p>
    </Notice>
  );
}

/** Somebody who is no member sees the group's name only if their link has a valid code. */
export function Join({ id, code = "" }: { id: string; code?: string }) {
  const invitation = useResource(
    async () => (code ? post("groups/{id}/invitation", { id, code }) : null),
    [],
  );
  const shutOut = (
    <Notice text={code ? texts.deadLink : texts.membersOnly}>
      <p>{texts.askForLink}</p>
      <a class="button primary" href="#/">
        {t.common.toHomePage}
      </a>
    </Notice>
  );
  if (!code || hasCode(invitation.error, "no-such-group")) return shutOut;
  return (
    <Loaded page resource={invitation}>
      {(found) => found && <Welcome id={id} code={code} invitation={found} />}
    </Loaded>
  );
}

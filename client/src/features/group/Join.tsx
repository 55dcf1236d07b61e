import { go, replacePath } from "../../app/router";
import { gameNamed } from "../../games";
import { GamePicture } from "../../games/shared/GamePicture";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { post } from "../../net/api";
import { hasCode } from "../../net/errors";
import { playerName } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Frame, Notice } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { NameForm } from "../../ui/TextForm";
import { toast } from "../../ui/Toast";
import type { Invitation } from "../../wire";
import { playerKey } from "../player/sync";
import { groupPath } from "./link";
import { texts } from "./texts";

interface Props {
  id: string;
  code?: string;
  onJoined(): Promise<void>;
}

function Welcome({ id, code, onJoined, invitation }: Props & { invitation: Invitation }) {
  const { group, game, member } = invitation;
  const join = (name: string) =>
    perform("join", async () => {
      await post(`groups/${id}/join`, { code, name }, await playerKey());
      playerName.value ||= name;
      await onJoined();
      if (member === null) return;
      // A personal link is used up now, and would be no good as a bookmark.
      replacePath(groupPath(id));
      go(groupPath(id));
    });
  return (
    <Frame narrow>
      <section class="panel group-head welcome">
        <GamePicture game={gameNamed(game)} about={texts.invited}>
          <h1 dir="auto">{group}</h1>
        </GamePicture>
        <p>{member ? texts.personalWelcome : texts.welcome}</p>
        {member ? (
          <button type="button" class="primary" onClick={() => join(member)}>
            {texts.iAm(isolated(member))}
          </button>
        ) : (
          <NameForm
            label={t.common.yourName}
            action={texts.join}
            initial={playerName.value}
            submit={join}
          />
        )}
        {!member && <p class="about">{texts.beenHereBefore}</p>}
      </section>
    </Frame>
  );
}

/** One device cannot be two members, so a personal link does nothing on that of a member. */
export async function explainPersonalLink(id: string, code?: string) {
  const found = await post<Invitation>(`groups/${id}/invitation`, { code }).catch(() => null);
  if (found?.member) toast(texts.alreadyMember(isolated(found.member)));
}

/** Somebody who is no member sees the group's name only if their link has a valid code. */
export function Join(props: Props) {
  const { id, code } = props;
  const invitation = useResource(
    async () => (code ? post<Invitation>(`groups/${id}/invitation`, { code }) : null),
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
      {(found) => found && <Welcome {...props} invitation={found} />}
    </Loaded>
  );
}

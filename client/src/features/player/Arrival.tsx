// A sign-in link makes this browser one of a player's devices. The player that it had is kept.
import { useMemo } from "preact/hooks";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { post } from "../../net/api";
import { device, forgetKey, keepKey, switchTo } from "../../net/device";
import { hasCode, isTemporary } from "../../net/errors";
import { newKey, ownLabel } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Face } from "../../ui/art/Face";
import { Frame, Notice } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { leaveFor } from "../../ui/router";
import { toast } from "../../ui/Toast";
import type { LinkTarget } from "../../wire";
import { otherPlayers } from "./others";
import { texts } from "./texts";
import "./style.css";

async function signIn(code: string, { player, name }: LinkTarget, new_key: string) {
  const before = device.peek();
  const known = (await otherPlayers()).find(({ profile }) => profile.id === player);
  const key = known?.key ?? before?.key;
  // If the answer gets lost, the link is used up, and the player's page then offers this key.
  keepKey(new_key);
  try {
    const found = await post("player/sign-in", { code, new_key, label: ownLabel() }, { key });
    if (!found.uses_new_key) forgetKey(new_key);
    const hasSwitched = Boolean(before && before.player !== found.player);
    leaveFor(hasSwitched ? "#/player" : "#/");
    const used = found.uses_new_key || !key ? new_key : key;
    if (used !== before?.key) switchTo({ key: used, player: found.player, name });
    return true;
  } catch (error) {
    if (!isTemporary(error)) forgetKey(new_key);
    throw error;
  }
}

/** Nothing is asked of the owner on their own computer, nor of somebody who is that player. */
function needsNoQuestion({ player, is_for_owner }: LinkTarget): boolean {
  const present = device.peek()?.player;
  return is_for_owner ? !present || !player || player === present : player === present;
}

function Offer({ target, accept }: { target: LinkTarget; accept(): void }) {
  const name = isolated(target.name || t.common.guest);
  return (
    <Frame narrow>
      <section class="panel player">
        <div class="portrait cloth kalter-schlag">
          <Face name={target.name} seat={0} />
          <h1>{texts.arrival(name)}</h1>
        </div>
        <p>{target.is_for_owner ? texts.aboutOwnersArrival : texts.aboutArrival}</p>
        {device.value && (
          <p class="note">{texts.keepsPlayer(isolated(device.value.name || t.common.guest))}</p>
        )}
        <div class="buttons">
          <button type="button" onClick={() => leaveFor("#/")}>
            {t.common.cancel}
          </button>
          <button type="button" class="primary" onClick={accept}>
            {texts.moveIn}
          </button>
        </div>
      </section>
    </Frame>
  );
}

export function Arrival({ code }: { code: string }) {
  const key = useMemo(newKey, []);
  const target = useResource(async () => {
    const found = await post("player/sign-in/target", { code });
    if (!needsNoQuestion(found)) return found;
    await signIn(code, found, key);
    if (!found.is_for_owner) toast(texts.signedInAlready);
  }, []);
  const isDead = hasCode(target.error, "dead-link");

  async function accept(found: LinkTarget) {
    if (!(await perform("sign in", () => signIn(code, found, key)))) void target.reload();
  }

  if (isDead) {
    return (
      <Notice text={t.problems.byCode["dead-link"]}>
        <p>{texts.aboutDeadLink}</p>
        <button type="button" class="primary" onClick={() => leaveFor("#/player")}>
          {t.common.ok}
        </button>
      </Notice>
    );
  }
  return (
    <Loaded page resource={target}>
      {(found) => found && <Offer target={found} accept={() => accept(found)} />}
    </Loaded>
  );
}

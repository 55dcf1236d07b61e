// Where the player is signed in, and who else is signed in here.

import { useState } from "preact/hooks";
import { t } from "../../messages";
import { formatTime } from "../../messages/dates";
import { isolated } from "../../messages/names";
import { post } from "../../net/api";
import { deviceKey, forgetKey, otherKeys } from "../../net/device";
import { adoptPads } from "../../net/pads/store";
import { reloadProfile } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { ConfirmButton, ConfirmDialog } from "../../ui/Dialog";
import { toast } from "../../ui/Toast";
import type { ListedDevice, Profile } from "../../wire";
import { leaveDevice } from "./data";
import { type OtherPlayer, otherPlayers, playAs } from "./others";
import { texts } from "./texts";

const labelOf = (each: ListedDevice) => (each.is_shared_key ? texts.oldBrowsers : each.label);
const nameOf = ({ name }: Profile) => isolated(name || t.common.guest);

function signOut(profile: Profile, id: string) {
  const request = () => post("player/devices/{id}/sign-out", { id });
  return perform(`sign out ${id}`, () =>
    id === profile.device ? leaveDevice(request, t.home.signedOut) : request().then(reloadProfile),
  );
}

export function Devices({ profile }: { profile: Profile }) {
  const isLast = profile.devices.every((each) => each.id === profile.device || each.is_shared_key);
  return (
    <ul class="player-rows">
      {profile.devices.map((each) => (
        <li key={each.id}>
          <span>
            <bdi>{labelOf(each)}</bdi>
            <small>
              {each.id === profile.device
                ? texts.thisDevice
                : texts.lastSeen(formatTime(each.seen_at, "short"))}
            </small>
          </span>
          <ConfirmButton
            question={texts.signOutQuestion(isolated(labelOf(each)))}
            warning={isLast && each.id === profile.device ? texts.lastDevice : texts.aboutSignOut}
            action={texts.signOut}
            confirm={() => signOut(profile, each.id)}
          />
        </li>
      ))}
    </ul>
  );
}

function MergeDialog(props: { profile: Profile; other: OtherPlayer; close(): void }) {
  const { profile, other, close } = props;
  const both = [profile, other.profile];
  const devices = both.flatMap((each) => each.devices);
  const elsewhere = devices.filter(({ id }) => !both.some((each) => each.device === id));

  async function merge() {
    await post("player/merge", { other_key: other.key, devices: devices.map(({ id }) => id) });
    adoptPads({ key: other.key, player: other.profile.id });
    forgetKey(other.key);
    toast(texts.merged);
  }

  const gaining = t.common.list([texts.thisBrowser, ...elsewhere.map(labelOf).map(isolated)]);
  return (
    <ConfirmDialog
      question={texts.mergeQuestion(nameOf(profile), nameOf(other.profile))}
      warning={texts.aboutMerge(nameOf(profile.name ? profile : other.profile), gaining)}
      action={texts.merge}
      confirm={() => perform("merge", merge)}
      close={close}
    />
  );
}

export function OtherPlayers({ profile }: { profile: Profile | null }) {
  const others = useResource(otherPlayers, [otherKeys.value.join(), deviceKey.value]);
  const [merging, setMerging] = useState<string>();
  const shown = others.value?.filter((each) => each.profile.id !== profile?.id) ?? [];
  const toMerge = shown.find(({ key }) => key === merging);
  if (!shown.length) return null;

  function askToMerge(key: string) {
    setMerging(key);
    // The dialog must name the devices that the other player has now.
    void others.reload();
  }

  return (
    <section class="panel" aria-label={texts.otherPlayers}>
      <h2>{texts.otherPlayers}</h2>
      {profile && <p>{texts.aboutOtherPlayers}</p>}
      <ul class="player-rows">
        {shown.map((other) => (
          <li key={other.key}>
            <span>{nameOf(other.profile)}</span>
            <div class="buttons">
              <button type="button" onClick={() => playAs(other)}>
                {texts.switchTo}
              </button>
              {profile && (
                <button type="button" onClick={() => askToMerge(other.key)}>
                  {texts.merge}
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {profile && toMerge && (
        <MergeDialog profile={profile} other={toMerge} close={() => setMerging(undefined)} />
      )}
    </section>
  );
}

import { useEffect, useState } from "preact/hooks";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { get } from "../../net/api";
import { device } from "../../net/device";
import { server } from "../../net/info";
import { playerName, profileResource, renamePlayer } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Face } from "../../ui/art/Face";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { into } from "../../ui/fields";
import { Shortcut } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { replacePath } from "../../ui/router";
import { NameForm } from "../../ui/TextForm";
import { MatchList, useMatches } from "../home";
import { Ratings } from "../practice";
import { Devices, OtherPlayers } from "./Devices";
import { deletePlayer, exportPlayer, importPlayer } from "./data";
import { MAX_FILE_MEGABYTES } from "./dataFile";
import { Friends } from "./Friends";
import { offeredFile } from "./offeredFile";
import { AddDeviceDialog, KeptLinkDialog } from "./SignInLink";
import { Statistics } from "./Statistics";
import { texts } from "./texts";
import "./style.css";

function Results() {
  const finished = useMatches(true);
  const wins = useResource(async () => (device.peek() ? get("player/wins", {}) : []), [], {
    topic: "matches",
  });
  const isEmpty = finished.value?.matches.length === 0 && wins.value?.length === 0;
  return (
    <>
      {isEmpty && <p class="note">{texts.nothingYet}</p>}
      <Friends />
      <Statistics wins={wins.value ?? []} />
      <MatchList title={texts.finished} matches={finished} />
    </>
  );
}

function Data({ isOwner }: { isOwner: boolean }) {
  const [outcome, setOutcome] = useState<string>();
  const offered = offeredFile.value;
  const [asksToDelete, setAsksToDelete] = useState(false);
  return (
    <section class="panel" aria-label={texts.data}>
      <h2>{texts.data}</h2>
      <p>{texts.about}</p>
      <p>{texts.aboutData(MAX_FILE_MEGABYTES)}</p>
      <div class="buttons">
        {device.value && <Shortcut icon="download" label={texts.export} to={exportPlayer} />}
        {device.value && (
          <Shortcut icon="erase" label={texts.delete} to={() => setAsksToDelete(true)} />
        )}
      </div>
      {offered && (
        <ConfirmDialog
          question={texts.importQuestion(isolated(offered.name || t.common.guest))}
          warning={texts.aboutImport}
          action={texts.import}
          confirm={async () => setOutcome(await importPlayer(offered))}
          close={() => into(offeredFile)(null)}
        />
      )}
      {outcome && (
        <Dialog title={texts.import} close={() => setOutcome(undefined)}>
          <p>{outcome}</p>
        </Dialog>
      )}
      {asksToDelete && (
        <ConfirmDialog
          question={texts.deleteQuestion}
          warning={`${texts.deleteWarning} ${isOwner ? texts.ownersDeleteWarning : ""}`}
          action={texts.delete}
          confirm={deletePlayer}
          close={() => setAsksToDelete(false)}
        />
      )}
    </section>
  );
}

/** With `addsDevice`, the page opens with the link for another device. */
export function PlayerPage({ addsDevice }: { addsDevice: boolean }) {
  const [resource, hasDevices] = [profileResource(), !server().is_alone];
  const [dialog, setDialog] = useState<"name" | "device" | "link" | null>(
    addsDevice && hasDevices ? "device" : null,
  );
  const close = () => setDialog(null);
  // A reload must not make another link.
  useEffect(() => replacePath("#/player"), []);
  const rename = (name: string) => perform("rename", () => renamePlayer(name).then(close));
  const profile = resource.value;
  return (
    <Frame narrow>
      <section class="panel player">
        <div class="portrait cloth kalter-schlag">
          <Face name={playerName.value} seat={0} />
          <h1>
            <bdi class="name">{playerName.value || t.common.guest}</bdi>
          </h1>
          <Shortcut icon="pencil" label={t.common.yourName} to={() => setDialog("name")} />
        </div>
        {profile?.claims[0] && <p class="small">{texts.ownCode(profile.claims[0].code)}</p>}
      </section>
      <Ratings />
      {profile !== undefined && <OtherPlayers profile={profile} />}
      <Results />
      {hasDevices && (
        <section class="panel" aria-label={texts.devices}>
          <h2>{texts.devices}</h2>
          {profile?.is_owner && <p>{texts.isOwner}</p>}
          <Loaded resource={resource}>{(found) => found && <Devices profile={found} />}</Loaded>
          <Shortcut icon="phone" label={t.home.addDevice} to={() => setDialog("device")} />
        </section>
      )}
      <Data isOwner={Boolean(profile?.is_owner)} />
      {dialog === "name" && (
        <Dialog title={t.home.giveName} close={close}>
          <NameForm
            label={t.common.yourName}
            action={t.common.save}
            initial={playerName.value}
            submit={rename}
          />
        </Dialog>
      )}
      {dialog === "device" && <AddDeviceDialog close={close} keep={() => setDialog("link")} />}
      {dialog === "link" && profile !== undefined && <KeptLinkDialog close={close} />}
    </Frame>
  );
}

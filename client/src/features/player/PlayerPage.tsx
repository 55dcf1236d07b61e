import { useState } from "preact/hooks";
import { player } from "../../app/storage/player";
import { t } from "../../messages";
import { sharedAddress } from "../../net/info";
import { playerName } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Face } from "../../ui/art/Face";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Icon, type IconName } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { HowToShare, ShareLink } from "../../ui/share/ShareLink";
import { NameForm } from "../../ui/TextForm";
import { isOpen, listedTables, MatchList, refreshMatches } from "../home/Matches";
import { Arrival } from "./Arrival";
import { deletePlayer, exportPlayer } from "./data";
import { Statistics } from "./Statistics";
import { playerKey, syncPlayer } from "./sync";
import { texts } from "./texts";
import "./style.css";

/** A link that works only on this computer is still worth keeping, or opening in another browser. */
function PrivateLink({ close }: { close(): void }) {
  const path = useResource(async () => `#/player/${await playerKey({ withMatches: true })}`, []);
  return (
    <Dialog title={t.share.otherDevice} close={close}>
      <p>{texts.linkWarning}</p>
      <Loaded resource={path}>
        {(found) => <ShareLink path={found} label={t.share.privateLink} evenIfLocal />}
      </Loaded>
      {!sharedAddress() && <HowToShare />}
    </Dialog>
  );
}

/** A result that has only now been seen here must reach the statistics too. */
async function refreshAll(): Promise<true> {
  await refreshMatches();
  await syncPlayer();
  return true;
}

function OwnPlayer() {
  const refreshed = useResource(refreshAll, []);
  const [dialog, setDialog] = useState<"name" | "link" | "delete" | null>(null);
  const close = () => setDialog(null);
  const finished = listedTables().filter((table) => !isOpen(table));
  const wins = player.value?.wins ?? [];

  function rename(name: string) {
    playerName.value = name;
    close();
    void perform(`rename ${name}`, syncPlayer);
  }

  const shortcut = (icon: IconName, label: string, act: () => void) => (
    <button type="button" onClick={act}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <Frame narrow>
      <section class="panel player">
        <div class="portrait cloth kalter-schlag">
          <Face name={playerName.value} seat={0} />
          <h1>
            <bdi class="name">{playerName.value || t.common.guest}</bdi>
          </h1>
          <button type="button" onClick={() => setDialog("name")}>
            <Icon name="pencil" />
            {t.common.yourName}
          </button>
        </div>
        <p>{texts.about}</p>
        <div class="shortcuts">
          {shortcut("phone", t.share.otherDevice, () => setDialog("link"))}
          {player.value && shortcut("download", texts.export, exportPlayer)}
          {player.value && shortcut("erase", texts.delete, () => setDialog("delete"))}
        </div>
      </section>
      <Loaded resource={refreshed}>
        {() => !finished.length && !wins.length && <p class="note">{texts.nothingYet}</p>}
      </Loaded>
      <Statistics wins={wins} />
      <MatchList title={texts.finished} open={false} onChange={() => refreshed.reload()} />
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
      {dialog === "link" && <PrivateLink close={close} />}
      {dialog === "delete" && (
        <ConfirmDialog
          question={texts.deleteQuestion}
          warning={texts.deleteWarning}
          action={texts.delete}
          confirm={deletePlayer}
          close={close}
        />
      )}
    </Frame>
  );
}

/** `linkedKey` comes from a private link, which may be this very player's. */
export function PlayerPage({ linkedKey }: { linkedKey?: string }) {
  const isOwn = !linkedKey || linkedKey === player.value?.key;
  return isOwn ? <OwnPlayer /> : <Arrival key={linkedKey} linkedKey={linkedKey} />;
}

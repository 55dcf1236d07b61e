import { useRef, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { RulesDialog } from "../../games/parts/RulesDialog";
import { Options, OptionsInWords, type TableSettings } from "../../games/setup/Options";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { server } from "../../net/info";
import { playerName } from "../../net/player";
import { save } from "../../net/storage";
import { useTitle } from "../../ui/attention";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Icon, Shortcut } from "../../ui/Icon";
import { groupPath, tablePath } from "../../ui/paths";
import { ShareLink } from "../../ui/share/ShareLink";
import { NameForm } from "../../ui/TextForm";
import type { TableProps } from "./connection";
import { HelpSwitches, People } from "./seating/People";

function TakeSeat({ table }: Pick<TableProps, "table">) {
  return (
    <NameForm
      label={t.common.yourName}
      action={t.lobby.takeSeat}
      initial={playerName.value}
      submit={(name) => table.join("seats", name)}
    />
  );
}

export function Lobby({ game, table, state }: TableProps & { game: Game }) {
  const [dialog, setDialog] = useState<"rules" | "another" | null>(null);
  const close = () => setDialog(null);
  const host = table.hostFeed.value;
  const [invites, setsUp] = [table.allows("invite"), table.allows("settings")];
  const seated = state.seat !== null;
  const free = state.seats.filter((seat) => !seat.name).length;
  useTitle(game.title, false);

  // A number field sends its value when Start takes the focus, so Start waits for that change.
  const changes = useRef<Promise<unknown>>(Promise.resolve());

  function change(changed: Partial<TableSettings>) {
    changes.current = changes.current.then(() => table.send("settings", changed, host));
    return changes.current;
  }

  const start = () => changes.current.then(() => table.send("start", {}, host));
  const settings = { seats: state.seats.length, rules: state.rules, bots: state.bots };
  const options = { game, value: settings, change };
  return (
    <Frame>
      <section class={`waiting-table cloth ${game.name}`}>
        <h1>{game.title}</h1>
        {!host && <p>{game.texts().pitch}</p>}
        <People table={table} state={state} />
        <div class="more">
          <a href={`#/learn/${game.name}`} onClick={() => save("invited", table.id)}>
            <Icon name="learn" />
            {t.home.learn}
          </a>
          <Shortcut icon="help" label={t.common.rules} to={() => setDialog("rules")} />
        </div>
      </section>
      {state.prepared && <p class="note">{t.lobby.prepared}</p>}
      <div class="lobby">
        {state.group && (
          <section class="panel">
            <p>{t.group.lobby}</p>
            <a class="button" href={groupPath(state.group)}>
              {t.group.back}
            </a>
          </section>
        )}
        {!seated && invites && (
          <section class="panel">
            {free ? <TakeSeat table={table} /> : <p>{t.lobby.full}</p>}
          </section>
        )}
        {seated && free > 0 && invites && (
          <section class="panel">
            {!server().is_alone && (
              <>
                <h2>{t.lobby.invite}</h2>
                <ShareLink path={tablePath(table.id)} label={t.share.invitation} />
              </>
            )}
            <button type="button" onClick={() => setDialog("another")}>
              {t.lobby.addPlayer}
            </button>
          </section>
        )}
        <section class="panel">
          <h2>{t.lobby.match}</h2>
          {setsUp ? <Options {...options} /> : <OptionsInWords game={game} value={settings} />}
          <HelpSwitches game={game} table={table} state={state} />
        </section>
      </div>
      {seated && (
        <div class="next-step">
          {host ? (
            <button type="button" class="primary" onClick={start}>
              {free ? t.lobby.startWithBots(free) : t.lobby.start}
            </button>
          ) : (
            <p>{t.lobby.waitingForStart(isolated(state.seats[state.host ?? -1]?.name ?? ""))}</p>
          )}
        </div>
      )}
      {dialog === "rules" && <RulesDialog game={game} rules={state.rules} close={close} />}
      {dialog === "another" && (
        <Dialog title={t.lobby.playerOnDevice} close={close}>
          <p>{t.lobby.coverExplained}</p>
          <NameForm
            label={t.common.name}
            action={t.lobby.add}
            submit={async (name) => (await table.join("seats", name, { guest: true })) && close()}
          />
        </Dialog>
      )}
    </Frame>
  );
}

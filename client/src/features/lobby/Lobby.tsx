import { useRef, useState } from "preact/hooks";
import { useTitle } from "../../app/attention";
import { tablePath } from "../../app/router";
import { playerName } from "../../app/storage/preferences";
import { save } from "../../app/storage/storage";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/shared/GamePicture";
import { RulesDialog } from "../../games/shared/RulesDialog";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/share/ShareLink";
import { NameForm } from "../../ui/TextForm";
import type { TableProps } from "../table/connection";
import { HelpSwitches, People } from "../table/seating/People";
import { PrivateLinkButton } from "../table/seating/PrivateLink";
import { LengthChoice, Options, type TableSettings } from "./Options";

function NextStep({ table, state, free, start }: TableProps & { free: number; start(): void }) {
  const host = table.hostSocket.value;
  if (host) {
    return (
      <button type="button" class="primary" onClick={start}>
        {free ? t.lobby.startWithBots(free) : t.lobby.start}
      </button>
    );
  }
  if (state.seat !== null) {
    return <p>{t.lobby.waitingForStart(isolated(state.seats[state.host ?? -1]?.name ?? ""))}</p>;
  }
  if (!free) return <p>{t.lobby.full}</p>;
  return (
    <NameForm
      label={t.common.yourName}
      action={t.lobby.takeSeat}
      initial={playerName.value}
      submit={async (name) => {
        if (await table.join("seats", name)) playerName.value = name;
      }}
    />
  );
}

export function Lobby({ game, table, state }: TableProps & { game: Game }) {
  const [dialog, setDialog] = useState<"rules" | "another" | null>(null);
  const close = () => setDialog(null);
  const host = table.hostSocket.value;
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
  const options = { game, value: settings, disabled: !host, change };
  const nextStep = <NextStep table={table} state={state} free={free} start={start} />;
  const invitation = seated && free > 0 && (
    <section class="panel">
      <h2>{t.lobby.invite}</h2>
      <ShareLink path={tablePath(table.id)} label={t.share.invitation} />
    </section>
  );
  return (
    <Frame>
      <section class="game panel">
        <GamePicture game={game}>
          <h1>{game.title}</h1>
        </GamePicture>
        <div class="more">
          <a href={`#/learn/${game.name}`} onClick={() => save("invited", table.id)}>
            <Icon name="learn" />
            {t.home.learn}
          </a>
          <button type="button" onClick={() => setDialog("rules")}>
            <Icon name="help" />
            {t.common.rules}
          </button>
        </div>
      </section>
      {state.prepared && <p class="note">{t.lobby.prepared}</p>}
      <div class="lobby">
        {host && invitation}
        <section class="panel">
          <h2>{t.lobby.atTable}</h2>
          {!host && nextStep}
          <People table={table} state={state} />
          {seated && free > 0 && (
            <button type="button" onClick={() => setDialog("another")}>
              {t.lobby.addPlayer}
            </button>
          )}
          {host && nextStep}
        </section>
        {!host && invitation}
        <section class="panel terms">
          <h2>{t.lobby.match}</h2>
          <LengthChoice {...options} />
          <Options {...options} />
          <HelpSwitches game={game} table={table} state={state} />
          {seated && <PrivateLinkButton table={table} label={t.share.otherDevice} />}
        </section>
      </div>
      {dialog === "rules" && <RulesDialog game={game} rules={state.rules} close={close} />}
      {dialog === "another" && (
        <Dialog title={t.lobby.playerOnDevice} close={close}>
          <p>{t.lobby.coverExplained}</p>
          <NameForm
            label={t.common.name}
            action={t.lobby.add}
            submit={async (name) => (await table.join("seats", name)) && close()}
          />
        </Dialog>
      )}
    </Frame>
  );
}

import { useState } from "preact/hooks";
import type { Game } from "../games/game";
import { tablePath } from "../router";
import { counted, isolated, t } from "../state/language";
import { playerName } from "../state/preferences";
import { save } from "../state/storage";
import { RulesDialog } from "../table/Board";
import { HintSwitch, People } from "../table/People";
import type { Sitting } from "../table/sitting";
import { Dialog } from "../ui/Dialog";
import { Frame } from "../ui/Frame";
import { NameForm } from "../ui/NameForm";
import { ShareLink } from "../ui/ShareLink";
import type { State } from "../wire";
import { Options } from "./Options";

export function Lobby({ game, sitting, state }: { game: Game; sitting: Sitting; state: State }) {
  const [open, setOpen] = useState<"rules" | "another" | null>(null);
  const close = () => setOpen(null);
  const host = sitting.hostFeed.value;
  const hostName = isolated(state.seats[state.host ?? -1]?.name ?? "");
  const free = state.seats.filter((seat) => !seat.name).length;
  const bots = counted(free, ["bot", "bots"], ["Bot", "Bots"]);

  function nextStep() {
    if (host) {
      return (
        <button type="button" class="primary" onClick={() => sitting.wish("start", {}, host)}>
          {free ? t(`Start with ${bots}`, `Mit ${bots} starten`) : t("Start", "Starten")}
        </button>
      );
    }
    if (state.seat !== null) {
      return <p>{t(`Waiting for ${hostName} to start.`, `Warten, bis ${hostName} startet.`)}</p>;
    }
    if (!free) {
      return (
        <p>
          {t("No seat is free, but you can watch.", "Kein Platz frei, aber du kannst zuschauen.")}
        </p>
      );
    }
    return (
      <NameForm
        label={t("Your name", "Dein Name")}
        action={t("Take a seat", "Platz nehmen")}
        initial={playerName.value}
        submit={async (name) => {
          if (await sitting.join("seats", name)) playerName.value = name;
        }}
      />
    );
  }

  const invitation = state.seat !== null && free > 0 && (
    <section class="panel">
      <h2>{t("Invite friends", "Freunde einladen")}</h2>
      <ShareLink path={tablePath(sitting.id)} label={t("Invitation", "Einladung")} />
    </section>
  );

  return (
    <Frame>
      <hgroup>
        <h1>{game.title}</h1>
        <p class="lead">
          {game.pitch()}{" "}
          <button type="button" class="link" onClick={() => setOpen("rules")}>
            {t("Rules", "Regeln")}
          </button>
          {" · "}
          <a class="link" href={`#/learn/${game.name}`} onClick={() => save("invited", sitting.id)}>
            {t("Learn it in 5 minutes", "In 5 Minuten lernen")}
          </a>
        </p>
      </hgroup>
      {state.prepared && (
        <p class="note">{t("The cards were prepared.", "Die Karten wurden gelegt.")}</p>
      )}
      <div class="lobby">
        {host && invitation}
        <section class="panel">
          <h2>{t("At the table", "Am Tisch")}</h2>
          {!host && nextStep()}
          <People sitting={sitting} state={state} />
          {state.seat !== null && free > 0 && (
            <button type="button" onClick={() => setOpen("another")}>
              {t("Add a player on this device", "Mitspieler an diesem Gerät")}
            </button>
          )}
          {host && nextStep()}
        </section>
        {!host && invitation}
        <section class="panel">
          <h2>{t("The match", "Die Partie")}</h2>
          <Options
            free={
              Boolean(host) || !game.lengths.some((each) => each.value === state.rules[game.rule])
            }
            game={game}
            terms={{ seats: state.seats.length, rules: state.rules, bots: state.bots }}
            disabled={!host}
            change={(terms) => sitting.wish("settings", terms, host)}
          />
          <HintSwitch sitting={sitting} state={state} />
        </section>
      </div>
      {open === "rules" && <RulesDialog game={game} close={close} />}
      {open === "another" && (
        <Dialog title={t("A player on this device", "Mitspieler an diesem Gerät")} close={close}>
          <p>
            {t(
              "A cover hides the cards while you pass the device on.",
              "Beim Weitergeben bleiben die Karten verdeckt.",
            )}
          </p>
          <NameForm
            label={t("Name", "Name")}
            action={t("Add", "Hinzufügen")}
            submit={async (name) => (await sitting.join("seats", name)) && close()}
          />
        </Dialog>
      )}
    </Frame>
  );
}

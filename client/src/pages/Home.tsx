import { useState } from "preact/hooks";
import { GAMES, gameNamed } from "../games";
import type { Game } from "../games/game";
import { yardstickOf } from "../learn/Findings";
import { server } from "../net/info";
import { openTable } from "../net/opening";
import { tablePath } from "../router";
import { isolated, language, listed, t } from "../state/language";
import { playerName } from "../state/preferences";
import { load, save } from "../state/storage";
import { forgetTable, type KnownTable, knownTables } from "../state/tables";
import { RulesDialog } from "../table/Board";
import { Dialog } from "../ui/Dialog";
import { Frame } from "../ui/Frame";
import { IconButton } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import { levelName, Options, type Terms } from "./Options";
import { OpenRecord, OwnRecord } from "./OwnRecord";

const USUAL_SEATS = 4;

function lastTerms(game: Game): Terms {
  const { bots, default_bot } = server();
  const usual = { seats: USUAL_SEATS, rules: { [game.rule]: game.lengths[0].value } };
  const kept = load<Terms>(`terms/${game.name}`);
  return { ...usual, ...kept, bots: kept && bots.includes(kept.bots) ? kept.bots : default_bot };
}

function GameCard({ game }: { game: Game }) {
  const [terms, setTerms] = useState(() => lastTerms(game));
  const [open, setOpen] = useState<"rules" | "friends" | null>(null);
  const [busy, setBusy] = useState(false);
  const close = () => setOpen(null);
  const length = game.lengths.find((each) => each.value === terms.rules[game.rule]);

  function change(some: Partial<Terms>) {
    setTerms({ ...terms, ...some });
    save(`terms/${game.name}`, { ...terms, ...some });
  }

  async function playBots() {
    if (busy) return;
    setBusy(true);
    await openTable({ game: game.name, ...terms }, "start");
    setBusy(false);
  }

  function invite(name: string) {
    playerName.value = name;
    return openTable({ game: game.name, ...terms }, "wait");
  }

  return (
    <section class="game panel" aria-label={game.title}>
      <div class={`picture ${game.name}`}>
        {game.picture.map((card) => (
          <game.Card card={card} />
        ))}
        <IconButton icon="help" label={t("Rules", "Regeln")} onClick={() => setOpen("rules")} />
      </div>
      <h2>{game.title}</h2>
      <p>{game.pitch()}</p>
      <div class="buttons">
        <button type="button" class="primary" aria-disabled={busy} onClick={playBots}>
          {t("Play against bots", "Gegen Bots spielen")}
        </button>
        <button type="button" onClick={() => setOpen("friends")}>
          {t("With friends", "Mit Freunden")}
        </button>
      </div>
      <div class="more">
        <a href={`#/learn/${game.name}`}>{t("Learn it in 5 minutes", "In 5 Minuten lernen")}</a>
        <a href={`#/pad/${game.name}`}>{t("Score pad", "Spielblock")}</a>
      </div>
      <details>
        <summary>
          {terms.seats} {t("players", "Spieler")} · {length && game.ruleValue(length.value)}, ≈{" "}
          {length?.minutes} min · {levelName(terms.bots)}
        </summary>
        <Options game={game} terms={terms} change={change} />
      </details>
      {open === "rules" && <RulesDialog game={game} close={close} />}
      {open === "friends" && (
        <Dialog title={t("A table for friends", "Ein Tisch für Freunde")} close={close}>
          <NameForm
            label={t("Your name", "Dein Name")}
            action={t("Make the table", "Tisch eröffnen")}
            initial={playerName.value}
            submit={invite}
          />
        </Dialog>
      )}
    </section>
  );
}

function Matches({ title, tables }: { title: string; tables: KnownTable[] }) {
  const [gone, setGone] = useState<string[]>([]);
  const shown = tables.filter((table) => !gone.includes(table.id));
  if (!shown.length) return null;
  const outcomes = (table: KnownTable) => ({
    waiting: t("not started", "nicht begonnen"),
    running: `${t("deal", "Runde")} ${table.deal}`,
    won: t("won", "gewonnen"),
    lost: t("lost", "verloren"),
    over: t("over", "beendet"),
  });
  return (
    <section class="matches" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {shown.map((table) => (
          <li key={table.id}>
            <a href={tablePath(table.id)}>
              <b>{gameNamed(table.game ?? "").title}</b> ·{" "}
              {outcomes(table)[table.outcome ?? "waiting"]}
              {yardstickOf(table.id) && ` · ${t("practice", "Übung")}`}
              <small class="name">
                {new Date(table.at).toLocaleDateString(language.value, { dateStyle: "medium" })} ·{" "}
                {listed((table.players ?? []).map(isolated))}
              </small>
            </a>
            <IconButton
              icon="close"
              label={t("Forget this match", "Diese Partie vergessen")}
              onClick={() => {
                const question = t(
                  "Forget this match? This browser then loses its seat.",
                  "Diese Partie vergessen? Dieser Browser verliert dann seinen Platz.",
                );
                if (!confirm(question)) return;
                forgetTable(table.id);
                setGone([...gone, table.id]);
              }}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home() {
  const tables = knownTables().filter((table) => table.game);
  const isOpen = (table: KnownTable) => table.outcome === "waiting" || table.outcome === "running";
  return (
    <Frame>
      <hgroup class="greeting">
        <h1>{t("Pull up a chair.", "Setz dich dazu.")}</h1>
        <p class="lead">
          {t(
            "Two German card games. No account needed.",
            "Zwei Kartenspiele, ganz ohne Anmeldung.",
          )}
        </p>
      </hgroup>
      <div class="games">
        {GAMES.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <Matches title={t("Go on playing", "Weiterspielen")} tables={tables.filter(isOpen)} />
      <Matches
        title={t("Finished matches", "Beendete Partien")}
        tables={tables.filter((table) => !isOpen(table))}
      />
      <OwnRecord />
      <OpenRecord />
    </Frame>
  );
}

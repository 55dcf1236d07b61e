import { useState } from "preact/hooks";
import { playerName } from "../../app/storage/preferences";
import { load, save } from "../../app/storage/storage";
import type { Game } from "../../games/game";
import { notableRules } from "../../games/houseRules";
import { RulesDialog } from "../../games/shared/RulesDialog";
import { levelName, t } from "../../messages";
import { server } from "../../net/info";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { NameForm } from "../../ui/TextForm";
import { DEFAULT_SEATS, Options, type TableSettings } from "../lobby/Options";
import { openTable } from "../lobby/openTable";

// This key holds the settings of the last table that was made.
const storageKey = (game: Game) => `terms/${game.name}`;

function lastSettings(game: Game): TableSettings {
  const { bots, default_bot } = server();
  const usual = { seats: DEFAULT_SEATS, rules: { [game.lengthRule]: game.presets[0].value } };
  const kept = load<TableSettings>(storageKey(game));
  return { ...usual, ...kept, bots: kept && bots.includes(kept.bots) ? kept.bots : default_bot };
}

function summary(game: Game, { seats, rules, bots }: TableSettings): string {
  const notable = notableRules(game, rules);
  const length = notable.map((rule) => rule.summary(rule.value));
  // A preset's duration holds only while no other rule can end the match.
  const preset = game.presets.find((each) => each.value === rules[game.lengthRule]);
  if (preset && notable.length === 1) length.push(t.options.minutes(preset.minutes));
  return [t.options.playerCount(seats), length.join(", "), levelName(bots)].join(" · ");
}

export function GameCard({ game }: { game: Game }) {
  const [settings, setSettings] = useState(() => lastSettings(game));
  const [dialog, setDialog] = useState<"rules" | "friends" | null>(null);
  const close = () => setDialog(null);
  const open = (start: boolean) => openTable({ game: game.name, ...settings }, { start });

  function change(changed: Partial<TableSettings>) {
    const next = { ...settings, ...changed, rules: { ...settings.rules, ...changed.rules } };
    setSettings(next);
    save(storageKey(game), next);
  }

  function invite(name: string) {
    playerName.value = name;
    return open(false);
  }

  return (
    <section class="game panel" aria-label={game.title}>
      <div class={`picture ${game.name}`}>
        {game.picture.map((card) => (
          <game.Card card={card} />
        ))}
        <IconButton icon="help" label={t.common.rules} onClick={() => setDialog("rules")} />
      </div>
      <h2>{game.title}</h2>
      <p>{game.texts().pitch}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => open(true)}>
          {t.home.playBots}
        </button>
        <button type="button" onClick={() => setDialog("friends")}>
          {t.home.withFriends}
        </button>
      </div>
      <div class="more">
        <a href={`#/learn/${game.name}`}>{t.home.learn}</a>
        <a href={`#/pad/${game.name}`}>{t.home.pad}</a>
      </div>
      <details>
        <summary>{summary(game, settings)}</summary>
        <Options game={game} value={settings} change={change} />
      </details>
      {dialog === "rules" && <RulesDialog game={game} rules={settings.rules} close={close} />}
      {dialog === "friends" && (
        <Dialog title={t.home.tableForFriends} close={close}>
          <NameForm
            label={t.common.yourName}
            action={t.home.makeTable}
            initial={playerName.value}
            submit={invite}
          />
        </Dialog>
      )}
    </section>
  );
}

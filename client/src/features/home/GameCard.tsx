import { useState } from "preact/hooks";
import { GamePicture } from "../../games/parts/GamePicture";
import { RulesDialog } from "../../games/parts/RulesDialog";
import { LengthChoice, Options, type OptionsProps } from "../../games/setup/Options";
import { openTable } from "../../games/setup/openTable";
import { levelName, t } from "../../messages";
import { playerName } from "../../net/player";
import { Dialog, OkButton } from "../../ui/Dialog";
import { Icon, Shortcut } from "../../ui/Icon";
import { NameForm } from "../../ui/TextForm";

export function GameCard(props: OptionsProps) {
  const { game, value, change } = props;
  const [dialog, setDialog] = useState<"rules" | "friends" | "options" | null>(null);
  const close = () => setDialog(null);
  const open = (start: boolean, name?: string) =>
    openTable({ game: game.name, ...value }, { start, name });

  return (
    <section class="game panel" aria-label={game.title}>
      <GamePicture game={game}>
        <h2>{game.title}</h2>
      </GamePicture>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => open(true)}>
          {t.home.playBots} <small>{t.home.botLevel(levelName(value.bots))}</small>
        </button>
        <button type="button" onClick={() => setDialog("friends")}>
          {t.home.withFriends}
        </button>
      </div>
      <LengthChoice game={game} value={value.rules} change={(rules) => change({ rules })} />
      <div class="more">
        <button
          type="button"
          aria-label={t.home.setUp(game.title)}
          onClick={() => setDialog("options")}
        >
          <Icon name="sliders" />
          {t.home.options}
        </button>
        <Shortcut icon="learn" label={t.home.learn} to={`#/learn/${game.name}`} />
        <Shortcut icon="help" label={t.common.rules} to={() => setDialog("rules")} />
        <Shortcut icon="pencil" label={t.home.pad} to={`#/pad/${game.name}`} />
      </div>
      {dialog === "rules" && <RulesDialog game={game} rules={value.rules} close={close} />}
      {dialog === "options" && (
        <Dialog title={t.home.setUp(game.title)} close={close} footer={<OkButton close={close} />}>
          <Options {...props} />
        </Dialog>
      )}
      {dialog === "friends" && (
        <Dialog title={t.home.tableForFriends} close={close}>
          <NameForm
            label={t.common.yourName}
            action={t.home.makeTable}
            initial={playerName.value}
            submit={(name) => open(false, name)}
          />
        </Dialog>
      )}
    </section>
  );
}

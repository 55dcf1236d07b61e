// A group's name and usual game are chosen when it is founded, and its organisers can change them.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GAMES, gameNamed } from "../../games";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/parts/GamePicture";
import { DEFAULT_SEATS, Options, type TableSettings } from "../../games/setup/Options";
import { withPassphrase } from "../../games/setup/openTable";
import { lookUp, t } from "../../messages";
import { post } from "../../net/api";
import { server } from "../../net/info";
import { introduce, playerName } from "../../net/player";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Choice } from "../../ui/fields";
import { groupPath } from "../../ui/paths";
import type { Terms } from "../../wire";
import type { Group } from "./group";
import { texts } from "./texts";

type Settings = Terms & { name: string };

function publishedGame({ name }: Game): Terms {
  return { game: name, seats: DEFAULT_SEATS, rules: {}, bots: server().default_bot };
}

function NameField(props: { label: string; value: string; set(value: string): void }) {
  return (
    <label>
      {props.label}
      <input
        required
        dir="auto"
        autocomplete="off"
        maxLength={server().longest_name}
        value={props.value}
        onInput={(event) => props.set(event.currentTarget.value)}
      />
    </label>
  );
}

interface FormProps {
  value: Settings;
  set(value: Settings): void;
  action: string;
  submit(): unknown;
  children?: ComponentChildren;
}

function SettingsForm({ value, set, action, submit, children }: FormProps) {
  const change = (changed: Partial<TableSettings>) =>
    set({ ...value, ...changed, rules: { ...value.rules, ...changed.rules } });

  function send(event: Event) {
    event.preventDefault();
    submit();
  }

  return (
    <form class="text-form" onSubmit={send}>
      <NameField label={texts.name} value={value.name} set={(name) => set({ ...value, name })} />
      {children}
      <Choice
        label={texts.usualGame}
        value={value.game}
        choose={(game) => set({ ...value, ...publishedGame(gameNamed(game)), bots: value.bots })}
        options={GAMES.map((game) => [game.name, game.title])}
      />
      <details>
        <summary>{texts.rulesAndBots}</summary>
        <Options
          game={gameNamed(value.game)}
          value={value}
          change={change}
          bots={server().bots.filter((bot) => lookUp(t.options.levels, bot))}
        />
      </details>
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}

export function NewGroup() {
  const [value, set] = useState({ ...publishedGame(GAMES[0] as Game), name: "" });
  const [ownName, setOwnName] = useState(playerName.value);
  const found = () =>
    withPassphrase(async (passphrase) => {
      await introduce(ownName);
      const { id } = await post("groups", { ...value, own_name: ownName, passphrase });
      return groupPath(id);
    });
  return (
    <Frame narrow>
      <section class="panel group-head welcome">
        <GamePicture game={gameNamed(value.game)} about={texts.pitch}>
          <h1>{t.group.found}</h1>
        </GamePicture>
        <SettingsForm value={value} set={set} action={texts.found} submit={found}>
          <NameField label={t.common.yourName} value={ownName} set={setOwnName} />
        </SettingsForm>
      </section>
    </Frame>
  );
}

export function SettingsDialog({ group, close }: { group: Group; close(): void }) {
  const [value, set] = useState({ ...group.page.terms, name: group.page.name });
  return (
    <Dialog persistent title={texts.settings} close={close}>
      <SettingsForm
        value={value}
        set={set}
        action={t.common.save}
        submit={async () => (await group.change("groups/{id}/settings", value)) && close()}
      />
      <ConfirmButton
        look="danger"
        action={texts.delete}
        question={texts.deleteQuestion}
        warning={texts.deleteWarning}
        confirm={() => group.exit("groups/{id}/deletion", {})}
      />
    </Dialog>
  );
}

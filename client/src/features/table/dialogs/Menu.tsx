import { useState } from "preact/hooks";
import type { Game } from "../../../games/game";
import { t } from "../../../messages";
import { server } from "../../../net/info";
import { PACES, pace, sound, vibration } from "../../../net/preferences";
import { Dialog } from "../../../ui/Dialog";
import { Choice, into, Switch } from "../../../ui/fields";
import { type IconName, Shortcut } from "../../../ui/Icon";
import { LanguageChoice } from "../../../ui/LanguageChoice";
import { groupPath, tablePath } from "../../../ui/paths";
import { go } from "../../../ui/router";
import { ShareLink } from "../../../ui/share/ShareLink";
import type { TableProps } from "../connection";
import { HelpSwitches, People } from "../seating/People";
import { MatchResult } from "./Results";

type Page = "sheet" | "people";

export function Menu({ game, table, state, close }: TableProps & { game: Game; close(): void }) {
  const [page, setPage] = useState<Page | null>(null);
  if (page === "sheet")
    return <MatchResult game={game} table={table} state={state} close={close} />;
  if (page === "people") {
    return (
      <Dialog key={page} title={t.menu.people} close={close}>
        <People table={table} state={state} />
        {!server().is_alone && (
          <>
            <h3>{t.menu.invite}</h3>
            <ShareLink path={tablePath(table.id)} label={t.share.invitation} />
          </>
        )}
      </Dialog>
    );
  }
  const button = (to: Page, icon: IconName, label: string) => (
    <Shortcut icon={icon} label={label} to={() => setPage(to)} />
  );
  const { group } = state;
  const isOpenToOthers = table.allows("invite");
  const paces = Object.keys(PACES) as (keyof typeof PACES)[];
  return (
    <Dialog title={t.menu.title} close={close}>
      <div class="shortcuts">
        {button("sheet", "list", t.results.scoreSheet)}
        {group && <Shortcut icon="people" label={t.group.back} to={() => go(groupPath(group))} />}
        {isOpenToOthers && button("people", "people", t.menu.people)}
        {state.person && !server().is_alone && (
          <Shortcut icon="phone" label={t.home.addDevice} to={() => go("#/player/device")} />
        )}
      </div>
      <Choice
        label={t.menu.pace}
        value={pace.value}
        choose={into(pace)}
        options={paces.map((each) => [each, t.menu.paces[each]])}
      />
      {isOpenToOthers && <HelpSwitches game={game} table={table} state={state} />}
      {game.Preferences && <game.Preferences />}
      <Switch label={t.menu.sound} on={sound.value} set={into(sound)} />
      {"vibrate" in navigator && (
        <Switch label={t.menu.vibration} on={vibration.value} set={into(vibration)} />
      )}
      <LanguageChoice />
    </Dialog>
  );
}

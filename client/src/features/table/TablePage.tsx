import { useEffect } from "preact/hooks";
import { gameNamed } from "../../games";
import { t } from "../../messages";
import { hasCode } from "../../net/errors";
import { outage, Subscriber } from "../../net/live";
import { save } from "../../net/storage";
import { Notice } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { TableGone } from "../../ui/TableGone";
import { Popover } from "../../ui/Toast";
import { useTable } from "./connection";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";

export function TablePage({ id }: { id: string }) {
  const table = useTable(id);
  const resource = table.resource();
  const { game, group, person } = resource.value ?? {};
  useEffect(() => void (game && save("last-game", game)), [game]);
  // A member who plays at one of a group's tables counts as being there.
  useEffect(() => {
    if (!group || !person) return;
    const presence = new Subscriber(
      () => ({ topic: "group", subject: group }),
      () => {},
    );
    return () => presence.close();
  }, [group, Boolean(person)]);

  if (group && hasCode(resource.error, "no-such-table")) return <TableGone group={group} />;
  if (hasCode(resource.error, "no-such-table")) {
    return (
      <Notice text={t.table.missing}>
        <p>{t.table.linkComplete}</p>
        <a class="button primary" href="#/">
          {t.common.toHomePage}
        </a>
      </Notice>
    );
  }
  const reconnecting = resource.value && outage.value;
  return (
    <>
      <Loaded page resource={resource} loading={t.common.connecting}>
        {(state) => {
          const Screen = state.started ? Playing : Lobby;
          return <Screen game={gameNamed(state.game)} table={table} state={state} />;
        }}
      </Loaded>
      <Popover role="status" look="offline" text={reconnecting ? t.common.reconnecting : ""} />
    </>
  );
}

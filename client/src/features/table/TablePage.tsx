import { useEffect } from "preact/hooks";
import { keepTokensInHistory, route } from "../../app/router";
import { gameNamed } from "../../games";
import { t } from "../../messages";
import { hasCode } from "../../net/errors";
import { storageBlocked } from "../../net/storage";
import { Notice } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { Popover } from "../../ui/Toast";
import { Lobby } from "../lobby/Lobby";
import { useTable } from "./connection";
import { Playing } from "./Playing";

export function TablePage({ id }: { id: string }) {
  const table = useTable(id);
  const [resource, tokens] = [table.resource(), table.tokens.value];
  // A private link to this same table adds a token, and changes nothing else.
  useEffect(() => table.openSockets(), [route.value]);
  useEffect(() => {
    if (storageBlocked.value) keepTokensInHistory(tokens);
  }, [tokens.join(), storageBlocked.value]);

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
  const reconnecting = resource.value && !table.online.value;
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

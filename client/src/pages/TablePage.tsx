import { useEffect, useMemo } from "preact/hooks";
import { gameNamed } from "../games";
import { route } from "../router";
import { t } from "../state/language";
import { Playing } from "../table/Playing";
import { Sitting } from "../table/sitting";
import { Lobby } from "./Lobby";
import { Notice } from "./Notice";

export function TablePage({ id }: { id: string }) {
  const sitting = useMemo(() => new Sitting(id), [id]);
  const visit = route.value; // a private link to the open table brings a token
  useEffect(() => void (visit && sitting.openFeeds()), [sitting, visit]);
  useEffect(() => () => sitting.close(), [sitting]);
  const state = sitting.state.value;
  if (sitting.missing.value) {
    return (
      <Notice text={t("There is no such table.", "Diesen Tisch gibt es nicht.")}>
        <p>{t("Is the link complete?", "Ist der Link vollständig?")}</p>
        <a class="button primary" href="#/">
          {t("To the first page", "Zur Startseite")}
        </a>
      </Notice>
    );
  }
  if (!state) return <Notice text={t("Connecting …", "Verbindung wird aufgebaut …")} />;
  const Page = state.started ? Playing : Lobby;
  return (
    <>
      <Page game={gameNamed(state.game)} sitting={sitting} state={state} />
      <div role="status">
        {!sitting.online.value && (
          <p class="offline">{t("Reconnecting …", "Verbindung wird wiederhergestellt …")}</p>
        )}
      </div>
    </>
  );
}

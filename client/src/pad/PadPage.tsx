// A score pad for real cards. This browser keeps the entries, and the server's engine scores them.
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../games/game";
import { post } from "../net/api";
import { attempt } from "../net/problems";
import { Names, t } from "../state/language";
import { load, save } from "../state/storage";
import { matchVerdict } from "../table/Board";
import { ScoreSheet } from "../table/ScoreSheet";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Frame } from "../ui/Frame";
import type { PadScore } from "../wire";
import { csv } from "./csv";
import { type Pad, Setup } from "./Setup";

function score(game: Game, { players, ...rest }: Pad): Promise<PadScore | undefined> {
  return attempt(() => post<PadScore>("pads", { game: game.name, seats: players.length, ...rest }));
}

interface Props {
  game: Game;
  pad: Pad;
  scored: PadScore;
  change(deals: object[]): Promise<boolean>;
  anew(): void;
}

function Sheet({ game, pad, scored, change, anew }: Props) {
  const [editing, setEditing] = useState<number | null>(null);
  const [busy, setBusy] = useState(false);
  const names = new Names(pad.players, null);
  const deals = scored.deals.filter((event) => event.type === "deal-ended");
  const [last, over] = [deals.at(-1), scored.losers.length > 0];
  const close = () => setEditing(null);

  async function put(index: number, ...entry: object[]) {
    if (busy) return;
    setBusy(true);
    if (await change(pad.deals.toSpliced(index, 1, ...entry))) close();
    setBusy(false);
  }

  function remove(index: number) {
    if (confirm(t(`Delete deal ${index + 1}?`, `Runde ${index + 1} löschen?`))) void put(index);
  }

  function exportSheet() {
    const titles = [t("this deal", "diese Runde"), game.standingLabel()];
    const head = titles.flatMap((title) => pad.players.map((name) => `${name} (${title})`));
    const rows = deals.map((deal, index) => [index + 1, ...deal.penalties, ...deal.standing]);
    download(`${game.name}.csv`, "text/csv", csv([[t("Deal", "Runde"), ...head], ...rows]));
  }

  return (
    <>
      <section class="panel">
        <h2 aria-live="polite">
          {over ? matchVerdict(scored.losers, names) : game.nextDeal(scored.leader, names)}
        </h2>
        {last && <game.Result event={last} names={names} last={over} told />}
        {pad.deals.length > deals.length && (
          <p class="note">
            {t(
              "Later entries do not count, since the match ends here. They are kept in case you correct this.",
              "Spätere Einträge zählen nicht, weil die Partie hier endet. Sie bleiben, falls du das korrigierst.",
            )}
          </p>
        )}
        {!over && (
          <button type="button" class="primary" onClick={() => setEditing(deals.length)}>
            {t(`Enter deal ${deals.length + 1}`, `Runde ${deals.length + 1} eintragen`)}
          </button>
        )}
      </section>
      {last && (
        <section class="panel">
          <ScoreSheet
            game={game}
            names={names}
            opening={scored.opening}
            deals={deals}
            edit={setEditing}
          />
          <p class="small">
            {t("Tap a deal's number to correct it.", "Tippe zum Korrigieren auf eine Nummer.")}
          </p>
        </section>
      )}
      <div class="buttons">
        <button type="button" onClick={exportSheet}>
          {t("Export as CSV", "Als CSV speichern")}
        </button>
        <button type="button" onClick={anew}>
          {t("New match", "Neue Partie")}
        </button>
      </div>
      {editing !== null && (
        <Dialog stays title={`${t("Deal", "Runde")} ${editing + 1}`} close={close}>
          <game.PadEntry
            names={names}
            entry={pad.deals[editing]}
            submit={(entry) => put(editing, entry)}
          />
          {editing < deals.length && (
            <button type="button" class="danger" onClick={() => remove(editing)}>
              {t("Delete this deal", "Diese Runde löschen")}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}

export function PadPage({ game }: { game: Game }) {
  const key = `pad/${game.name}`;
  const [pad, setPad] = useState(() => load<Pad>(key));
  const [scored, setScored] = useState<PadScore>();
  const [settingUp, setSettingUp] = useState(!pad);

  /** Only what the engine has accepted is kept. */
  async function keep(wanted: Pad): Promise<boolean> {
    const result = await score(game, wanted);
    if (!result) return false;
    save(key, wanted);
    setPad(wanted);
    setScored(result);
    setSettingUp(false);
    return true;
  }

  useEffect(() => {
    const refresh = () => {
      const kept = load<Pad>(key);
      if (kept) void keep(kept);
    };
    const onStorage = (event: StorageEvent) => event.key?.endsWith(key) && refresh();
    refresh();
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }, []);

  return (
    <Frame narrow>
      <h1>
        {t("Score pad", "Spielblock")}: {game.title}
      </h1>
      {settingUp && <Setup game={game} last={pad} begin={keep} />}
      {settingUp && pad && (
        <button type="button" onClick={() => setSettingUp(false)}>
          {t("Keep the old match instead", "Doch die alte Partie behalten")}
        </button>
      )}
      {!settingUp && pad && scored && (
        <Sheet
          game={game}
          pad={pad}
          scored={scored}
          change={(deals) => keep({ ...pad, deals })}
          anew={() => setSettingUp(true)}
        />
      )}
    </Frame>
  );
}

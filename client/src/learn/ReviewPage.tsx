import { useEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../games";
import { get, post, upload } from "../net/api";
import { attempt } from "../net/problems";
import { Notice } from "../pages/Notice";
import { go, tablePath } from "../router";
import { Names, t } from "../state/language";
import { load, save } from "../state/storage";
import { knownTable } from "../state/tables";
import { Frame } from "../ui/Frame";
import { toast } from "../ui/Toast";
import type { Replay, State, Upload, Verdict } from "../wire";
import { Findings } from "./Findings";
import { ReplayView } from "./ReplayView";

const FILE = "file";

interface Source extends Upload {
  /** The seat that the reader played, if that is known. */
  own: number | null;
}

export async function openRecordFile(file: Blob) {
  const advice = t(
    "This file is no saved match of up to 256 kB. Download, on a score sheet, makes one.",
    "Diese Datei ist keine gespeicherte Partie bis 256 kB. Speichern beim Spielstand erzeugt eine.",
  );
  const found = await attempt(() => upload<Upload>("records", file), advice);
  if (!found) return;
  toast("");
  save("upload", found);
  go(`#/review/${FILE}`);
}

async function sourceOf(id: string): Promise<Source | undefined> {
  if (id === FILE) {
    const kept = load<Upload>("upload");
    return kept && { ...kept, own: null };
  }
  const { tokens } = knownTable(id);
  const [record, state] = await Promise.all([
    get<object>(`tables/${id}/record`, tokens[0]),
    get<State>(`tables/${id}`, tokens[0]),
  ]);
  const found = await upload<Upload>("records", new Blob([JSON.stringify(record)]));
  return { ...found, own: tokens.length === 1 ? state.seat : null };
}

function Deal({ source, deal, seat }: { source: Source; deal: number; seat: number }) {
  const [replay, setReplay] = useState<Replay>();
  const [step, setStep] = useState(0);
  const [mistake, setMistake] = useState<Verdict>();
  const top = useRef<HTMLDivElement>(null);
  const game = gameNamed(source.game);
  useEffect(() => {
    const wish = { record: source.record, deal, seat };
    void attempt(() => post<Replay>("replays", wish)).then(setReplay);
  }, [source, deal, seat]);
  if (!replay) return null;

  function show(wanted: Verdict) {
    setStep(wanted.number - 1);
    setMistake(wanted);
    top.current?.querySelector("input")?.focus({ preventScroll: true });
    top.current?.querySelector(".replay")?.scrollIntoView({ block: "nearest" });
  }

  const names = new Names(source.players, source.own);
  const penalty = source.penalties[deal - 1]?.[seat] ?? 0;
  return (
    <div class="review" ref={top}>
      <section class="panel findings" aria-label={t("Review", "Analyse")}>
        <Findings
          game={game}
          replay={replay}
          seat={seat}
          penalty={penalty}
          names={names}
          show={show}
        />
      </section>
      <ReplayView
        game={game}
        names={names}
        replay={replay}
        step={step}
        setStep={setStep}
        mistake={mistake}
      />
    </div>
  );
}

function Review({ id, source, wanted }: { id: string; source: Source; wanted: string[] }) {
  const [wantedDeal = 0, wantedSeat = -1] = wanted.map(Number);
  const usualSeat = source.own ?? Math.max(0, source.bots.indexOf(null));
  const [seat, setSeat] = useState(wantedSeat in source.players ? wantedSeat : usualSeat);
  const own = source.penalties.map((each) => each[seat] ?? 0);
  const worst = own.lastIndexOf(Math.max(...own)) + 1;
  const [deal, setDeal] = useState(wantedDeal - 1 in own ? wantedDeal : worst);
  const game = gameNamed(source.game);
  useEffect(() => history.replaceState(null, "", `#/review/${id}/${deal}/${seat}`), [deal, seat]);
  return (
    <Frame>
      <h1>
        {t("Review", "Analyse")}: {game.title}
      </h1>
      <div class="pickers">
        <select
          aria-label={t("Deal", "Runde")}
          value={deal}
          onChange={(event) => setDeal(Number(event.currentTarget.value))}
        >
          {own.map((penalty, index) => (
            <option value={index + 1}>
              {t("Deal", "Runde")} {index + 1}: {game.outcome(penalty)}
            </option>
          ))}
        </select>
        <select
          aria-label={t("Player", "Spieler")}
          value={seat}
          onChange={(event) => setSeat(Number(event.currentTarget.value))}
        >
          {source.players.map((name, index) => (
            <option value={index}>{name}</option>
          ))}
        </select>
        {id !== FILE && (
          <a class="button" href={tablePath(id)}>
            {t("To the table", "Zum Tisch")}
          </a>
        )}
      </div>
      <Deal key={`${deal} ${seat}`} source={source} deal={deal} seat={seat} />
    </Frame>
  );
}

export function ReviewPage({ id, wanted }: { id: string; wanted: string[] }) {
  const [source, setSource] = useState<Source | undefined | null>(null);
  useEffect(() => void attempt(() => sourceOf(id)).then(setSource), [id]);
  if (source === null) return <Notice text={t("Loading …", "Wird geladen …")} />;
  if (!source?.penalties.length) {
    return (
      <Notice text={t("There is no finished deal to review.", "Es gibt keine beendete Runde.")} />
    );
  }
  return <Review id={id} source={source} wanted={wanted} />;
}

import { useEffect, useRef, useState } from "preact/hooks";
import { APP_NAME, chime, useTitle } from "../../app/attention";
import { replacePath, tablePath } from "../../app/router";
import { gameNamed } from "../../games";
import { t } from "../../messages";
import { Names } from "../../messages/names";
import { useResource } from "../../net/resource";
import { Face } from "../../ui/art/Face";
import { Frame, Notice } from "../../ui/Frame";
import { Choice } from "../../ui/fields";
import { useKeyedState } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { toast } from "../../ui/Toast";
import type { Replay, ReviewProgress, Verdict } from "../../wire";
import { useTable } from "../table/connection";
import { namesInDeal } from "../table/seating/formerPlayers";
import { Findings } from "./Findings";
import { ReplayView } from "./ReplayView";
import { isFile, loadSource, type Source } from "./sources";

interface DealProps {
  source: Source;
  deal: number;
  seat: number;
  names: Names;
}

function ReviewedDeal({ source, deal, seat, names, replay }: DealProps & { replay: Replay }) {
  const [progress, onProgress] = useState<ReviewProgress>();
  const review = useResource(
    (abortSignal) => source.review(deal, seat, { abortSignal, onProgress }),
    [],
  );
  const [step, setStep] = useState(0);
  const [mistake, setMistake] = useState<Verdict>();
  const top = useRef<HTMLDivElement>(null);
  const common = { game: gameNamed(source.game), names, replay };
  const penalty = source.penalties[deal - 1]?.[seat] ?? 0;

  function show(wanted: Verdict) {
    setStep(wanted.number - 1);
    setMistake(wanted);
    top.current?.querySelector("input")?.focus({ preventScroll: true });
    top.current?.querySelector(".replay")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="review" ref={top}>
      <section class="panel findings" aria-label={t.review.link}>
        <Loaded
          resource={review}
          loading={progress?.preparing ? t.review.preparing : t.review.working}
          progress={progress?.preparing ? undefined : progress?.progress}
        >
          {(found) => (
            <Findings {...common} review={found} seat={seat} penalty={penalty} show={show} />
          )}
        </Loaded>
      </section>
      <ReplayView {...common} step={step} setStep={setStep} mistake={mistake} />
    </div>
  );
}

function Deal(props: DealProps) {
  const replay = useResource(() => props.source.replay(props.deal, props.seat), []);
  return <Loaded resource={replay}>{(found) => <ReviewedDeal {...props} replay={found} />}</Loaded>;
}

function Review({ id, source, wanted }: { id: string; source: Source; wanted: string[] }) {
  const [wantedDeal = 0, wantedSeat = -1] = wanted.map(Number);
  const usualSeat = source.ownSeat ?? Math.max(0, source.bots.indexOf(null));
  const path = wanted.join("/");
  const [seat, setSeat] = useKeyedState(
    path,
    wantedSeat in source.players ? wantedSeat : usualSeat,
  );
  const penalties = source.penalties.map((each) => each[seat] ?? 0);
  const worst = penalties.lastIndexOf(Math.max(...penalties)) + 1;
  const [deal, setDeal] = useKeyedState(path, wantedDeal - 1 in penalties ? wantedDeal : worst);
  const game = gameNamed(source.game);
  const today = new Names(source.players, source.ownSeat);
  const names = namesInDeal(today, source.formerPlayers, source.firstDeal + deal - 1);
  useEffect(() => replacePath(`#/review/${id}/${deal}/${seat}`), [deal, seat]);
  return (
    <Frame>
      <section class={`pickers cloth ${game.name}`}>
        <h1>{t.review.title(game.title)}</h1>
        {!isFile(id) && <TableLink id={id} />}
        <div class="deal-picker">
          <IconButton
            icon="left"
            label={t.review.previousDeal}
            onClick={() => setDeal(Math.max(1, deal - 1))}
          />
          <select
            aria-label={t.common.deal}
            value={deal}
            onChange={(event) => setDeal(Number(event.currentTarget.value))}
          >
            {penalties.map((penalty, index) => (
              <option value={index + 1}>
                {t.review.dealOption(source.firstDeal + index, game.describePenalty(penalty))}
              </option>
            ))}
          </select>
          <IconButton
            icon="right"
            label={t.review.nextDeal}
            onClick={() => setDeal(Math.min(penalties.length, deal + 1))}
          />
        </div>
        <Choice
          label={t.common.player}
          value={seat}
          choose={setSeat}
          options={names.all.map((name, index) => [
            index,
            <>
              <Face name={name} seat={index} />
              <bdi class="name">{name}</bdi>
            </>,
          ])}
        />
      </section>
      <Deal key={`${deal} ${seat}`} source={source} deal={deal} seat={seat} names={names} />
    </Frame>
  );
}

function TableLink({ id }: { id: string }) {
  return (
    <a class="button" href={tablePath(id)}>
      {t.review.toTable}
    </a>
  );
}

/** A reader stays connected, so as not to count as away, and is told when other people wait. */
function usePresenceAtTable(id: string | undefined) {
  const table = useTable(id);
  const state = table?.state.value;
  const friends = state?.seats.some((seat, index) => seat.person && !table?.socketOf(index));
  const turn = state?.turn ?? null;
  const awaited = Boolean(friends && table?.socketOf(turn) && !state?.seats[turn ?? -1]?.bot);
  useTitle(APP_NAME, awaited);
  useEffect(() => {
    if (!awaited) return;
    toast(t.review.yourTurn);
    chime();
  }, [awaited]);
}

export function ReviewPage({ id, wanted }: { id: string; wanted: string[] }) {
  usePresenceAtTable(isFile(id) ? undefined : id);
  const resource = useResource(() => loadSource(id), [id]);
  return (
    <Loaded page resource={resource}>
      {(source) =>
        source?.penalties.length ? (
          <Review id={id} source={source} wanted={wanted} />
        ) : (
          <Notice text={source ? t.review.empty : t.review.fileGone}>
            {!isFile(id) && <TableLink id={id} />}
          </Notice>
        )
      }
    </Loaded>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { gameNamed } from "../../games";
import { t } from "../../messages";
import { Names } from "../../messages/names";
import { useResource } from "../../net/resource";
import { Face } from "../../ui/art/Face";
import { APP_NAME, chime, useTitle } from "../../ui/attention";
import { Frame, Notice } from "../../ui/Frame";
import { Choice } from "../../ui/fields";
import { useKeyedState } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { tablePath } from "../../ui/paths";
import { replacePath } from "../../ui/router";
import { toast } from "../../ui/Toast";
import { namesInDeal, useTable } from "../table";
import { type DealProps, ReviewedDeal } from "./ReviewedDeal";
import { isTable, loadSource, type Source } from "./sources";
import { texts } from "./texts";
import "./pickers.css";
import "./markers.css";
import "./style.css";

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
  const shown = useRef(new Set<string>()).current.add(`${deal} ${seat}`);
  useEffect(() => replacePath(`#/review/${id}/${deal}/${seat}`), [deal, seat]);
  return (
    <Frame>
      <section class={`pickers cloth ${game.name}`}>
        <h1>{texts.title(game.title)}</h1>
        {isTable(id) && <TableLink id={id} />}
        <div class="deal-picker">
          <IconButton
            icon="left"
            label={texts.previousDeal}
            onClick={() => setDeal(Math.max(1, deal - 1))}
          />
          <select
            aria-label={t.common.deal}
            value={deal}
            onChange={(event) => setDeal(Number(event.currentTarget.value))}
          >
            {penalties.map((penalty, index) => (
              <option value={index + 1}>
                {texts.dealOption(source.firstDeal + index, game.describePenalty(penalty))}
              </option>
            ))}
          </select>
          <IconButton
            icon="right"
            label={texts.nextDeal}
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
      <Deal key={`${deal} ${seat}`} {...{ source, deal, seat, names }} isFirst={shown.size === 1} />
    </Frame>
  );
}

function TableLink({ id }: { id: string }) {
  return (
    <a class="button" href={tablePath(id)}>
      {texts.toTable}
    </a>
  );
}

/** A reader stays connected, so as not to count as away, and is told when other people wait. */
function usePresenceAtTable(id: string | undefined) {
  const table = useTable(id);
  const state = table?.state.value;
  const friends = state?.seats.some((seat, index) => seat.person && !table?.feedOf(index));
  const turn = state?.turn ?? null;
  const awaited = Boolean(friends && table?.feedOf(turn) && !state?.seats[turn ?? -1]?.bot);
  useTitle(APP_NAME, awaited);
  useEffect(() => {
    if (!awaited) return;
    toast(texts.yourTurn);
    chime();
  }, [awaited]);
}

export function ReviewPage({ id, wanted }: { id: string; wanted: string[] }) {
  usePresenceAtTable(isTable(id) ? id : undefined);
  const resource = useResource(() => loadSource(id), [id]);
  return (
    <Loaded page resource={resource}>
      {(source) =>
        source?.penalties.length ? (
          <Review id={id} source={source} wanted={wanted} />
        ) : (
          <Notice text={source ? texts.empty : texts.fileGone}>
            {isTable(id) && <TableLink id={id} />}
          </Notice>
        )
      }
    </Loaded>
  );
}

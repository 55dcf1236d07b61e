import { useEffect, useState } from "preact/hooks";
import { Contrast } from "../../../games/coach/Contrast";
import { Move } from "../../../games/coach/Move";
import { figureOf, labelOf } from "../../../games/coach/reasons";
import { ShowMe } from "../../../games/coach/ShowMe";
import type { Game, View } from "../../../games/game";
import { t } from "../../../messages";
import { post } from "../../../net/api";
import { useResource } from "../../../net/resource";
import { Dialog } from "../../../ui/Dialog";
import { useKeyedState } from "../../../ui/hooks";
import { IconButton, ToolButton } from "../../../ui/Icon";
import { Loaded } from "../../../ui/Loaded";
import type { Hint, Option } from "../../../wire";
import { type TableProps, until } from "../connection";

/** A hint may have to queue behind other players' analyses. */
const TIMEOUT = 90_000;

type Props = TableProps & { game: Game; close(): void };

/** Name the moves that the rules cannot tell from this one. */
function nameEqual(game: Game, { move, equal }: Option, hand: string[]): string {
  const cards = game.chosenCards ?? String;
  const others = equal.filter((each) => cards(each) !== cards(move));
  const ways = [...new Map(others.map((each) => [cards(each), each])).values()];
  return ways.length ? t.hint.equal(ways.map((each) => game.withMove(each, hand))) : "";
}

function describeOutcome(game: Game, option: Option): string {
  return option.certain ? t.hint.certain : game.describeChance(option.chance);
}

function Comparison({ game, table, state, close, hint }: Props & { hint: Hint }) {
  const { options, reasons, rival, example } = hint;
  const [best, hand] = [options[0], state.view?.hand ?? []];
  if (!best) return null;
  const pair = rival && {
    game,
    hand,
    moves: {
      best: { move: best.move, title: t.hint.best },
      other: { move: rival, title: t.hint.rival },
    },
  };

  function remark(option: Option, { cost }: Option): string {
    if (option.too_close) return t.hint.tooClose;
    if (option.cost < cost) return t.hint.betterInDeal;
    return game.describeRegret(option.cost - cost, state.players.length);
  }

  return (
    <Dialog title={t.hint.compare} close={close}>
      {pair ? <Contrast {...pair} reasons={reasons} /> : <p>{summarize(game, hint, hand)}</p>}
      {pair && example && (
        <ShowMe {...pair} example={example} names={table.names.value} seat={state.seat ?? 0} />
      )}
      <h3>{t.hint.options}</h3>
      <ol class="option-list">
        {options.map((option) => (
          <li key={option.move} class={option === best ? "best" : undefined}>
            <Move game={game} move={option.move} hand={hand} />
            <span>
              {describeOutcome(game, option)}
              {option !== best && <small>{remark(option, best)}</small>}
              <small>{nameEqual(game, option, hand)}</small>
            </span>
          </li>
        ))}
      </ol>
      <p class="small">{t.hint.basis}</p>
    </Dialog>
  );
}

/** Put the first reason that speaks for the hint's move into one sentence. */
function summarize(game: Game, { reasons, rival }: Hint, hand: string[]): string {
  const reason = reasons.find((each) => each.values.favours !== "other");
  if (!reason) return "";
  if (!rival || !reason.values.unit) return labelOf(game, reason);
  const [best, other] = [figureOf(game, reason, "best"), figureOf(game, reason, "other")];
  return t.contrast.sentence(labelOf(game, reason), best, other, game.withMove(rival, hand));
}

/** The hint's words stand above the hand, so that they cover no card. */
function HintWords({ onMove, ...props }: Props & { onMove(move?: string): void }) {
  const { game, table, state, close } = props;
  const [comparing, setComparing] = useState(false);
  const preparing = () => Boolean(table.presence.value?.preparing);
  // The search has its move before the figures and the reasons, so the cards show it at once.
  const [move, setMove] = useState<string>();
  const hint = useResource(async (abortSignal) => {
    await until(() => !preparing());
    abortSignal.throwIfAborted();
    const options = { ...table.asViewer, timeout: TIMEOUT, abortSignal };
    setMove((await post("tables/{id}/hint/move", { id: table.id }, options)).move);
    abortSignal.throwIfAborted();
    return post("tables/{id}/hint", { id: table.id }, options);
  }, []);
  const found = hint.value;
  const [best, hand] = [found?.options[0], state.view?.hand ?? []];
  useEffect(() => onMove(move), [move]);
  const waitingFor = move ? t.hint.explaining : t.hint.thinking;
  return (
    <section class="hint" aria-label={t.hint.title}>
      <div>
        <p role="status">
          {found && best && (
            <>
              <b>{describeOutcome(game, best)}.</b>{" "}
              {found.options.length > 1 && nameEqual(game, best, hand)}{" "}
              {summarize(game, found, hand)}
            </>
          )}
        </p>
        <Loaded resource={hint} loading={preparing() ? t.hint.preparing : waitingFor}>
          {() => null}
        </Loaded>
      </div>
      {found && (
        <ToolButton
          short={t.table.tools.compare}
          icon="list"
          label={t.hint.compare}
          onClick={() => setComparing(true)}
        />
      )}
      <IconButton icon="close" label={t.hint.close} onClick={close} />
      {found && comparing && (
        <Comparison {...props} hint={found} close={() => setComparing(false)} />
      )}
    </section>
  );
}

/** Return the hint for the board, while one is wanted. */
export function useHint(props: Props, wanted: boolean) {
  const [move, setMove] = useKeyedState<string | undefined>(wanted, undefined);
  return wanted ? { move, words: <HintWords {...props} onMove={setMove} /> } : undefined;
}

export function MemoryDialog({ game, table, view, close }: Props & { view: View }) {
  return (
    <Dialog title={t.hint.memoryAid} close={close}>
      <game.MemoryAid view={view} names={table.names.value} />
    </Dialog>
  );
}

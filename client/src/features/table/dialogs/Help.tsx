import { useEffect, useState } from "preact/hooks";
import type { Explained } from "../../../games/coach/advice";
import { Advice, Why } from "../../../games/coach/Explanation";
import { Move } from "../../../games/coach/Move";
import type { Game, View } from "../../../games/game";
import { t } from "../../../messages";
import { post } from "../../../net/api";
import { useResource } from "../../../net/resource";
import { Dialog } from "../../../ui/Dialog";
import { useKeyedState } from "../../../ui/hooks";
import { IconButton } from "../../../ui/Icon";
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

function explainedBy({ options, rival, principle, reasons }: Hint): Explained {
  return {
    best: options[0]?.move ?? "",
    other: rival,
    nextBest: options[1]?.move,
    principle,
    reasons,
  };
}

function Figures({ game, table, state, close, hint }: Props & { hint: Hint }) {
  const { options } = hint;
  const [best, hand] = [options[0], state.view?.hand ?? []];
  if (!best) return null;

  function remark(option: Option, { cost, chance, certain }: Option): string {
    if (certain && !option.certain) return t.hint.notCertain;
    if (option.too_close) return t.hint.tooClose;
    if (option.cost < cost) return t.hint.betterInDeal;
    return game.describeRegret(option.cost - cost, option.chance, chance);
  }

  return (
    <Why
      {...{ game, hand, close }}
      explained={explainedBy(hint)}
      titles={{ best: t.hint.best, other: t.hint.rival }}
      example={hint.example}
      names={table.names.value}
      seat={state.seat ?? 0}
    >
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
    </Why>
  );
}

/** The hint's words stand above the hand, so that they cover no card. */
function HintWords({ onMove, ...props }: Props & { onMove(move?: string): void }) {
  const { game, table, state, close } = props;
  const [asksWhy, setAsksWhy] = useState(false);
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
              <Advice game={game} hand={hand} explained={explainedBy(found)} />{" "}
              {found.options.length > 1 && nameEqual(game, best, hand)}
            </>
          )}
        </p>
        <Loaded resource={hint} loading={preparing() ? t.hint.preparing : waitingFor}>
          {() => null}
        </Loaded>
      </div>
      {found && (
        <button type="button" class="why" onClick={() => setAsksWhy(true)}>
          {t.contrast.why}
        </button>
      )}
      <IconButton icon="close" label={t.hint.close} onClick={close} />
      {found && asksWhy && <Figures {...props} hint={found} close={() => setAsksWhy(false)} />}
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

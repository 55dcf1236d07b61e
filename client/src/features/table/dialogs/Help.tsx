import { useEffect, useState } from "preact/hooks";
import type { Game, View } from "../../../games/game";
import { t } from "../../../messages";
import { get } from "../../../net/api";
import { useResource } from "../../../net/resource";
import { Dialog } from "../../../ui/Dialog";
import { useKeyedState } from "../../../ui/hooks";
import { IconButton } from "../../../ui/Icon";
import { Loaded } from "../../../ui/Loaded";
import type { Hint } from "../../../wire";
import { describeReasons, Move } from "../../review/Moves";
import { type TableProps, until } from "../connection";

/** A hint may have to queue behind other players' analyses. */
const TIMEOUT = 90_000;

type Props = TableProps & { game: Game; close(): void };

function Comparison({ game, state, close, hint }: Props & { hint: Hint }) {
  return (
    <Dialog title={t.hint.compare} close={close}>
      <p>{describeReasons(game, hint.reasons)}</p>
      <ol class="option-list">
        {hint.options.map((option, index) => (
          <li key={option.move} class={index ? undefined : "best"}>
            <Move game={game} move={option.move} hand={state.view?.hand ?? []} />
            <span>
              {game.describeValue(option)}
              {option.too_close && <small>{t.hint.tooClose}</small>}
            </span>
          </li>
        ))}
      </ol>
      <p class="small">{t.hint.basis}</p>
    </Dialog>
  );
}

/** The hint's words stand above the hand, so that they cover no card. */
function HintWords({ onMove, ...props }: Props & { onMove(move?: string): void }) {
  const { game, table, close } = props;
  const [comparing, setComparing] = useState(false);
  const preparing = () => Boolean(table.presence.value?.preparing);
  const hint = useResource(async (abortSignal) => {
    await until(() => !preparing());
    abortSignal.throwIfAborted();
    return get<Hint>(`tables/${table.id}/hint`, table.primary.value?.token, TIMEOUT, abortSignal);
  }, []);
  const found = hint.value;
  useEffect(() => onMove(found?.options[0]?.move), [found]);
  return (
    <section class="hint" aria-label={t.hint.title}>
      <div>
        <p role="status">{found && (describeReasons(game, found.reasons) || t.hint.marked)}</p>
        <Loaded resource={hint} loading={preparing() ? t.hint.preparing : t.hint.thinking}>
          {() => null}
        </Loaded>
      </div>
      {found && (
        <IconButton icon="list" label={t.hint.compare} onClick={() => setComparing(true)} />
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

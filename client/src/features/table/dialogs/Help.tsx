import type { Game, View } from "../../../games/game";
import { t } from "../../../messages";
import { get } from "../../../net/api";
import { useResource } from "../../../net/resource";
import { Dialog } from "../../../ui/Dialog";
import { Loaded } from "../../../ui/Loaded";
import type { Hint } from "../../../wire";
import { describeReasons, Move } from "../../review/Moves";
import { type TableProps, until } from "../connection";

/** A hint may have to queue behind other players' analyses. */
const TIMEOUT = 90_000;

type Props = TableProps & { game: Game; close(): void };

export function HintDialog({ game, table, state, close }: Props) {
  const preparing = () => Boolean(table.presence.value?.preparing);
  const hint = useResource(async (abortSignal) => {
    await until(() => !preparing());
    abortSignal.throwIfAborted();
    return get<Hint>(`tables/${table.id}/hint`, table.primary.value?.token, TIMEOUT, abortSignal);
  }, []);
  const best = hint.value?.options[0];

  function play() {
    if (best) void table.move(best.move);
    close();
  }

  const button = best && (
    <button type="button" class="primary" onClick={play}>
      {game.hintButton(best.move)}
    </button>
  );
  return (
    <Dialog title={t.hint.title} close={close} footer={button}>
      <p role="status">{hint.value && describeReasons(game, hint.value.reasons)}</p>
      <Loaded resource={hint} loading={preparing() ? t.hint.preparing : t.hint.thinking}>
        {({ options }) => (
          <>
            <ol class="option-list">
              {options.map((option) => (
                <li key={option.move} class={option === best ? "best" : undefined}>
                  <Move game={game} move={option.move} hand={state.view?.hand ?? []} />
                  <span>
                    {game.describeValue(option)}
                    {option.too_close && <small>{t.hint.tooClose}</small>}
                  </span>
                </li>
              ))}
            </ol>
            <p class="small">{t.hint.basis}</p>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export function MemoryDialog({ game, table, view, close }: Props & { view: View }) {
  return (
    <Dialog title={t.hint.memoryAid} close={close}>
      <game.MemoryAid view={view} names={table.names.value} />
    </Dialog>
  );
}

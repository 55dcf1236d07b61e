// A move that is no decision can play itself.
import { useEffect } from "preact/hooks";
import { linger } from "../../games/board/pacer";
import type { Game } from "../../games/game";
import { post } from "../../net/api";
import { PACES, pace } from "../../net/preferences";
import { useKeyedState } from "../../ui/hooks";
import type { TableConnection } from "./connection";

/** Make the seat's only move if the game wants that, and say whether it is being made. */
export function useAutoplay(game: Game, table: TableConnection, seat: number | null): boolean {
  const feed = table.feedOf(seat);
  const state = feed?.state.value;
  const [failed, setFailed] = useKeyedState(table.positionKey.value, false);
  const [move, ...others] = state?.legal_moves ?? [];
  // A move that has just been taken back must not play itself again.
  const wanted = move && !others.length && !failed && !table.justUndone.value;
  const playing = Boolean(wanted && state?.view && game.playsItself?.(state.view));
  useEffect(() => {
    if (!playing || !state || !move) return;
    // Another tab may be quicker. Whatever the failure, the player can still move by hand.
    const send = () =>
      post(
        "tables/{id}/moves",
        { id: table.id, move, version: state.version },
        { person: feed?.person },
      ).catch(() => setFailed(true));
    const timer = setTimeout(send, state.view?.trick.length ? PACES[pace.value] : linger());
    return () => clearTimeout(timer);
  }, [playing, state?.version]);
  return playing;
}

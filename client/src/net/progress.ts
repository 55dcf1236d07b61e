import { get } from "./api";
import { deviceKey } from "./device";
import { useResource } from "./resource";

/** Follow the player's rating and puzzles in a game. A browser with no player yet gets null. */
export function useProgress(game: string) {
  return useResource(
    async () => (deviceKey.peek() ? get("practice/{game}/progress", { game }) : null),
    [],
    { topic: "matches" },
  );
}

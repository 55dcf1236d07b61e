import type { Game } from "../../games/game";
import { lookUp, screenTexts } from "../../messages";
import type english from "../../messages/en/practice";

export const texts = screenTexts<typeof english>((tag) =>
  require(`../../messages/${tag}/practice.ts`),
);

export function themeName(game: Game, theme: string): string {
  return lookUp(game.texts().coach.themes, theme) ?? theme;
}

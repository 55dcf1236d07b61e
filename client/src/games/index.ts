import { eraseGameTypes, type Game } from "./game";
import { kalterSchlag } from "./kalter-schlag";
import { krassKariert } from "./krass-kariert";

export const GAMES: Game[] = [eraseGameTypes(krassKariert), eraseGameTypes(kalterSchlag)];

export function gameNamed(name: string): Game {
  return GAMES.find((game) => game.name === name) as Game;
}

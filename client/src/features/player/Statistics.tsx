import { GAMES } from "../../games";
import { levelName } from "../../messages";
import { server } from "../../net/info";
import { ColumnHeads } from "../../ui/ColumnHeads";
import type { Wins } from "../../wire";
import { texts } from "./texts";

/** Show the matches that the player has won, by game and opponent. */
export function Statistics({ wins }: { wins: Wins[] }) {
  const met = wins.filter((each) => each.played).map((each) => each.against);
  if (!met.length) return null;
  const aided = wins.reduce((sum, each) => sum + each.aided, 0);
  const opponents = [...new Set([...server().bots.filter((bot) => met.includes(bot)), ...met])];

  function score(game: string, against: string) {
    const found = wins.find((each) => each.game === game && each.against === against);
    return found?.played ? texts.wonOf(found.won, found.played) : "–";
  }

  return (
    <section class="panel">
      <h2>{texts.matchesWon}</h2>
      <table class="figures">
        <ColumnHeads titles={[texts.against, ...GAMES.map((game) => game.title)]} />
        <tbody>
          {opponents.map((against) => (
            <tr key={against}>
              <th scope="row">{against ? levelName(against) : texts.people}</th>
              {GAMES.map((game) => (
                <td key={game.name}>{score(game.name, against)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {aided > 0 && <p class="small">{texts.aided(aided)}</p>}
    </section>
  );
}

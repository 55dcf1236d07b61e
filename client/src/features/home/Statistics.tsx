import { PEOPLE, type Result } from "../../app/storage/results";
import { GAMES } from "../../games";
import { levelName, t } from "../../messages";
import { server } from "../../net/info";

/** Count the matches that this browser has won, by game and opponent. */
export function Statistics({ results }: { results: Result[] }) {
  if (!results.length) return null;
  const met = results.map((each) => each.against);
  const opponents = [...new Set([...server().bots.filter((bot) => met.includes(bot)), ...met])];

  function score(game: string, against: string): string {
    const played = results.filter((each) => each.game === game && each.against === against);
    const won = played.filter((each) => each.won);
    return played.length ? t.home.wonOf(won.length, played.length) : "–";
  }

  return (
    <section class="panel">
      <h2>{t.home.matchesWon}</h2>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{t.home.against}</th>
            {GAMES.map((game) => (
              <th key={game.name} scope="col">
                {game.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {opponents.map((against) => (
            <tr key={against}>
              <th scope="row">{against === PEOPLE ? t.home.people : levelName(against)}</th>
              {GAMES.map((game) => (
                <td key={game.name}>{score(game.name, against)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

import type { Game } from "../games/game";
import { type Names, t } from "../state/language";
import { Chart } from "../ui/Chart";

export interface Scored {
  penalties: number[];
  standing: number[];
}

interface Props {
  game: Game;
  names: Names;
  opening: number[];
  deals: Scored[];
  edit?(index: number): void;
}

export function ScoreSheet({ game, names, opening, deals, edit }: Props) {
  const standings = [opening, ...deals.map((deal) => deal.standing)];
  return (
    <>
      <Chart
        label={game.standingLabel()}
        lines={names.all.map((_, seat) => ({
          name: names.of(seat),
          values: standings.map((standing) => standing[seat] ?? 0),
        }))}
      />
      <table class="figures sheet">
        <thead>
          <tr>
            <th scope="col">{t("Deal", "Runde")}</th>
            {names.all.map((_, seat) => (
              <th scope="col">{names.of(seat)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {deals.map((deal, index) => (
            <tr>
              <th scope="row">
                {edit ? (
                  <button
                    type="button"
                    aria-label={t(`Correct deal ${index + 1}`, `Runde ${index + 1} korrigieren`)}
                    onClick={() => edit(index)}
                  >
                    {index + 1}
                  </button>
                ) : (
                  index + 1
                )}
              </th>
              {deal.standing.map((value, seat) => (
                <td class={deal.penalties[seat] ? "marked" : undefined}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

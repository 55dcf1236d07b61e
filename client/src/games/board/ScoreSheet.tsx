import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { Face, faceUrl } from "../../ui/art/Face";
import { Chart } from "../../ui/Chart";
import type { Game } from "../game";

/** About this many letters of names fit side by side on a phone. */
const LETTERS_ACROSS = 32;
const MIN_DEALS_FOR_CHART = 3;

interface ScoredDeal {
  penalties: number[];
  standing: number[];
  /** On the score pad, these people sat the deal out. */
  out?: number[];
}

interface Props {
  game: Game;
  names: Names;
  opening: number[];
  deals: ScoredDeal[];
  firstDeal?: number;
  edit?(index: number): void;
}

export function SheetHead({ names }: { names: Names }) {
  return (
    <thead>
      <tr>
        <th scope="col">{t.common.deal}</th>
        {names.all.map((name, seat) => (
          <th scope="col">
            <Face name={name} seat={seat} />
            <span>{names.of(seat)}</span>
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function ScoreSheet({ game, names, opening, deals, firstDeal = 1, edit }: Props) {
  const standings = [opening, ...deals.map((deal) => deal.standing)];
  const longestWord = Math.max(
    ...names.all
      .join(" ")
      .split(" ")
      .map((word) => word.length),
  );
  const crowded = longestWord * names.all.length > LETTERS_ACROSS;
  return (
    <>
      {deals.length >= MIN_DEALS_FOR_CHART && (
        <Chart
          label={t.results.afterEachDeal(game.texts().standing)}
          steps={standings.map((_, index) => (index ? String(firstDeal + index - 1) : ""))}
          lines={names.all.map((name, seat) => ({
            face: faceUrl(name, seat),
            name: names.of(seat),
            values: standings.map((standing) => standing[seat] ?? 0),
          }))}
        />
      )}
      <table class={crowded ? "figures sheet crowded" : "figures sheet"}>
        <SheetHead names={names} />
        <tbody>
          {deals.map((deal, index) => (
            <tr>
              <th scope="row">
                {edit ? (
                  <button
                    type="button"
                    aria-label={t.pad.correct(index + 1)}
                    onClick={() => edit(index)}
                  >
                    {index + 1}
                  </button>
                ) : (
                  index + firstDeal
                )}
              </th>
              {deal.standing.map((value, seat) => (
                <td class={deal.penalties[seat] ? "marked" : undefined}>
                  {deal.out?.includes(seat) ? (
                    <span role="img" aria-label={t.pad.satOut}>
                      –
                    </span>
                  ) : (
                    value
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

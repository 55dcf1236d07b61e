// These show a player's attempt at a day's deals.

import type { Game } from "../../games/game";
import { language, lookUp, t } from "../../messages";
import { server, sharedAddress } from "../../net/info";
import { ColumnHeads } from "../../ui/ColumnHeads";
import { dailyPath, tablePath } from "../../ui/paths";
import { Copy } from "../../ui/share/Copy";
import type { Attempt, Ranking } from "../../wire";
import { texts } from "./texts";

const unitsOf = (game: Game) =>
  lookUp(texts.byGame, game.name) as (typeof texts.byGame)["kalter-schlag"];

/** A cost is unknown until the deals have been reviewed. A part of a chip needs decimals. */
function costText(game: Game, cost: number | null): string {
  const digits = game.hasCardPoints ? 0 : 2;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return cost?.toLocaleString(language.value, { ...format, useGrouping: false }) ?? "…";
}

const ownPlace = (ranking: Ranking | null) => ranking?.places.find((place) => place.is_you);

/** The day is the server's, so the reader's time zone must not shift it. */
export function dayName(day: string): string {
  const format = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(language.value, format);
}

export function Figures({ game, ranking }: { game: Game; ranking: Ranking }) {
  const own = ownPlace(ranking);
  if (!own) return null;
  const figures = [
    [unitsOf(game).score, own.penalty],
    [unitsOf(game).cost, costText(game, own.cost)],
  ];
  if (!server().is_alone) figures.push([texts.place, texts.placeOf(own.rank, ranking.players)]);
  return (
    <>
      <dl class="daily-figures">
        {figures.map(([label, figure]) => (
          <div>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {own.cost === null && (
        <p class="small" role="status">
          {texts.reviewing}
        </p>
      )}
    </>
  );
}

/** Each deal is a card, which lies face down until it is finished, and then leads to its review. */
export function Deals(props: { game: Game; attempt: Attempt; count: number; unfinished: string }) {
  const { game, attempt, count, unfinished } = props;
  return (
    <ol class="daily-deals">
      {Array.from({ length: count }, (_, index) => {
        const deal = attempt.deals[index];
        const title = <b>{t.common.dealNumber(index + 1)}</b>;
        if (!deal || deal.penalty === null) {
          return (
            <li class={`cloth ${game.name}`}>
              {title}
              {deal && (
                <small>
                  <a href={tablePath(deal.table_id)}>{unfinished}</a>
                </small>
              )}
            </li>
          );
        }
        return (
          <li class={deal.penalty ? "paid" : "clean"}>
            {title}
            <span>{game.describePenalty(deal.penalty)}</span>
            {deal.cost !== null && <small>{texts.costOf(costText(game, deal.cost))}</small>}
            <a href={`#/review/${deal.table_id}`}>{t.review.link}</a>
          </li>
        );
      })}
    </ol>
  );
}

export function RankingTable({ game, ranking }: { game: Game; ranking: Ranking }) {
  return (
    <section class="panel">
      <h2>{texts.ranking}</h2>
      <table class="figures by-seat daily-ranking">
        <ColumnHeads
          titles={[texts.rank, t.common.name, unitsOf(game).score, unitsOf(game).cost]}
        />
        <tbody>
          {ranking.places.map((place) => (
            <tr aria-current={place.is_you}>
              <td>{place.rank}</td>
              <th scope="row">
                <bdi>{place.name || t.common.guest}</bdi>
              </th>
              <td>{place.penalty}</td>
              <td>{costText(game, place.cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">{texts.aboutRanking}</p>
    </section>
  );
}

/** The lines name no card, no call and no penalty, since a high one would warn of a deal. */
export function ShareResult(props: { game: Game; attempt: Attempt; streak: number }) {
  const { game, attempt, streak } = props;
  const [own, address] = [ownPlace(attempt.ranking), sharedAddress()];
  if (!own || !attempt.ranking) return null;
  const squares = attempt.deals.map((deal) => (deal.penalty ? "🟥" : "🟩")).join("");
  const place = `${texts.place} ${texts.placeOf(own.rank, attempt.ranking.players)}`;
  const lines = [
    `${t.daily.title} · ${game.title} · ${dayName(attempt.day)}`,
    server().is_alone ? squares : `${squares} ${place}`,
    own.cost !== null && `${unitsOf(game).cost}: ${costText(game, own.cost)}`,
    streak > 1 && t.daily.streak(streak),
    address && address + dailyPath(game.name),
  ];
  const text = lines.filter(Boolean).join("\n");
  return (
    <section class="panel daily-share">
      <h2>{texts.share}</h2>
      <Copy label={texts.shareLines} text={text} action={t.share.copyCommand} done={texts.copied} />
      {"share" in navigator && (
        <button type="button" onClick={() => navigator.share({ text }).catch(() => {})}>
          {t.share.share}
        </button>
      )}
    </section>
  );
}

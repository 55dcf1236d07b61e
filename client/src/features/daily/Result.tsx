// These show a player's attempt at a day's deals.

import type { Game } from "../../games/game";
import { levelName, locale, lookUp, t } from "../../messages";
import { sharedAddress } from "../../net/info";
import { ColumnHeads } from "../../ui/ColumnHeads";
import { dailyPath, tablePath } from "../../ui/paths";
import { Copy } from "../../ui/share/Copy";
import type { Attempt, Place, Ranking } from "../../wire";
import { texts } from "./texts";

const scoreName = (game: Game) => lookUp(texts.scores, game.name) ?? "";
const ownPlace = (ranking: Ranking | null) => ranking?.places.find((place) => place.is_you);

/** The day is the server's, so the reader's time zone must not shift it. */
export function dayName(day: string): string {
  const format = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(locale.value, format);
}

export function Figures({ game, ranking }: { game: Game; ranking: Ranking }) {
  const own = ownPlace(ranking);
  if (!own) return null;
  const figures = [
    [scoreName(game), own.penalty],
    [texts.place, texts.placeOf(own.rank, ranking.players)],
  ];
  return (
    <dl class="daily-figures">
      {figures.map(([label, figure]) => (
        <div>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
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
            <a href={`#/review/${deal.table_id}`}>{t.review.link}</a>
          </li>
        );
      })}
    </ol>
  );
}

function Rival({ place }: { place: Place }) {
  const { name, rating = null } = place;
  if (place.is_level) return <>{t.seating.botOfLevel(levelName(name))}</>;
  return (
    <>
      <bdi>{name || t.common.you}</bdi>
      {place.breaks_tie && (
        <small>{rating === null ? texts.reviewing : texts.rating(rating)}</small>
      )}
    </>
  );
}

export function RankingTable({ game, ranking }: { game: Game; ranking: Ranking }) {
  return (
    <section class="panel">
      <h2>{texts.ranking}</h2>
      <table class="figures by-seat daily-ranking">
        <ColumnHeads titles={[texts.place, t.common.name, scoreName(game)]} />
        <tbody>
          {ranking.places.map((place) => (
            <tr aria-current={place.is_you}>
              <td>{place.rank}</td>
              <th scope="row">
                <Rival place={place} />
              </th>
              <td>{place.penalty}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {ranking.awaits_levels && <p role="status">{texts.awaitsLevels}</p>}
      <p class="small">
        {texts.aboutLevels} {ranking.places.some((place) => place.breaks_tie) && texts.aboutTies}
      </p>
    </section>
  );
}

/** The lines name no card, no call and no penalty, since a high one would warn of a deal. */
export function ShareResult({ game, attempt }: { game: Game; attempt: Attempt }) {
  const [own, address] = [ownPlace(attempt.ranking), sharedAddress()];
  if (!own || !attempt.ranking) return null;
  const squares = attempt.deals.map((deal) => (deal.penalty ? "🟥" : "🟩")).join("");
  const place = `${texts.place} ${texts.placeOf(own.rank, attempt.ranking.players)}`;
  const lines = [
    `${t.daily.title} · ${game.title} · ${dayName(attempt.day)}`,
    `${squares} ${place}`,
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

import type { Game } from "../../games/game";
import { describeEnding, notableRules } from "../../games/houseRules";
import { t } from "../../messages";
import { Names } from "../../messages/names";
import { Face } from "../../ui/art/Face";
import { dateOf } from "./MatchList";
import type { Match } from "./matches";
import type { Score } from "./score";

type Props = { game: Game; match: Match; score: Score; title?: string };

/** Show on the game's cloth how everybody stands, and what comes next. */
export function Standings({ game, match, score, title }: Props) {
  const { rules, next, ending } = score;
  const names = new Names(match.players, null);
  const terms = notableRules(game, rules).map((rule) => rule.summary(rule.value));
  const last = score.deals.at(-1);

  function roleOf(person: number): keyof typeof t.pad.roles | undefined {
    if (ending) return ending.losers.includes(person) ? "lost" : "won";
    return next.out.includes(person) ? "out" : undefined;
  }

  function headline(): string {
    if (ending) return t.results.lostMatchHeading(names.subject(ending.losers));
    const unbroken = (person: number) => names.of(person).replaceAll(" ", "\u00a0");
    const dealer = next.dealer === undefined ? "" : unbroken(next.dealer);
    return game.pad.nextDeal(unbroken(next.leader), dealer);
  }

  return (
    <section class={`standings cloth ${game.name}`}>
      <hgroup>
        <h1>{title ?? t.pad.title(game.title)}</h1>
        <p>{[...terms, ...dateOf(match)].join(" · ")}</p>
      </hgroup>
      <ul aria-label={game.texts().standing}>
        {match.players.map((name, person) => {
          const [role, penalty] = [roleOf(person), last?.penalties[person]];
          return (
            <li class={role}>
              <Face name={name} seat={person} />
              <span class="holder">
                <bdi class="name">{name}</bdi>
                {role && <small>{t.pad.roles[role]}</small>}
              </span>
              {Boolean(penalty) && (
                <span key={last?.number} class="paid-last" aria-hidden="true">
                  {game.signed(penalty ?? 0)}
                </span>
              )}
              <game.pad.Standing
                standing={score.standing[person] ?? 0}
                dealsScored={score.dealsScored[person] ?? 0}
                rules={rules}
              />
            </li>
          );
        })}
      </ul>
      <div class="next-deal" aria-live="polite" aria-atomic="true">
        <h2>{headline()}</h2>
        {ending && <p>{describeEnding(game, rules, ending.rule)}</p>}
        {!ending && next.out.length > 0 && (
          <p class="spoken">{t.pad.sitOut(names.subject(next.out))}</p>
        )}
      </div>
    </section>
  );
}

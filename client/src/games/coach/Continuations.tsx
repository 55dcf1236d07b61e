// One sampled deal is played on after each of two moves. It is never the real deal.
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { Face } from "../../ui/art/Face";
import type { Example, ExampleTrick } from "../../wire";
import { PlayedCards } from "../board/Felt";
import type { Game } from "../game";
import { MovePair, type Pair, SIDES } from "./Move";

type Props = Pair & { example: Example; names: Names; seat: number };

function Trick(props: { game: Game; names: Names; seat: number; trick: ExampleTrick }) {
  const { game, names, seat, trick } = props;
  return (
    <>
      <div>
        {trick.plays.map((play) => (
          <span class={play.seat === trick.winner ? "best" : undefined}>
            <span class="spoken">{names.of(play.seat)}</span>
            <PlayedCards
              game={game}
              play={{
                cards: play.cards,
                aside: play.reserve,
                note: play.reserve ? "+" : play.call ? "×2" : undefined,
              }}
            />
            <Face name={names.all[play.seat]} seat={play.seat} />
          </span>
        ))}
      </div>
      <small class={trick.winner === seat ? "own" : undefined}>
        {trick.winner === null
          ? t.contrast.stuck
          : t.contrast.trickTo(names.subject(trick.winner), trick.points)}
      </small>
    </>
  );
}

export function Continuations({ example, names, seat, ...pair }: Props) {
  const { game, moves } = pair;
  const length = Math.max(...SIDES.map((side) => example[side].tricks.length));

  function result(penalties: number[]): string {
    const losers = penalties.flatMap((penalty, each) => (penalty ? [names.of(each)] : []));
    return `${losers.join(", ")}: ${game.describePenalty(Math.max(...penalties))}`;
  }

  return (
    <div class={`continuations cloth ${game.name}`}>
      <MovePair {...pair} />
      <ol>
        <li>
          {SIDES.map((side) => (
            <div>
              <b class={example[side].penalties[seat] ? "bad" : "good"}>
                <span class="spoken">{moves[side].title}: </span>
                {result(example[side].penalties)}
              </b>
            </div>
          ))}
        </li>
        {Array.from({ length }, (_, row) => (
          <li>
            {SIDES.map((side) => {
              const trick = example[side].tricks[row];
              return (
                <div>
                  {trick && <span class="spoken">{moves[side].title}:</span>}
                  {trick && <Trick game={game} names={names} seat={seat} trick={trick} />}
                </div>
              );
            })}
          </li>
        ))}
      </ol>
    </div>
  );
}

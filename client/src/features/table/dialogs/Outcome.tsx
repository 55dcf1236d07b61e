// These pictures head the result of a deal and of a match.
import { useEffect } from "preact/hooks";
import type { Game } from "../../../games/game";
import { penalised } from "../../../games/parts/BySeat";
import type { Names } from "../../../messages/names";
import type { GameEvent } from "../../../net/table";
import { Face } from "../../../ui/art/Face";
import { playSound } from "../../../ui/sounds";

const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

function Confetti() {
  return (
    <span class="confetti">
      {CONFETTI.map((index) => (
        // The factors scatter the pieces without a random number, so that a render moves none.
        <i
          style={{
            "--across": (index * 41) % 100,
            "--late": (index * 7) % 10,
            "--hue": index * 67,
          }}
        />
      ))}
    </span>
  );
}

/** Show who pays for a deal, and how much. */
export function DealOutcome({
  game,
  event,
  names,
}: {
  game: Game;
  event: GameEvent;
  names: Names;
}) {
  const moment = game.momentOf(event);
  useEffect(() => void (moment && playSound(moment.kind)), []);
  const payers = event.type === "deal-ended" ? penalised(event) : [];
  // A triumph belongs to the one player who does not pay.
  const triumph = moment?.kind === "triumph";
  const shown = [...names.all.keys()].filter((seat) => payers.includes(seat) !== triumph);
  return (
    <div class="outcome" data-kind={moment?.kind}>
      {triumph && <Confetti />}
      {moment?.text && <b class="stamp">{moment.text}</b>}
      <div class="payers" aria-hidden="true">
        {shown.map((seat) => (
          <Face name={names.all[seat]} seat={seat} />
        ))}
        {!triumph && (
          <b class="penalty">
            <game.Penalty event={event} />
          </b>
        )}
      </div>
    </div>
  );
}

/** List the final standing, the best first. */
export function Ranking(props: { game: Game; names: Names; standing: number[]; losers: number[] }) {
  const { game, names, standing, losers } = props;
  const lost = (seat: number) => Number(losers.includes(seat));
  const behind = (seat: number) => (standing[seat] ?? 0) * (game.higherIsBetter ? -1 : 1);
  const seats = [...standing.keys()].sort((a, b) => lost(a) - lost(b) || behind(a) - behind(b));
  return (
    <figure class="ranking-of-match">
      <figcaption>{game.texts().standing}</figcaption>
      <ol>
        {seats.map((seat) => (
          <li key={seat} class={lost(seat) ? "lost" : undefined}>
            <Face name={names.all[seat]} seat={seat} />
            <span class="name">{names.of(seat)}</span>
            {game.FinalStanding ? (
              <game.FinalStanding count={standing[seat] ?? 0} />
            ) : (
              <b>{standing[seat]}</b>
            )}
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** Show all players, and crown those who have not lost the match. */
export function MatchOutcome({ losers, names }: { losers: number[]; names: Names }) {
  const lost = names.you !== null && losers.includes(names.you);
  useEffect(() => playSound(lost ? "defeat" : "triumph"), []);
  return (
    <div class="outcome" data-kind={lost ? "defeat" : "triumph"} aria-hidden="true">
      {!lost && <Confetti />}
      <div class="podium">
        {names.all.map((name, seat) => (
          <span class={losers.includes(seat) ? "loser" : "winner"}>
            <svg class="crown" viewBox="0 0 24 16" aria-hidden="true">
              <path d="M3 15L1 3l6.5 5L12 1l4.5 7L23 3l-2 12z" />
            </svg>
            <Face name={name} seat={seat} />
          </span>
        ))}
      </div>
    </div>
  );
}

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

interface PlacesProps {
  names: Names;
  places: number[];
  losers: number[];
}

function inOrder(places: number[]): number[] {
  return [...places.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
}

/** List the places and the final standing, the best first. */
export function Ranking(props: PlacesProps & { game: Game; standing: number[] }) {
  const { game, names, standing, places, losers } = props;
  return (
    <figure class="ranking-of-match">
      <figcaption>{game.texts().standing}</figcaption>
      <ol>
        {inOrder(places).map((seat) => (
          <li key={seat} class={losers.includes(seat) ? "lost" : undefined}>
            <b class="place">{places[seat]}.</b>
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

/** Show all players on a podium. A first place is celebrated, unless the reader has another. */
export function MatchOutcome({ names, places, losers }: PlacesProps) {
  const lost = names.you !== null && losers.includes(names.you);
  const celebrates = !lost && (names.you === null || places[names.you] === 1);
  useEffect(() => playSound(lost ? "defeat" : "triumph"), []);
  return (
    <div class="outcome" data-kind={celebrates ? "triumph" : undefined} aria-hidden="true">
      {celebrates && <Confetti />}
      <div class="podium">
        {inOrder(places).map((seat) => (
          <span class={losers.includes(seat) ? "loser" : undefined}>
            <Face name={names.all[seat]} seat={seat} />
            <b class="podium-step" style={{ "--place": places[seat] }} data-place={places[seat]}>
              {places[seat]}
            </b>
          </span>
        ))}
      </div>
    </div>
  );
}

import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { type DealPlayers, type Draft, type GamePad, where } from "../../pad";
import { PlayerPicker } from "../../parts/PlayerPicker";
import { Chips } from "../Chips";
import { type Entry, scoring } from "./scoring";

function useForm(players: DealPlayers, old?: Entry) {
  const texts = t.pad.kariert;
  const [losers, setLosers] = useState(old?.losers ?? []);
  // With one loser, the stored winner is only a filler.
  const [chosen, choose] = useState(old && old.losers.length > 1 ? old.winner : undefined);
  const safe = where(players.people, (_, seat) => !losers.includes(seat));
  const asksWinner = losers.length > 1 && safe.length > 1;
  const winner = asksWinner ? safe.find((seat) => seat === chosen) : safe[0];

  function draft(): Draft<Entry> {
    if (!losers.length) return { missing: texts.pickLoser };
    if (!safe.length) return { fault: texts.neverAll };
    return winner === undefined ? { missing: texts.pickWinner } : { entry: { losers, winner } };
  }

  const fields = (
    <>
      <PlayerPicker label={texts.whoLost} players={players} picked={losers} pick={setLosers} />
      {/* The question keeps its room, so that the faces do not move between two taps. */}
      <div class="follow-up">
        {asksWinner ? (
          <PlayerPicker
            label={texts.whoWon}
            players={players}
            oneOf={safe}
            picked={safe.filter((seat) => seat === winner)}
            pick={([seat]) => choose(seat)}
          />
        ) : (
          <p class="about">{texts.several}</p>
        )}
      </div>
    </>
  );
  return { fields, draft: draft() };
}

export const pad: GamePad<Entry> = {
  ...scoring,
  useForm,
  summary: ({ losers }, names) => t.krassKariert.result.lostDeal(names.subject(losers.toSorted())),
  details: ({ losers, winner = 0 }, names) =>
    losers.length > 1 ? [t.pad.kariert.wonLastTrick(names.of(winner))] : [],
  nextDeal: (leader) => t.pad.kariert.nextDeal(leader),
  Standing: ({ standing }) => <Chips count={standing} />,
};

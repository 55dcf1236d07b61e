import { useState } from "preact/hooks";
import { t } from "../../messages";
import { Choice, Switch } from "../../ui/fields";
import type { PadEntryProps } from "../game";

export function PadEntry({ names, entry, submit }: PadEntryProps) {
  const old = entry as { losers: number[]; winner?: number } | undefined;
  const [losers, setLosers] = useState(old?.losers ?? []);
  const [chosen, setWinner] = useState(old?.winner ?? -1);
  const safe = names.all.flatMap((_, seat) => (losers.includes(seat) ? [] : [seat]));
  const winner = safe.includes(chosen) ? chosen : safe[0];
  const complete = losers.length > 0 && winner !== undefined;

  function send(event: Event) {
    event.preventDefault();
    if (complete) submit({ losers, winner });
  }

  return (
    <form class="options" onSubmit={send}>
      <fieldset class="options">
        <legend>{t.krassKariert.pad.whoLost}</legend>
        {names.all.map((_, seat) => (
          <Switch
            label={names.of(seat)}
            on={losers.includes(seat)}
            set={(on) =>
              setLosers(on ? [...losers, seat] : losers.filter((other) => other !== seat))
            }
          />
        ))}
      </fieldset>
      {losers.length > 1 && safe.length > 1 && (
        <Choice
          label={t.krassKariert.pad.whoWon}
          value={winner}
          choose={(seat) => setWinner(seat ?? -1)}
          options={safe.map((seat) => [seat, <bdi class="name">{names.of(seat)}</bdi>])}
        />
      )}
      <button type="submit" class="primary" aria-disabled={!complete}>
        {t.common.save}
      </button>
    </form>
  );
}

import { useState } from "preact/hooks";
import { t } from "../../messages";
import { Choice, Switch } from "../../ui/fields";
import type { PadEntryProps } from "../game";

const ALL_POINTS = 120;
export const CALLS = ["Kontra", "Re", "Bock", "Hirsch"];

interface Entry {
  points: number[];
  trickless: number[];
  calls: number;
}

export function PadEntry({ names, entry, submit }: PadEntryProps) {
  const texts = t.kalterSchlag.pad;
  const old = entry as Entry | undefined;
  const [typed, setTyped] = useState(names.all.map((_, seat) => String(old?.points[seat] ?? "")));
  // Zero points means no trick by default. A player unticks that for a trick worth nothing.
  const [tookPointlessTrick, setTookPointlessTrick] = useState(
    names.all.map((_, seat) => old?.points[seat] === 0 && !old.trickless.includes(seat)),
  );
  const [calls, setCalls] = useState(old?.calls ?? 0);
  const sum = typed.reduce((total, text) => total + Number(text), 0);
  const open = typed.filter((text) => text === "").length;
  // Empty fields follow from the others if only one is left, or if the others make 120.
  const determined = open === 1 ? sum <= ALL_POINTS : sum === ALL_POINTS;
  const rest = determined ? ALL_POINTS - sum : null;
  const points = typed.map((text) => (text === "" ? rest : Number(text)));
  const trickless = points.flatMap((each, seat) =>
    each === 0 && !tookPointlessTrick[seat] ? [seat] : [],
  );

  function send(event: Event) {
    event.preventDefault();
    if (determined) submit({ points, trickless, calls });
  }

  return (
    <form class="options" onSubmit={send}>
      {names.all.map((name, seat) => (
        <div class="pad-row">
          <label>
            <bdi class="name">{name}</bdi>
            <input
              type="number"
              inputMode="numeric"
              min={0}
              max={ALL_POINTS}
              data-focus={seat === 0 || undefined}
              value={typed[seat]}
              placeholder={typed[seat] === "" && rest !== null ? String(rest) : ""}
              onInput={(event) => setTyped(typed.with(seat, event.currentTarget.value))}
            />
          </label>
          {!points[seat] && (
            <Switch
              label={texts.noTrick}
              on={trickless.includes(seat)}
              set={(on) => {
                setTookPointlessTrick(tookPointlessTrick.with(seat, !on));
                if (on) setTyped(typed.with(seat, "0"));
              }}
            />
          )}
        </div>
      ))}
      <p role="status" class={!determined && (open === 0 || sum > ALL_POINTS) ? "fault" : "small"}>
        {determined ? texts.rightSum(ALL_POINTS) : texts.wrongSum(ALL_POINTS, sum)}{" "}
        {determined && trickless.length > 0 && texts.untick}
      </p>
      <Choice
        label={texts.lastCall}
        value={calls}
        choose={setCalls}
        options={[texts.noCall, ...CALLS].map((call, count) => [count, call])}
      />
      <button type="submit" class="primary" aria-disabled={!determined}>
        {t.common.save}
      </button>
    </form>
  );
}

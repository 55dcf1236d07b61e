import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { Face } from "../../../ui/art/Face";
import { Switch } from "../../../ui/fields";
import { type DealPlayers, type Draft, where } from "../../pad";
import { ALL_POINTS, type FullEntry, IMPOSSIBLE_POINTS } from "./scoring";

/** Ask for everybody's card points, which also checks the counting. */
export function useFullForm({ names, people }: DealPlayers, calls: number, old?: FullEntry) {
  const texts = t.pad.schlag;
  const [typed, setTyped] = useState(people.map((_, seat) => String(old?.points[seat] ?? "")));
  // Zero points means no trick by default. A player turns that off for a trick worth nothing.
  const [tookPointlessTrick, setTookPointlessTrick] = useState(
    people.map((_, seat) => old?.points[seat] === 0 && !old.trickless.includes(seat)),
  );
  const sum = typed.reduce((total, text) => total + Number(text), 0);
  const open = typed.filter((text) => text === "").length;
  // Empty fields follow from the others if only one is left, or if the others make 120.
  const determined = open === 1 ? sum <= ALL_POINTS : sum === ALL_POINTS;
  const rest = determined ? ALL_POINTS - sum : null;
  const known = typed.map((text) => (text === "" ? rest : Number(text)));
  const trickless = where(known, (each, seat) => each === 0 && !tookPointlessTrick[seat]);

  function draft(): Draft<FullEntry> {
    const wrongSum = texts.wrongSum(ALL_POINTS, sum);
    if (!determined) return open && sum < ALL_POINTS ? { missing: wrongSum } : { fault: wrongSum };
    const points = known.map(Number);
    const impossible = (each: number) =>
      !Number.isInteger(each) || each < 0 || IMPOSSIBLE_POINTS.includes(each);
    if (points.some(impossible)) return { fault: texts.impossible };
    return { entry: { points, trickless, calls } };
  }

  const points = people.map((person, seat) => (
    <div class="pad-row">
      <label>
        <Face name={names.all[seat]} seat={person} />
        <bdi class="name">{names.all[seat]}</bdi>
        <input
          type="number"
          inputMode="numeric"
          min={0}
          max={ALL_POINTS}
          value={typed[seat]}
          placeholder={typed[seat] === "" && rest !== null ? String(rest) : ""}
          onInput={(event) => setTyped(typed.with(seat, event.currentTarget.value))}
        />
      </label>
      {!known[seat] && (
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
  ));
  const tricks = known.includes(0) && <p class="about">{texts.pointlessTrick}</p>;
  return { points, tricks, draft: draft() };
}

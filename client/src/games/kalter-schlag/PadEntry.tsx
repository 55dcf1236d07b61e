import { useState } from "preact/hooks";
import { t } from "../../state/language";
import { Choice, Switch } from "../../ui/Choice";
import type { PadEntryProps } from "../game";

const ALL_POINTS = 120;
export const CALLS = ["Kontra", "Re", "Bock", "Hirsch"];

interface Entry {
  points: number[];
  trickless: number[];
  calls: number;
}

export function PadEntry({ names, entry, submit }: PadEntryProps) {
  const old = entry as Entry | undefined;
  const [typed, setTyped] = useState(names.all.map((_, seat) => String(old?.points[seat] ?? "")));
  // No points nearly always means no trick, so it is the exception that takes a tap.
  const [emptyTricks, setEmptyTricks] = useState(
    names.all.map((_, seat) => old?.points[seat] === 0 && !old.trickless.includes(seat)),
  );
  const [calls, setCalls] = useState(old?.calls ?? 0);
  const sum = typed.reduce((total, text) => total + Number(text), 0);
  const open = typed.filter((text) => text === "").length;
  // The last one that is missing follows from the others.
  const rest = open === 1 && sum <= ALL_POINTS ? ALL_POINTS - sum : null;
  const points = typed.map((text) => (text === "" ? rest : Number(text)));
  const complete = rest !== null || (open === 0 && sum === ALL_POINTS);
  const trickless = points.flatMap((each, seat) =>
    each === 0 && !emptyTricks[seat] ? [seat] : [],
  );

  function send(event: Event) {
    event.preventDefault();
    if (complete) submit({ points, trickless, calls });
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
              label={t("no trick", "kein Stich")}
              on={trickless.includes(seat)}
              set={(on) => {
                setEmptyTricks(emptyTricks.with(seat, !on));
                if (on) setTyped(typed.with(seat, "0"));
              }}
            />
          )}
        </div>
      ))}
      <p role="status" class={!complete && (open === 0 || sum > ALL_POINTS) ? "fault" : "small"}>
        {complete
          ? t(`That makes ${ALL_POINTS}.`, `Das macht ${ALL_POINTS}.`)
          : t(
              `The card points must make ${ALL_POINTS}; these make ${sum}.`,
              `Die Augen müssen ${ALL_POINTS} ergeben; diese ergeben ${sum}.`,
            )}{" "}
        {complete &&
          trickless.length > 0 &&
          t(
            "Untick whoever took a trick without points.",
            "Nimm das Häkchen weg, wenn jemand einen Stich ohne Augen hat.",
          )}
      </p>
      <Choice
        label={t("The last call", "Die letzte Ansage")}
        value={calls}
        choose={setCalls}
        options={[t("None", "Keine"), ...CALLS].map((call, count) => [count, call])}
      />
      <button type="submit" class="primary" aria-disabled={!complete}>
        {t("Save", "Speichern")}
      </button>
    </form>
  );
}

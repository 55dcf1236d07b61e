import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { Choice } from "../../../ui/fields";
import type { DealPlayers, Draft } from "../../pad";
import { PlayerPicker } from "../../parts/PlayerPicker";
import { Keypad } from "./Keypad";
import { ALL_POINTS, ALL_TRICKS, possiblePoints, type QuickEntry } from "./scoring";

/** Ask for a deal as players say it. The last call is asked elsewhere, for both forms. */
export function useQuickForm(players: DealPlayers, calls: number, old?: QuickEntry) {
  const texts = t.pad.schlag;
  const [who, setWho] = useState(old?.who ?? []);
  const [typed, setTyped] = useState(String(old?.most ?? ""));
  const [withoutTrick, setWithoutTrick] = useState(old?.without_trick ?? 0);
  const tookAll = withoutTrick === ALL_TRICKS;
  const shown = tookAll ? String(ALL_POINTS) : typed;

  function draft(): Draft<QuickEntry> {
    const [most, possible] = [Number(shown), possiblePoints(who.length, withoutTrick)];
    if (!who.length) return { missing: tookAll ? texts.pickTaker : texts.pickWho };
    if (!possible.length) return { fault: tookAll ? texts.onlyOne : texts.tooManyTrickless };
    if (possible.includes(most))
      return { entry: { who, most, without_trick: withoutTrick, calls } };
    const [least, highest] = [Math.min(...possible), Math.max(...possible)];
    if (least < most && most < highest) return { fault: texts.impossible };
    const range = texts.range(least, highest);
    // A number that another digit could still put right is no fault.
    const unfinished = possible.some((points) => String(points).startsWith(shown));
    return unfinished ? { missing: range } : { fault: range };
  }

  const points = (
    <>
      <PlayerPicker
        label={tookAll ? texts.whoTookAll : texts.who}
        players={players}
        picked={who}
        pick={setWho}
      />
      <Keypad value={shown} change={setTyped} disabled={tookAll} />
    </>
  );
  const tricks = (
    <Choice
      label={texts.withoutTrick}
      value={withoutTrick}
      choose={setWithoutTrick}
      options={texts.withoutTrickCounts.map((text, count) => [count, text])}
    />
  );
  return { points, tricks, draft: draft() };
}

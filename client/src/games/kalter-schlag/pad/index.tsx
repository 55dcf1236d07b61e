import { useState } from "preact/hooks";
import { t } from "../../../messages";
import type { Names } from "../../../messages/names";
import { preference } from "../../../net/preferences";
import { Choice, Switch } from "../../../ui/fields";
import type { DealPlayers, GamePad } from "../../pad";
import { penalised } from "../../parts/BySeat";
import { steps } from "../Result";
import { useFullForm } from "./fullForm";
import { useQuickForm } from "./quickForm";
import { ALL_TRICKS, asQuick, CALLS, type Entry, lookUpPenalty, scoring } from "./scoring";

const prefersFullForm = preference("pad-card-points", false);

function useForm(players: DealPlayers, old?: Entry) {
  const texts = t.pad.schlag;
  const oldFull = old && "points" in old ? old : undefined;
  const [isFull, setFull] = useState(old ? Boolean(oldFull) : prefersFullForm.peek());
  const [calls, setCalls] = useState(old?.calls ?? 0);
  const quick = useQuickForm(players, calls, old && asQuick(old));
  const full = useFullForm(players, calls, oldFull);
  const { points, tricks, draft } = isFull ? full : quick;

  function switchForm(on: boolean) {
    setFull(on);
    prefersFullForm.value = on;
  }

  const fields = (
    <>
      <div class="options">{points}</div>
      <div class="options">
        <Choice
          label={texts.lastCall}
          value={calls}
          choose={setCalls}
          options={[texts.noCall, ...CALLS].map((call, count) => [count, call])}
        />
        {tricks}
        <Switch label={texts.fullForm} on={isFull} set={switchForm} />
      </div>
    </>
  );
  return { fields, draft };
}

function summary(entry: Entry, names: Names): string {
  const quick = asQuick(entry);
  const { penalty } = lookUpPenalty(quick);
  const payers = penalised({ penalties: scoring.penalties(entry, names.all.length) });
  return quick.without_trick === ALL_TRICKS
    ? t.pad.schlag.tookAll(names.subject(quick.who), penalty)
    : t.pad.schlag.scored(names.subject(payers), penalty);
}

function details(entry: Entry): string[] {
  const { most, calls, without_trick } = asQuick(entry);
  const [call, trickless] = [CALLS[calls - 1], without_trick < ALL_TRICKS && without_trick];
  const facts = [t.pad.schlag.points(most), call, trickless && t.pad.schlag.trickless(trickless)];
  return facts.flatMap((fact) => fact || []);
}

function arithmetic(entry: Entry): string[] {
  const quick = asQuick(entry);
  const trickless = quick.without_trick === ALL_TRICKS ? 0 : quick.without_trick;
  const doublings = trickless ? [t.pad.schlag.forNoTrick(trickless)] : [];
  const calls = CALLS.slice(0, quick.calls);
  return steps({ base: quick.most, calls, ...lookUpPenalty(quick) }, doublings);
}

export const pad: GamePad<Entry> = {
  ...scoring,
  useForm,
  summary,
  details,
  arithmetic,
  nextDeal: (leader, dealer) => t.pad.schlag.nextDeal(leader, dealer),
  Standing: ({ standing, dealsScored, rules: { limit, scores_to_win } }) => (
    <>
      {Boolean(scores_to_win) && (
        <small role="img" aria-label={t.kalterSchlag.dealsScored(dealsScored, scores_to_win ?? 0)}>
          {dealsScored}/{scores_to_win}
        </small>
      )}
      <b>{standing}</b>
      <i class="toward-limit" style={{ "--share": Math.min(1, standing / (limit ?? 1)) }} />
    </>
  ),
};

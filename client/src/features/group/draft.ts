// A seating that the organiser is still looking at. Only this device has it, also after a reload.
import { useState } from "preact/hooks";
import { load, save } from "../../net/storage";
import type { DrawnTable, Evening, Seating } from "../../wire";
import type { Group } from "./group";

export type Plan = Pick<Evening, "rounds" | "deals" | "real_tables" | "is_duplicate">;

export interface Draft {
  evening: number;
  round: number;
  plan: Plan;
  /** These have come to a new evening. Once it runs, the group's page says who is playing. */
  present?: number[];
  /** The round has begun with this seating. */
  begun?: Seating;
  /** The last one is shown, and the others are for taking changes back. */
  steps: DrawnTable[][];
}

export type Drawn = Omit<Draft, "steps">;

export function planOf({ rounds, deals, real_tables, is_duplicate }: Plan): Plan {
  return { rounds, deals, real_tables, is_duplicate };
}

export function presentFor(group: Group, { present }: Drawn): number[] {
  const isThere = group.members.filter((each) => present?.includes(each.id) ?? each.is_playing);
  return isThere.map(({ id }) => id);
}

export function drawFor(group: Group, drawn: Drawn): Promise<DrawnTable[] | undefined> {
  const { deals, real_tables } = drawn.plan;
  return group.draw({ present: presentFor(group, drawn), deals, real_tables });
}

function isCurrent({ page, runningEvening: running }: Group, draft: Draft): boolean {
  if (draft.present) return !running && draft.evening === (page.evening?.number ?? 0) + 1;
  return running?.number === draft.evening && running.round + (draft.begun ? 0 : 1) === draft.round;
}

export function useDraft(group: Group): [Draft | undefined, (draft?: Draft) => void] {
  const key = `seating/${group.page.id}`;
  const [draft, setDraft] = useState(() => {
    const stored = load<Draft>(key);
    return stored && group.you.is_organiser && isCurrent(group, stored) ? stored : undefined;
  });
  return [
    draft,
    (changed) => {
      save(key, changed);
      setDraft(changed);
    },
  ];
}

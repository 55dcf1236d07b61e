// Somebody who learns the game while a table waits for them must not miss its start.
import { useEffect, useState } from "preact/hooks";
import { load, save } from "../../net/storage";
import { chime } from "../../ui/attention";
import { tablePath } from "../../ui/paths";
import { useTable } from "../table";

export interface WaitingTable {
  path: string;
  started: boolean;
}

export function useWaitingTable(): WaitingTable | undefined {
  // The lobby stores its table's id under this key when it links to the tutorial.
  const [id] = useState(() => load<string>("invited"));
  const state = useTable(id)?.state.value;
  const over = Boolean(state?.is_over); // The key outlives a tab that was closed in a lesson.
  const started = Boolean(state?.started) && !over;
  useEffect(() => () => save("invited", undefined), []);
  useEffect(() => void (started && chime()), [started]);
  return id && !over ? { path: tablePath(id), started } : undefined;
}

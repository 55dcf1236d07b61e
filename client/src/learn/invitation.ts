// Somebody who learns while a table waits must not miss its start.
import { useEffect, useState } from "preact/hooks";
import { Feed } from "../net/feed";
import { tablePath } from "../router";
import { load, save } from "../state/storage";
import { knownTable } from "../state/tables";
import { chime } from "../table/attention";

export interface Invitation {
  path: string;
  started: boolean;
}

export function useInvitation(): Invitation | undefined {
  const [id, setId] = useState(() => load<string>("invited"));
  const [started, setStarted] = useState(false);
  useEffect(() => {
    if (!id) return;
    const feed = new Feed(id, knownTable(id).tokens[0], {
      updated: (_, update) => setStarted(update.started),
      heard: () => {},
      ended: () => setId(undefined),
    });
    return () => {
      feed.close();
      save("invited", undefined);
    };
  }, [id]);
  useEffect(() => void (started && chime()), [started]);
  return id ? { path: tablePath(id), started } : undefined;
}

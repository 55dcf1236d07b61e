// The one place that knows the storage of earlier releases. Importing it brings that up to date,
// so it comes before all that reads the storage. `handover.ts` has the steps that take time.
import { keysUnder, load, save, storageBlocked } from "../../net/storage";
import { hasOldPlayer, type OldTable } from "./old";
import { migratePads } from "./pads";

const LAYOUT = 5;

function migrateTables() {
  for (const id of keysUnder("yardstick/")) {
    save(`baseline/${id}`, load(`yardstick/${id}`));
    save(`yardstick/${id}`, undefined);
  }
  // This flag said that the last deal's result had not been dismissed.
  for (const id of keysUnder("unread/")) {
    const { deal = 0, outcome } = load<OldTable>(`table/${id}`) ?? {};
    const ended = outcome === "running" ? deal - 1 : deal;
    save(`results-read/${id}`, load(`results-read/${id}`) ?? Math.max(0, ended - 1));
    save(`unread/${id}`, undefined);
  }
  for (const id of keysUnder("synced/")) save(`synced/${id}`, undefined);
  save("groups", undefined);
}

if (load("layout") !== LAYOUT) {
  migrateTables();
  migratePads();
  if (hasOldPlayer() || load("upload") || load("files")) save("handover", {});
  // With a full storage, some old keys have had to stay.
  if (!storageBlocked.peek()) save("layout", LAYOUT);
}

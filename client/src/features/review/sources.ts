// A review's deals come from a table, from a file that the reader has opened, or from a link.

import { t } from "../../messages";
import { get, type Options, post, randomHex, stream, upload } from "../../net/api";
import { RequestError } from "../../net/errors";
import { loadFile, saveFile } from "../../net/files";
import { perform } from "../../ui/actions";
import { go } from "../../ui/router";
import { toast } from "../../ui/Toast";
import type {
  MatchSummary,
  Replay,
  Review,
  ReviewProgress,
  SharedDeal,
  State,
  Upload,
} from "../../wire";
import { dealsBefore, peopleAt } from "../table";

const FILE = "file";
/** A shared deal's id is this prefix and the deal's code. */
export const SHARED = "deal-";

export interface Source extends MatchSummary {
  /** This is the seat that the reader played, if that is known. */
  ownSeat: number | null;
  /** This is the number that the first of these deals has in its match. */
  firstDeal: number;
  formerPlayers: State["former_players"];
  replay(deal: number, seat: number): Promise<Replay>;
  review(deal: number, seat: number, listener: ProgressListener): Promise<Review>;
  share(deal: number, seat: number): Promise<SharedDeal>;
}

interface ProgressListener {
  abortSignal: AbortSignal;
  onProgress(progress: ReviewProgress): void;
}

export function isTable(id: string): boolean {
  return !id.startsWith(FILE) && !id.startsWith(SHARED);
}

/** Each file gets an address of its own, so that a link to its review cannot show another. */
export async function openRecordFile(file: Blob) {
  const read = () => upload("records", file);
  const found = await perform("open a file", read, t.home.notARecord);
  if (!found) return;
  const id = `${FILE}-${randomHex(24)}`;
  await saveFile(id, found);
  toast("");
  go(`#/review/${id}`);
}

async function finalReview(
  listener: ProgressListener,
  open: (onLine: (line: ReviewProgress) => void, options: Options) => Promise<void>,
) {
  let last: ReviewProgress | undefined;
  const onLine = (progress: ReviewProgress) => {
    last = progress;
    listener.onProgress(progress);
  };
  await open(onLine, { abortSignal: listener.abortSignal });
  if (!last?.review) throw new RequestError(last?.failed ? "analysis-failed" : "offline");
  return last.review;
}

function fileSource({ record, ...summary }: Upload): Source {
  return {
    ...summary,
    ownSeat: null,
    firstDeal: Number(record.start_deal ?? 1),
    formerPlayers: [],
    replay: (deal, seat) => post("replays", { record, deal, seat }),
    review: (deal, seat, listener) =>
      finalReview(listener, (...rest) => stream("reviews/stream", { record, deal, seat }, ...rest)),
    share: (deal, seat) => post("shares", { record, deal, seat }),
  };
}

async function tableSource(id: string): Promise<Source> {
  const [summary, state, { is_shared }] = await Promise.all([
    get("tables/{id}/deals", { id }),
    get("tables/{id}", { id }),
    peopleAt(id),
  ]);
  return {
    ...summary,
    ownSeat: is_shared ? null : state.seat,
    firstDeal:
      dealsBefore(state) +
      (state.view?.deal ?? 1) -
      summary.penalties.length +
      Number(state.is_over),
    formerPlayers: state.former_players,
    replay: (deal, seat) => get("tables/{id}/deals/{deal}", { id, deal, seat }),
    review: (deal, seat, listener) =>
      finalReview(listener, (...rest) =>
        stream("tables/{id}/reviews/stream", { id, deal, seat }, ...rest),
      ),
    share: (deal, seat) => post("tables/{id}/shares", { id, deal, seat }),
  };
}

/** The result is null for a file that this browser does not have. */
export async function loadSource(id: string): Promise<Source | null> {
  if (isTable(id)) return tableSource(id);
  if (id.startsWith(SHARED)) {
    return fileSource(await post("shares/open", { code: id.slice(SHARED.length) }));
  }
  const kept = await loadFile<Upload>(id);
  return kept ? fileSource(kept) : null;
}

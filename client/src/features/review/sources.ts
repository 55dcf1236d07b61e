// A review's deals come from a table, from a file that the reader has opened, or from a link.
import { go } from "../../app/router";
import { loadFile, saveFile } from "../../app/storage/files";
import { knownTable } from "../../app/storage/knownTables";
import { t } from "../../messages";
import { get, post, randomKey, stream, upload } from "../../net/api";
import { RequestError } from "../../net/errors";
import { load } from "../../net/storage";
import { perform } from "../../ui/actions";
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
  const read = () => upload<Upload>("records", file);
  const found = await perform("open a file", read, t.home.notARecord);
  if (!found) return;
  const id = `${FILE}-${randomKey()}`;
  await saveFile(id, found);
  toast("");
  go(`#/review/${id}`);
}

async function streamReview(
  path: string,
  body: object,
  listener: ProgressListener,
  token?: string,
) {
  let last: ReviewProgress | undefined;
  const onLine = (progress: ReviewProgress) => {
    last = progress;
    listener.onProgress(progress);
  };
  await stream(path, body, { token, abortSignal: listener.abortSignal, onLine });
  if (!last?.review) throw new RequestError(last?.failed ? "analysis-failed" : "offline");
  return last.review;
}

function fileSource({ record, ...summary }: Upload): Source {
  return {
    ...summary,
    ownSeat: null,
    firstDeal: Number(record.start_deal ?? 1),
    formerPlayers: [],
    replay: (deal, seat) => post<Replay>("replays", { record, deal, seat }),
    review: (deal, seat, listener) =>
      streamReview("reviews/stream", { record, deal, seat }, listener),
    share: (deal, seat) => post<SharedDeal>("shares", { record, deal, seat }),
  };
}

async function tableSource(id: string): Promise<Source> {
  const { tokens } = knownTable(id);
  const [table, token] = [`tables/${id}`, tokens[0]];
  const [summary, state] = await Promise.all([
    get<MatchSummary>(`${table}/deals`, token),
    get<State>(table, token),
  ]);
  return {
    ...summary,
    ownSeat: tokens.length === 1 ? state.seat : null,
    firstDeal: (state.view?.deal ?? 1) - summary.penalties.length + Number(state.is_over),
    formerPlayers: state.former_players,
    replay: (deal, seat) => get<Replay>(`${table}/deals/${deal}?seat=${seat}`, token),
    review: (deal, seat, listener) =>
      streamReview(`${table}/reviews/stream`, { deal, seat }, listener, token),
    share: (deal, seat) => post<SharedDeal>(`${table}/shares`, { deal, seat }, token),
  };
}

/** The result is null for a file that this browser does not have. */
export async function loadSource(id: string): Promise<Source | null> {
  if (isTable(id)) return tableSource(id);
  if (id.startsWith(SHARED)) {
    return fileSource(await post<Upload>("shares/open", { code: id.slice(SHARED.length) }));
  }
  // Earlier releases kept their files in localStorage.
  const kept = (await loadFile<Upload>(id)) ?? load<Upload>(id.replace(FILE, "upload"));
  return kept ? fileSource(kept) : null;
}

// Every screen loads its data with `useResource`, and shows it with `Loaded`.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { backoff, ignoreRefusal, isTemporary } from "./errors";
import { type Delivered, onRecovery, outage, Subscriber, type Wanted } from "./live";

const LONGEST_BACKOFF = 15_000;

/** A resource has failed if it has an error, and is loading if it has neither that nor a value. */
export interface Resource<T> {
  value?: T;
  error?: unknown;
  /** Load it again. A value that is there stays until a new one or a refusal arrives. */
  reload(): unknown;
}

interface LiveResource<T> extends Resource<T> {
  /** The back end does not answer, so the value is the last one that it gave. */
  isOutdated: boolean;
  /** The new value is there once this has resolved. */
  reload(): Promise<void>;
  set(value: T): void;
}

/** The resource is loaded again whenever this changes. `onMessage` gets all that it delivers. */
interface Topic extends Pick<Wanted, "topic" | "subject"> {
  onMessage?(message: Delivered): void;
}

type Load<T> = (abortSignal: AbortSignal) => Promise<T>;

/** Keeps a value up to date from `start` to `stop`, and tries again after a temporary failure. */
export class Loader<T> {
  readonly state = signal<{ value?: T; error?: unknown; hasFailed?: boolean }>({});
  private loading?: AbortController;
  private finished = Promise.resolve();
  private isDue = false;
  private failures = 0;
  private retry?: number;
  private subscribers: Subscriber[] = [];
  private stopListening?: () => void;

  constructor(
    private readonly load: Load<T>,
    private readonly topics: Topic[] = [],
  ) {}

  start() {
    this.subscribers = this.topics.map(({ onMessage, ...wanted }) => {
      const receive = (message: Delivered) => {
        if (message.type === "changed" || message.type === "closed") void this.refresh();
        onMessage?.(message);
      };
      return new Subscriber(() => wanted, receive);
    });
    this.stopListening = onRecovery(() => {
      if (this.state.peek().hasFailed) void this.refresh();
    });
    void this.refresh();
  }

  stop() {
    this.cancel();
    this.stopListening?.();
    this.stopListening = undefined;
    for (const subscriber of this.subscribers.splice(0)) subscriber.close();
  }

  set(value: T) {
    this.cancel();
    this.state.value = { value };
  }

  reload(): Promise<void> {
    if (this.state.peek().error) this.state.value = {};
    for (const subscriber of this.subscribers) if (subscriber.isRefused) subscriber.renew();
    return this.refresh();
  }

  private cancel() {
    clearTimeout(this.retry);
    this.loading?.abort();
    this.loading = undefined;
  }

  /** Changes that come during a request share one more, so that none is missed or piles up. */
  private refresh(): Promise<void> {
    this.isDue = true;
    if (!this.loading && this.stopListening) this.finished = this.loadWhileDue();
    return this.finished;
  }

  private async loadWhileDue() {
    const own = new AbortController();
    this.loading = own;
    try {
      while (this.isDue && !own.signal.aborted) await this.loadOnce(own.signal);
    } finally {
      if (this.loading === own) this.loading = undefined;
    }
  }

  private async loadOnce(abortSignal: AbortSignal) {
    this.isDue = false;
    clearTimeout(this.retry);
    try {
      const value = await this.load(abortSignal);
      if (abortSignal.aborted) return;
      this.failures = 0;
      this.state.value = { value };
    } catch (error) {
      if (abortSignal.aborted) return;
      const { value } = this.state.peek();
      const keeps = isTemporary(error) && value !== undefined;
      this.state.value = keeps ? { value, hasFailed: true } : { error, hasFailed: true };
      if (isTemporary(error))
        this.retry = setTimeout(
          () => this.refresh(),
          backoff(++this.failures + 2, LONGEST_BACKOFF),
        );
      ignoreRefusal(error);
    }
  }
}

/** Load a value, follow the topics, and start afresh whenever one of the inputs changes. */
export function useResource<T>(
  load: Load<T>,
  inputs: unknown[],
  ...topics: Topic[]
): LiveResource<T> {
  const loader = useMemo(() => new Loader(load, topics), inputs);
  useEffect(() => {
    loader.start();
    return () => loader.stop();
  }, [loader]);
  const { value, error, hasFailed = false } = loader.state.value;
  return {
    value,
    error,
    isOutdated: value !== undefined && (hasFailed || (topics.length > 0 && outage.value !== null)),
    reload: () => loader.reload(),
    set: (next) => loader.set(next),
  };
}

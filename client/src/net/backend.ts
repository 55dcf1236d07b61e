// This is the one seam between the page and its back end. Only `api.ts` and `live.ts` use it.
import type { Delivery, Subscription } from "../wire";
import { httpBackend } from "./http";

export interface Call {
  /** This follows `api/`, and includes the query. */
  path: string;
  authorization?: string;
  /** A call with a body is a POST. */
  body?: string | Blob;
  timeout?: number;
  abortSignal?: AbortSignal;
}

export interface ChannelListener {
  onOpen(): void;
  onDelivery(delivery: Delivery): void;
  /** `code` is the back end's error code, or "offline". */
  onClose(code: string): void;
}

export interface Channel {
  send(subscription: Subscription): void;
  /** The listener hears nothing after this. */
  close(): void;
}

/** Whatever fails does so with a `RequestError`. */
export interface Backend {
  request(call: Call): Promise<unknown>;
  stream(call: Call, onLine: (line: unknown) => void): Promise<void>;
  connect(key: string | undefined, listener: ChannelListener): Channel;
  /** A channel may die without closing, so its heartbeat must be watched. */
  canFallSilent: boolean;
}

export const backend = SITE ? require<Backend>("./site/backend").default : httpBackend;

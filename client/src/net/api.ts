// Requests, typed from the server's schema. One input holds a route's placeholders and its fields:
// `post("tables/{id}/moves", { id, move, version })`.
import type { GetRoutes, PostRoutes } from "../wire";
import { backend, type Call } from "./backend";
import { device, noteSignedOut } from "./device";
import { hasCode } from "./errors";
import { fillPath, withQuery } from "./path";

type GetRoute = keyof GetRoutes;
export type PostRoute = keyof PostRoutes;
type GetInput<R extends GetRoute> = GetRoutes[R]["input"];
type GetAnswer<R extends GetRoute> = GetRoutes[R]["answer"];
export type PostInput<R extends PostRoute> = PostRoutes[R]["input"];
type PostAnswer<R extends PostRoute> = PostRoutes[R]["answer"];

export interface Options extends Pick<Call, "timeout" | "abortSignal"> {
  /** Act with this key, in place of the present player's. */
  key?: string;
  /** At a table, act as this one of the device's people. */
  person?: number | null;
}

/** Return random hexadecimal digits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomHex(digits: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(digits));
  return Array.from(bytes, (byte) => (byte % 16).toString(16)).join("");
}

async function call<T>(
  { key = device.peek()?.key, person, ...limits }: Options,
  run: (common: Omit<Call, "path">) => Promise<unknown>,
): Promise<T> {
  const authorization = key && `Device ${key} ${person ?? ""}`.trim();
  try {
    return (await run({ ...limits, authorization })) as T;
  } catch (error) {
    if (hasCode(error, "signed-out")) noteSignedOut(key);
    throw error;
  }
}

export function get<R extends GetRoute>(
  route: R,
  input: GetInput<R>,
  options: Options = {},
): Promise<GetAnswer<R>> {
  const path = withQuery(...fillPath(route, input));
  return call(options, (common) => backend.request({ ...common, path }));
}

export function post<R extends PostRoute>(
  route: R,
  input: PostInput<R>,
  options: Options = {},
): Promise<PostAnswer<R>> {
  const [path, fields] = fillPath(route, input);
  const body = JSON.stringify({ key: randomHex(32), ...fields });
  return call(options, (common) => backend.request({ ...common, path, body }));
}

export function upload<R extends PostRoute>(path: R, body: Blob): Promise<PostAnswer<R>> {
  return call({}, (common) => backend.request({ ...common, path, body }));
}

/** Post a request whose answer comes line by line. */
export function stream<R extends PostRoute & `${string}/stream`>(
  route: R,
  input: PostInput<R>,
  onLine: (line: PostAnswer<R>) => void,
  options: Options = {},
): Promise<void> {
  const [path, fields] = fillPath(route, input);
  const body = JSON.stringify(fields);
  return call(options, (common) =>
    backend.stream({ ...common, path, body }, (line) => onLine(line as PostAnswer<R>)),
  );
}

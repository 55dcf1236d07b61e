/** Fill a route's `{placeholders}` from the input, and return the fields that are left over. */
export function fillPath(route: string, input: object): [string, Record<string, unknown>] {
  const rest: Record<string, unknown> = { ...input };
  const path = route.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(rest[name]);
    delete rest[name];
    return encodeURIComponent(value);
  });
  return [path, rest];
}

/** Fields without a value are left out. */
export function withQuery(path: string, fields: Record<string, unknown>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${query}` : path;
}

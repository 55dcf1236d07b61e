export function groupPath(id: string, ...rest: (string | number)[]): string {
  return ["#/group", id, ...rest].join("/");
}

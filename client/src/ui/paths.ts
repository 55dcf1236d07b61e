// The addresses of the pages that several features lead to.
export const LEARN_PATH = "#/course";

export function coursePath(game: string, principle?: string): string {
  return [LEARN_PATH, game, principle].filter(Boolean).join("/");
}

export function tablePath(id: string): string {
  return `#/t/${id}`;
}

export function dailyPath(game: string): string {
  return `#/daily/${game}`;
}

export function groupPath(id: string, ...rest: (string | number)[]): string {
  return ["#/group", id, ...rest].join("/");
}

/** Without an id, this opens the game's latest pad. A group's pad has the id GROUP-NUMBER. */
export function padPath(game: string, id = ""): string {
  const [group = "", number] = id.split("-");
  return number ? groupPath(group, "pad", number) : `#/pad/${game}${id && `/${id}`}`;
}

import { go, tablePath } from "../router";
import { t } from "../state/language";
import { playerName } from "../state/preferences";
import { keepToken } from "../state/tables";
import type { NewTable, Ticket } from "../wire";
import { post } from "./api";
import { attempt } from "./problems";

/** Make a table and go to it: to play against bots at once, or to wait for friends. */
export function openTable(wish: Omit<NewTable, "name">, then: "start" | "wait") {
  return attempt(async () => {
    const name = playerName.value || t("Guest", "Gast");
    const { id, token } = await post<Ticket>("tables", { ...wish, name });
    keepToken(id, token);
    if (then === "start") await post(`tables/${id}/start`, {}, token);
    go(tablePath(id));
    return id;
  });
}

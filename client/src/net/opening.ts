import { go, tablePath } from "../router";
import { t } from "../state/language";
import { playerName } from "../state/preferences";
import { load, save } from "../state/storage";
import { keepToken } from "../state/tables";
import type { NewTable, Ticket } from "../wire";
import { post, Refused } from "./api";
import { attempt } from "./problems";

/** If the host has set a passphrase, ask for it once and remember it. */
async function makeTable(wish: NewTable): Promise<Ticket> {
  for (let passphrase = load<string>("passphrase") ?? null; ; ) {
    try {
      const ticket = await post<Ticket>("tables", { ...wish, passphrase });
      save("passphrase", passphrase ?? undefined);
      return ticket;
    } catch (error) {
      if (!(error instanceof Refused && error.code === "wrong-passphrase")) throw error;
      const question = t(
        "What is the passphrase for new tables?",
        "Wie lautet das Kennwort für neue Tische?",
      );
      passphrase = prompt(
        passphrase ? `${t("That was not it.", "Das war es nicht.")} ${question}` : question,
      );
      if (!passphrase) throw error;
    }
  }
}

/** Make a table and go to it: to play against bots at once, or to wait for friends. */
export function openTable(wish: Omit<NewTable, "name">, then: "start" | "wait") {
  return attempt(async () => {
    const name = playerName.value || t("Guest", "Gast");
    const { id, token } = await makeTable({ ...wish, name });
    keepToken(id, token);
    if (then === "start") await post(`tables/${id}/start`, {}, token);
    go(tablePath(id));
    return id;
  });
}

import { signal } from "@preact/signals";
import { t } from "../../messages";
import { post } from "../../net/api";
import { hasCode } from "../../net/errors";
import { introduce, playerName } from "../../net/player";
import { load, save } from "../../net/storage";
import { perform } from "../../ui/actions";
import { Dialog } from "../../ui/Dialog";
import { tablePath } from "../../ui/paths";
import { go } from "../../ui/router";
import { TextForm } from "../../ui/TextForm";
import type { NewTableRequest } from "../../wire";

interface Options {
  /** Start against bots at once, rather than wait for friends. */
  start: boolean;
  /** The player has typed this name for the table. */
  name?: string;
  /** This is called with the new table's id before the table is shown. */
  onCreated?(id: string): void;
}

/** This is set while the server's passphrase is being asked for. */
const question = signal<{ wrong: boolean; answer(passphrase: string): void } | null>(null);

function closeQuestion() {
  question.value = null;
}

/**
 * Run an action that makes a table, and go to the path that it returns. If the server wants a
 * passphrase, ask for it once and remember it.
 */
export function withPassphrase(
  action: (passphrase?: string) => Promise<string>,
  passphrase = load<string>("passphrase"),
) {
  return perform("new table", async () => {
    try {
      const from = location.hash;
      const path = await action(passphrase);
      save("passphrase", passphrase);
      closeQuestion();
      // The site's first table can take minutes, which the player may spend on another page.
      if (location.hash === from) go(path);
    } catch (error) {
      if (!hasCode(error, "wrong-passphrase")) throw error;
      const answer = (typed: string) => withPassphrase(action, typed);
      question.value = { wrong: Boolean(question.value), answer };
    }
  });
}

/** Make a table and go to it. */
export function openTable(table: Omit<NewTableRequest, "name">, options: Options) {
  return withPassphrase(async (passphrase) => {
    await introduce(options.name ?? "");
    const name = options.name || playerName.value || t.common.guest;
    const { id } = await post("tables", { ...table, name, passphrase });
    options.onCreated?.(id);
    if (options.start) await post("tables/{id}/start", { id });
    return tablePath(id);
  });
}

export function PassphraseDialog() {
  if (!question.value) return null;
  return (
    <Dialog title={t.lobby.passphrase} close={closeQuestion}>
      <TextForm label={t.lobby.askPassphrase} action={t.common.ok} submit={question.value.answer} />
      <p class="fault" role="status">
        {question.value.wrong && t.lobby.wrongPassphrase}
      </p>
    </Dialog>
  );
}

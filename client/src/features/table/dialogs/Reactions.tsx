import { t } from "../../../messages";
import { Dialog } from "../../../ui/Dialog";
import type { Reaction } from "../../../wire";
import type { TableProps } from "../connection";

export function Reactions({ table, state, close }: TableProps & { close(): void }) {
  const { turn } = state;
  const nudge =
    turn !== null && !table.feedOf(turn) && t.reactions.nudge(table.names.value.of(turn));

  function send(reaction: Reaction["reaction"]) {
    void table.send("reactions", { reaction });
    close();
  }

  return (
    <Dialog title={t.reactions.title} close={close}>
      <div class="menu">
        {Object.entries({ ...t.reactions.texts, nudge }).map(
          ([reaction, label]) =>
            label && (
              <button
                type="button"
                key={reaction}
                onClick={() => send(reaction as Reaction["reaction"])}
              >
                {label}
              </button>
            ),
        )}
      </div>
    </Dialog>
  );
}

// A live table: the board, fed from the sitting.
import { useEffect, useState } from "preact/hooks";
import type { Game, View } from "../games/game";
import { yardstickOf } from "../learn/Findings";
import { HintDialog, MemoryDialog } from "../learn/Help";
import { t } from "../state/language";
import { playerName } from "../state/preferences";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import { toast } from "../ui/Toast";
import type { State } from "../wire";
import { chime, useTurnInTitle, useWakeLock } from "./attention";
import { Board } from "./Board";
import { Fact } from "./Fact";
import { Idle } from "./Idle";
import { Menu } from "./Menu";
import { isAway, Knock } from "./People";
import { Reactions, reactionTexts } from "./Reactions";
import { DealResult, MatchResult } from "./Results";
import type { Sitting } from "./sitting";

interface Props {
  game: Game;
  sitting: Sitting;
  state: State;
}

function Badges({ sitting, state, seat }: Omit<Props, "game"> & { seat: number }) {
  const said = sitting.reactions.value.findLast((each) => each.seat === seat);
  return (
    <>
      {state.seats[seat]?.bot && <Fact icon="bot" label={t("Bot", "Bot")} />}
      {isAway(sitting, seat) && <span class="tag away">{t("away", "weg")}</span>}
      <span role="status">{said && <q>{reactionTexts()[said.reaction]}</q>}</span>
    </>
  );
}

function Watching({ state, ask }: { state: State; ask(): void }) {
  const own = state.latecomers.find((each) => each.person === state.person);
  if (own?.seat === null) {
    return <p>{t("Waiting for the host to agree.", "Der Gastgeber muss noch zustimmen.")}</p>;
  }
  if (own) return <p>{t("You join at the next deal.", "Ab der nächsten Runde spielst du mit.")}</p>;
  return (
    <>
      <p>{t("You are watching.", "Du schaust zu.")}</p>
      {!state.is_over && (
        <button type="button" class="primary" onClick={ask}>
          {t("Ask for a seat", "Um einen Platz bitten")}
        </button>
      )}
    </>
  );
}

export function Playing({ game, sitting, state }: Props) {
  const [open, setOpen] = useState<"menu" | "reactions" | "ask" | "hint" | "memory" | null>(null);
  const [endSeen, setEndSeen] = useState(false);
  const close = () => setOpen(null);
  const events = sitting.events.value.slice(0, sitting.pacer.shown.value);
  const behind = sitting.behind.value;
  const view = ((behind && events.at(-1)?.after) || state.view) as View;
  const result = sitting.pacer.result.value;
  const dueHere = sitting.feedOf(state.turn) && !state.seats[state.turn ?? -1]?.bot;
  const due = dueHere && !behind ? state.turn : null;
  const covered = sitting.shared.value && (due === null || due !== sitting.uncovered.value);
  const nudge = sitting.reactions.value.findLast((each) => each.reaction === "nudge");
  const friends = state.seats.some((seat, index) => seat.person && !sitting.feedOf(index));

  useTurnInTitle(game.title, Boolean(dueHere));
  useWakeLock();
  useEffect(() => void (due !== null && chime()), [due]);
  useEffect(() => void (nudge && dueHere && chime()), [nudge, dueHere]);
  // The device may change hands as soon as a turn is over.
  useEffect(() => void (due === null && sitting.cover()), [due, sitting]);

  const idle = <Idle sitting={sitting} state={state} showResult={() => setEndSeen(false)} />;

  function askForHint() {
    if (due !== null && !covered) setOpen("hint");
    else toast(t("A hint comes on your turn.", "Einen Tipp gibt es, wenn du dran bist."));
  }

  function undo() {
    const question = t("Go back into the last deal?", "Zurück in die vorige Runde?");
    const moved = state.view?.history.some((event) => game.laid(event)?.seat === state.seat);
    if (moved || confirm(question)) void sitting.wish("undo", { version: state.version });
  }

  function cover() {
    if (state.seat === null) {
      return (
        <>
          <Watching state={state} ask={() => setOpen("ask")} />
          <div class="actions">{(behind || state.is_over) && idle}</div>
        </>
      );
    }
    if (!covered) return null;
    if (due === null) return <div class="actions">{idle}</div>;
    const name = sitting.names.value.of(due);
    return (
      <>
        <p>{t(`Hand the device to ${name}.`, `Gib das Gerät an ${name}.`)}</p>
        <button type="button" class="primary" onClick={() => sitting.uncover(due)}>
          {t(`I am ${name}: show my cards`, `Ich bin ${name}: Karten zeigen`)}
        </button>
      </>
    );
  }

  return (
    <>
      <Board
        game={game}
        view={view}
        names={sitting.names.value}
        events={sitting.shared.value ? events.map(withoutSecrets) : events}
        guide={due === state.seat ? state.guide : null}
        busy={sitting.busy.value}
        move={(move) => sitting.move(move)}
        idle={idle}
        cover={cover()}
        badges={(seat) => <Badges sitting={sitting} state={state} seat={seat} />}
        menu={<IconButton icon="menu" label={t("Menu", "Menü")} onClick={() => setOpen("menu")} />}
        aids={
          state.can_hint &&
          !covered && (
            <IconButton
              icon="eye"
              label={t("Memory aid", "Merkhilfe")}
              onClick={() => setOpen("memory")}
            />
          )
        }
        tools={
          <>
            {state.can_hint && (
              <IconButton icon="bulb" label={t("Hint", "Tipp")} onClick={askForHint} />
            )}
            {state.can_undo && (
              <IconButton icon="undo" label={t("Take back", "Zurücknehmen")} onClick={undo} />
            )}
            {friends && state.seat !== null && (
              <IconButton
                icon="smile"
                label={t("Say something", "Sag etwas")}
                onClick={() => setOpen("reactions")}
              />
            )}
          </>
        }
        banners={
          <>
            {state.prepared && (
              <p class="banner slim">
                {yardstickOf(sitting.id)
                  ? t("Practice against strong bots.", "Übung gegen starke Bots.")
                  : t("The cards were prepared.", "Die Karten wurden gelegt.")}
              </p>
            )}
            {state.hints && (
              <p class="banner slim">{t("Hints are allowed.", "Tipps sind erlaubt.")}</p>
            )}
            <Knock sitting={sitting} state={state} />
          </>
        }
      />
      {open === "menu" && <Menu game={game} sitting={sitting} state={state} close={close} />}
      {open === "hint" && due !== null && (
        <HintDialog key={state.version} game={game} sitting={sitting} close={close} />
      )}
      {open === "memory" && (
        <MemoryDialog game={game} sitting={sitting} view={state.view as View} close={close} />
      )}
      {open === "reactions" && <Reactions sitting={sitting} close={close} />}
      {open === "ask" && (
        <Dialog title={t("Ask for a seat", "Um einen Platz bitten")} close={close}>
          <NameForm
            label={t("Your name", "Dein Name")}
            action={t("Ask", "Fragen")}
            initial={playerName.value}
            submit={async (name) => (await sitting.join("latecomers", name)) && close()}
          />
        </Dialog>
      )}
      {result && (
        <DealResult
          key={sitting.pacer.shown.value}
          game={game}
          sitting={sitting}
          event={result}
          close={() => sitting.pacer.dismiss()}
        />
      )}
      {state.is_over && !behind && !result && !endSeen && (
        <MatchResult game={game} sitting={sitting} close={() => setEndSeen(true)} />
      )}
    </>
  );
}

/** On a shared device, everyone can read the log. */
function withoutSecrets<E extends { type: string }>(event: E): E {
  return event.type === "card-placed" ? { ...event, card: null } : event;
}

// The whole screen of a table. It shows what it is given, and talks to no server.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Guide } from "../games/game";
import type { Told } from "../net/feed";
import { type Names, t } from "../state/language";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { Felt, type FeltProps, LaidCards } from "./Felt";
import { lastDeal, tricksOf } from "./tricks";

interface Props extends Omit<FeltProps, "trick"> {
  /** Those that have been shown. */
  events: Told[];
  guide: Guide | null;
  busy?: boolean;
  /** When it changes, the hand forgets its selection. */
  attempt?: number;
  move(move: string): void;
  idle?: ComponentChildren;
  /** Shown in place of the hand. */
  cover?: ComponentChildren;
  /** In the top bar, in the felt's two corners, and above the felt. */
  menu?: ComponentChildren;
  tools?: ComponentChildren;
  aids?: ComponentChildren;
  banners?: ComponentChildren;
}

export function matchVerdict(losers: number[], names: Names): string {
  const lost = names.did(losers, "lost", ["verlierst", "verliert", "verlieren"]);
  return `${lost} ${t("the match", "die Partie")}`;
}

export function tell(game: Game, event: Told, names: Names): string {
  if (event.type === "deal-started") return `${t("Deal", "Runde")} ${event.deal}.`;
  if (event.type === "match-ended") return `${matchVerdict(event.losers, names)}.`;
  return game.tell(event, names);
}

export function RulesDialog({ game, close }: { game: Game; close(): void }) {
  return (
    <Dialog title={game.title} close={close}>
      <game.Rules />
    </Dialog>
  );
}

function Log({ game, events, names }: { game: Game; events: Told[]; names: Names }) {
  return (
    <div class="log" role="log" aria-label={t("Moves", "Züge")}>
      {events.map((event) => (
        <p class={event.type}>{tell(game, event, names)}</p>
      ))}
    </div>
  );
}

export function Board(props: Props) {
  const { game, view, names, guide, move, cover } = props;
  const [open, setOpen] = useState<"rules" | "trick" | null>(null);
  const events = lastDeal(props.events);
  const tricks = tricksOf(game, events);
  const trick = tricks.at(-1);
  const lastTrick = tricks.findLast((each) => each.won);
  const latest = events.at(-1);
  const closing = trick && !trick.won && !view.trick.length;
  const close = () => setOpen(null);

  function status(): [string, string] {
    const news = latest ? tell(game, latest, names) : "";
    if (view.turn === null || closing) return ["", news];
    const turn =
      view.turn === names.you
        ? t("Your turn.", "Du bist dran.")
        : t(`${names.of(view.turn)}'s turn.`, `${names.of(view.turn)} ist dran.`);
    const justWon = latest?.type === "trick-won" || latest?.type === "went-out";
    return [turn, justWon ? news : game.demand(view, names, guide)];
  }

  const [turn, detail] = status();
  return (
    <div class="board">
      <header>
        <a class="round" href="#/" aria-label={t("First page", "Startseite")}>
          <Icon name="home" />
        </a>
        <h1>{game.title}</h1>
        <div class="table-facts">
          <span>
            {t("Deal", "Runde")} {view.deal}
          </span>
          <game.TableFacts view={view} />
        </div>
        <IconButton icon="help" label={t("Rules", "Regeln")} onClick={() => setOpen("rules")} />
        {props.menu}
      </header>
      <main>
        <div class="banners">{props.banners}</div>
        <div class="table">
          <Felt game={game} view={view} names={names} trick={trick} badges={props.badges} />
          <div class="corner left">
            {lastTrick && (
              <IconButton
                icon="back"
                label={t("Last trick", "Letzter Stich")}
                onClick={() => setOpen("trick")}
              />
            )}
            {props.aids}
          </div>
          <div class="corner right">{props.tools}</div>
        </div>
        <p class={guide ? "status yours" : "status"}>
          <b aria-live="polite">{turn}</b> {detail}
        </p>
        {cover ? (
          <div class="cover">{cover}</div>
        ) : (
          <game.Hand
            key={`${view.deal} ${view.seat} ${props.attempt}`}
            view={view}
            guide={guide}
            busy={Boolean(props.busy)}
            move={move}
            idle={props.idle || <span />}
          />
        )}
        <Log key={view.deal} game={game} events={events} names={names} />
      </main>
      {open === "rules" && <RulesDialog game={game} close={close} />}
      {open === "trick" && lastTrick?.won && (
        <Dialog title={t("Last trick", "Letzter Stich")} close={close}>
          <ol class="last-trick">
            {lastTrick.laid.map((laid) => (
              <li key={laid.seat} class={laid.seat === lastTrick.won?.seat ? "best" : undefined}>
                <LaidCards game={game} laid={laid} />
                <span class="name">{names.of(laid.seat)}</span>
              </li>
            ))}
          </ol>
          <p>{game.tell(lastTrick.won, names)}</p>
        </Dialog>
      )}
    </div>
  );
}

import { useId, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { DEFAULT_SEATS, LengthChoice } from "../../games/setup/Options";
import { t } from "../../messages";
import { server, useDelayedUpgrade } from "../../net/info";
import { wholeCharacters } from "../../net/pads/merge";
import { Face } from "../../ui/art/Face";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import type { Sheet } from "../../wire";
import { MAX_PEOPLE, seatCounts, seatsFor } from "./matches";

interface Props {
  game: Game;
  /** The form begins with this pad's names and rules. */
  from?: Sheet;
  /** The form changes that pad, and keeps its deals. */
  changing?: boolean;
  submit(sheet: Sheet): void;
}

/** Fill in the names that are missing, and number namesakes. */
function distinctNames(typed: string[], people: number): string[] {
  const names: string[] = [];
  for (let person = 0; person < people; person++) {
    const given = wholeCharacters(typed[person] ?? "").trim() || t.pad.defaultName(person + 1);
    let name = given;
    for (let count = 2; names.includes(name); count++) name = `${count}. ${given}`;
    names.push(name);
  }
  return names;
}

function SetupForm({ id, game, from, changing, submit }: Props & { id: string }) {
  const [people, setPeople] = useState(from?.players.length ?? DEFAULT_SEATS);
  const [typed, setTyped] = useState(from?.players ?? []);
  const [dealer, setDealer] = useState((changing && from?.first_dealer) || 0);
  const [rules, setRules] = useState(from?.rules ?? {});
  const [touched, setTouched] = useState(false);
  useDelayedUpgrade(touched);
  const players = distinctNames(typed, people);
  const deals = (changing && from?.deals) || [];
  const fewest = Math.min(...seatCounts(game));
  const counts = Array.from({ length: MAX_PEOPLE - fewest + 1 }, (_, more) => fewest + more);
  const seats = seatsFor(game, people);

  function send(event: Event) {
    event.preventDefault();
    submit({ game: game.name, players, first_dealer: dealer % people, rules, deals });
  }

  return (
    <form id={id} class="options pad-setup" onSubmit={send} onInput={() => setTouched(true)}>
      {!deals.length && (
        <Choice
          label={t.options.players}
          about={
            people > seats
              ? t.pad.sittingOut(people - seats)
              : t.pad.allPlay(seatsFor(game, MAX_PEOPLE))
          }
          value={people}
          choose={setPeople}
          options={counts.map((count) => [count, count])}
        />
      )}
      <fieldset class="pad-names">
        <legend>{t.pad.names}</legend>
        {players.map((name, person) => (
          <label>
            <Face name={name} seat={person} />
            <input
              dir="auto"
              autocomplete="off"
              autocapitalize="words"
              aria-label={t.pad.defaultName(person + 1)}
              placeholder={t.pad.defaultName(person + 1)}
              maxLength={server().longest_name}
              value={typed[person] ?? ""}
              onInput={(event) =>
                setTyped(Object.assign([...typed], { [person]: event.currentTarget.value }))
              }
            />
          </label>
        ))}
      </fieldset>
      {/* Another first dealer would change who sat out the deals that have been entered. */}
      {!(deals.length && people > seats) && (
        <Choice
          label={t.pad.firstDealer}
          value={dealer % people}
          choose={setDealer}
          options={players.map((name, person) => [person, <bdi class="name">{name}</bdi>])}
        />
      )}
      <LengthChoice
        game={game}
        value={rules}
        change={(changed) => setRules({ ...rules, ...changed })}
        offersOther
      />
    </form>
  );
}

export function SetupPanel(props: Props) {
  const id = useId();
  return (
    <>
      <SetupForm id={id} {...props} />
      <button type="submit" form={id} class="primary">
        {t.pad.begin}
      </button>
    </>
  );
}

export function SetupDialog({ close, ...props }: Props & { close(): void }) {
  const id = useId();
  const { changing, from } = props;
  const button = (
    <button type="submit" form={id} class="primary">
      {changing ? t.common.save : t.pad.begin}
    </button>
  );
  return (
    <Dialog
      persistent
      title={changing ? t.pad.change : t.pad.newMatch}
      close={close}
      footer={button}
    >
      {!changing && from?.deals.some(Boolean) && <p class="note">{t.pad.oldOneStays}</p>}
      <SetupForm id={id} {...props} />
    </Dialog>
  );
}

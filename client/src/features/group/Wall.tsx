// This page is for a screen on the wall. It needs no touch, and is read from across a room.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../messages";
import { sharedAddress } from "../../net/info";
import { useTitle } from "../../ui/attention";
import { Icon } from "../../ui/Icon";
import { groupPath } from "../../ui/paths";
import { QrCode } from "../../ui/share/ShareLink";
import { useWakeLock } from "../../ui/wakeLock";
import { formatScore, type Group } from "./group";
import { MemberName } from "./Places";
import { TableCard } from "./TableCard";
import { texts } from "./texts";

const ROWS_IN_A_COLUMN = 15;
/** With more people, the tables and the standings take turns, so that the type stays large. */
const MOST_SIDE_BY_SIDE = 24;
const TURN = 12_000;
/** The type is from so many hundredths of the screen's height to so many. */
const [SMALLEST, LARGEST] = [1, 5];

type Part = "tables" | "standings";

/** Make the type as large as lets all of the element's content fit, by bisection. */
function fit(element: HTMLElement | null) {
  if (!element) return;
  let [fits, isTooLarge] = [SMALLEST, LARGEST];
  while (isTooLarge - fits > 0.05) {
    const size = (fits + isTooLarge) / 2;
    element.style.setProperty("--type", `${size}vh`);
    if (element.scrollHeight > element.clientHeight) isTooLarge = size;
    else fits = size;
  }
  element.style.setProperty("--type", `${fits}vh`);
}

function useFit() {
  const element = useRef<HTMLDivElement>(null);
  const refit = () => fit(element.current);
  useLayoutEffect(refit);
  useEffect(() => {
    void document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, []);
  return element;
}

/** Alternate between the two parts, unless somebody has chosen one to stay. */
function useTurns(round: unknown): [Part, Part | undefined, (part?: Part) => void] {
  const [turn, setTurn] = useState(0);
  const [held, hold] = useState<Part>();
  // People look for their seats as soon as a round is drawn.
  useEffect(() => {
    setTurn(0);
    const timer = setInterval(() => setTurn((last) => last + 1), TURN);
    return () => clearInterval(timer);
  }, [round]);
  return [held ?? (turn % 2 ? "standings" : "tables"), held, hold];
}

export function Wall({ group }: { group: Group }) {
  const { id, name, invitation, evening, places, terms } = group.page;
  const [tables, address] = [group.isFinal ? [] : group.round, sharedAddress()];
  useTitle(name, false);
  useWakeLock();
  const content = useFit();
  const [turn, held, hold] = useTurns(`${tables.map(({ number }) => number)}`);
  const people = Math.max(places.length, tables.flatMap(({ seats }) => seats).length);
  const takesTurns = people > MOST_SIDE_BY_SIDE && tables.length > 0 && places.length > 0;
  const only = takesTurns ? turn : !places.length ? "tables" : !tables.length && "standings";
  const lists = Math.ceil(places.length / ROWS_IN_A_COLUMN) || 1;
  const columns = Math.ceil(tables.length / Math.round(Math.sqrt(tables.length / 2) || 1)) || 1;
  const style = {
    "--columns": only ? columns : Math.ceil(Math.sqrt(tables.length)),
    "--lists": lists,
    "--rows": Math.ceil(places.length / lists),
  };
  return (
    <main tabIndex={-1} class={`wall cloth ${evening?.terms.game ?? terms.game}`} style={style}>
      <header>
        <a class="round" href={groupPath(id)} aria-label={t.group.back}>
          <Icon name="left" />
        </a>
        <hgroup>
          <h1 dir="auto">{name}</h1>
          <p>{[group.stage, group.outstanding].filter(Boolean).join(" · ")}</p>
        </hgroup>
        {takesTurns && (
          <nav>
            {(["tables", "standings"] as const).map((part) => (
              <button
                type="button"
                aria-pressed={held === part}
                onClick={() => hold(held === part ? undefined : part)}
              >
                {texts.keepShowing[part]}
              </button>
            ))}
          </nav>
        )}
        {address && (
          <figure>
            <figcaption>{texts.scanToJoin}</figcaption>
            <QrCode text={address + groupPath(id, invitation)} />
          </figure>
        )}
      </header>
      <div ref={content} data-only={only || undefined}>
        {tables.length > 0 && (
          <section class="wall-tables">
            <h2 class={takesTurns ? "spoken" : undefined}>{texts.tables}</h2>
            <ul class="table-cards">
              {tables.map((table) => (
                <TableCard key={table.number} group={group} table={table} />
              ))}
            </ul>
          </section>
        )}
        {places.length > 0 && (
          <section class="wall-standings">
            <h2>{group.isFinal ? texts.finalStandings : texts.standingsSoFar}</h2>
            <ol>
              {places.map(({ rank, member, score }) => (
                <li key={member}>
                  <span class={`rank rank-${rank}`}>{rank}</span>
                  <MemberName group={group} member={member} />
                  <b>{formatScore(score)}</b>
                </li>
              ))}
            </ol>
          </section>
        )}
      </div>
    </main>
  );
}

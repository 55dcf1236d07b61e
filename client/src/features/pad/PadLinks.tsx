import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../../messages";
import { useHasPassed } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { padPath } from "./MatchList";

/** A server that answers within this many milliseconds is not worth a remark. */
const USUAL_WAIT = 1000;

/** Lead to the score pads while the server does not answer. */
export function PadLinks({ children }: { children: ComponentChildren }) {
  const [since] = useState(Date.now);
  if (!useHasPassed(since + USUAL_WAIT) && navigator.onLine) return null;
  return (
    <section class="pad-links">
      <p>{t.pad.needsNoServer}</p>
      {children}
      {GAMES.map((game) => (
        <a class={`cloth ${game.name}`} href={padPath(game)}>
          <Icon name="pencil" />
          {t.pad.title(game.title)}
        </a>
      ))}
    </section>
  );
}

// One seat's deal. The replay opens at the worst mistake, with the finding right beside the table.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { OpenHands } from "../../games/parts/OpenHands";
import { practise } from "../../games/setup/retry";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { preference } from "../../net/preferences";
import { useResource } from "../../net/resource";
import { into, Switch } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import type { Replay, ReviewProgress, Verdict } from "../../wire";
import { Decisions } from "./Decisions";
import { Finding } from "./Finding";
import { ReplayView } from "./ReplayView";
import { ShareDeal } from "./ShareDeal";
import type { Source } from "./sources";
import { texts } from "./texts";

const allOpen = preference("all-open", true);

export interface DealProps {
  source: Source;
  deal: number;
  seat: number;
  names: Names;
  /** The page has opened with this deal, and not come to it by the pickers. */
  isFirst: boolean;
}

export function ReviewedDeal({
  source,
  deal,
  seat,
  names,
  isFirst,
  replay,
}: DealProps & { replay: Replay }) {
  const [progress, onProgress] = useState<ReviewProgress>();
  const review = useResource(
    (abortSignal) => source.review(deal, seat, { abortSignal, onProgress }),
    [],
  );
  const [chosenStep, setStep] = useState<number>();
  const game = gameNamed(source.game);
  const decisions = review.value?.decisions ?? [];
  const mistakes = decisions.filter((each) => each.mistake);
  const [worst] = mistakes.toSorted((one, other) => other.regret - one.regret);
  const step = chosenStep ?? (worst ? worst.number - 1 : 0);
  const [frame, verdict] = [
    replay.frames[step],
    decisions.find((each) => each.number === step + 1),
  ];
  const penalty = source.penalties[deal - 1]?.[seat] ?? 0;
  const chance = review.value?.chance ?? undefined;
  const baseline = { before: penalty, chance };
  const playFrom = (from: number) => practise(game, replay, seat, from, baseline);
  const top = useRef<HTMLDivElement>(null);
  const [jumps, setJumps] = useState(0);

  function show(decision: Verdict) {
    setStep(decision.number - 1);
    setJumps(jumps + 1);
  }

  // At first and after a jump, as much of the finding comes into view as leaves the table there too.
  const opensAtMistake = isFirst && Boolean(worst) && chosenStep === undefined;
  useLayoutEffect(() => {
    for (const part of jumps || opensAtMistake ? [".finding", ".table"] : []) {
      top.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }, [jumps, worst]);

  return (
    <div class="review" ref={top}>
      <section class="panel decisions" aria-label={texts.allDecisions}>
        <Loaded
          resource={review}
          loading={progress?.preparing ? texts.preparing : texts.working}
          progress={progress?.preparing ? undefined : progress?.progress}
        >
          {() => <Decisions game={game} decisions={decisions} shown={verdict} show={show} />}
        </Loaded>
      </section>
      <ReplayView
        game={game}
        names={names}
        replay={replay}
        step={step}
        setStep={setStep}
        quiet={Boolean(verdict)}
      />
      {verdict && frame && (
        <section class="panel finding" aria-label={texts.finding}>
          <Finding
            game={game}
            names={names}
            view={frame.view}
            verdict={verdict}
            mistakes={mistakes}
            show={show}
            tryAgain={source.withheld ? undefined : () => playFrom(step)}
          />
        </section>
      )}
      <section class="panel other-hands">
        <Switch label={texts.allOpen} on={allOpen.value} set={into(allOpen)} />
        {allOpen.value && frame && (
          <OpenHands
            game={game}
            names={names}
            hands={frame.hands}
            shows={(each) => each !== seat}
            turn={frame.view.turn}
          />
        )}
      </section>
      <section class="panel summary" aria-label={texts.summary}>
        <h2>{texts.summary}</h2>
        <p>
          {chance !== undefined && `${t.review.withBestPlay(game.describeChance(chance))} `}
          {texts.thisTime(game.describePenalty(penalty))}
        </p>
        {source.withheld ? (
          <p>{texts.withheld}</p>
        ) : (
          <div class="buttons">
            {review.value && (
              <button type="button" onClick={() => playFrom(0)}>
                {texts.playAgain}
              </button>
            )}
            <ShareDeal source={source} deal={deal} seat={seat} />
          </div>
        )}
        <p class="small">{texts.basis}</p>
      </section>
    </div>
  );
}

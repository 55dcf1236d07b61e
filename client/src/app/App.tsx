import { GroupPadLinks, GroupPadPage } from "../features/group/pad/GroupPadPage";
import { Home } from "../features/home/Home";
import { PassphraseDialog } from "../features/lobby/openTable";
import { PadLinks } from "../features/pad/PadLinks";
import { PadPage } from "../features/pad/PadPage";
import { TablePage } from "../features/table/TablePage";
import { GAMES } from "../games";
import { t } from "../messages";
import { info, loadInfo } from "../net/info";
import { useResource } from "../net/resource";
import { slow } from "../ui/actions";
import { Loaded } from "../ui/Loaded";
import { Popover, Toast } from "../ui/Toast";
import { lazy } from "./lazy";
import { route } from "./router";

const ReviewPage = lazy(async () => (await import("../features/review/ReviewPage")).ReviewPage);
const PlayerPage = lazy(async () => (await import("../features/player/PlayerPage")).PlayerPage);
const DailyPage = lazy(async () => (await import("../features/daily/DailyPage")).DailyPage);
const ProgressPage = lazy(
  async () => (await import("../features/practice/ProgressPage")).ProgressPage,
);
const PuzzlePage = lazy(async () => (await import("../features/practice/PuzzlePage")).PuzzlePage);
const GroupPages = lazy(async () => (await import("../features/group/GroupPages")).GroupPages);
const Tutorial = lazy(async () => (await import("../features/tutorial/Tutorial")).Tutorial);

function Page() {
  const [page, id, ...details] = route.value;
  const game = GAMES.find((each) => each.name === id);
  if (page === "t" && id) return <TablePage key={id} id={id} />;
  if (page === "review" && id) return <ReviewPage key={id} id={id} wanted={details} />;
  if (page === "learn" && game) return <Tutorial key={id} game={game} wanted={details[0]} />;
  if (page === "player") return <PlayerPage linkedKey={id} />;
  if (page === "daily" && game) return <DailyPage key={id} game={game} />;
  if (page === "group" && id) return <GroupPages key={id} id={id} wanted={details} />;
  if (page === "progress") return <ProgressPage key={id} wanted={game} />;
  if (page === "practice" && game)
    return <PuzzlePage key={`${route.value}`} game={game} theme={details[0]} />;
  return <Home />;
}

/** Return the score pad that the route names. It needs no answer from the server. */
function padPage() {
  const [page, id = "", part, number] = route.value;
  const game = page === "pad" && GAMES.find((each) => each.name === id);
  if (game) return <PadPage key={id} game={game} wanted={part} />;
  if (page === "group" && part === "pad")
    return <GroupPadPage key={`${id}/${number}`} group={id} number={Number(number)} />;
}

export function App() {
  const fresh = useResource(loadInfo, []);
  // The score pad does not wait for a server that this browser has heard from before.
  const known = info.value !== null;
  const padLinks = (
    <PadLinks>
      <GroupPadLinks />
    </PadLinks>
  );
  return (
    <>
      {(known && padPage()) || (
        <Loaded page resource={fresh} loading={t.common.connecting} meanwhile={known && padLinks}>
          {() => <Page />}
        </Loaded>
      )}
      <PassphraseDialog />
      <Toast />
      <Popover role="status" look="activity" text={slow.value ? t.common.waitingForServer : ""} />
    </>
  );
}

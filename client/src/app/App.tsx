import { signal } from "@preact/signals";
import { Home } from "../features/home/Home";
import { GroupPadPage, PadLinks, PadPage } from "../features/pad";
import { Notices } from "../features/player/Notices";
import { site } from "../features/site";
import { TablePage } from "../features/table/TablePage";
import { GAMES } from "../games";
import { PassphraseDialog } from "../games/setup/openTable";
import { t } from "../messages";
import { deviceKey, signOuts } from "../net/device";
import { info, loadInfo, server } from "../net/info";
import { useResource } from "../net/resource";
import { slow } from "../ui/actions";
import { MenuSlot, NoticeSlot } from "../ui/Frame";
import { Loaded } from "../ui/Loaded";
import { route } from "../ui/router";
import { Popover, Toast, toast } from "../ui/Toast";
import { AppMenu } from "./AppMenu";
import { lazy } from "./lazy";
import { handOver, isHandoverDue } from "./migration/handover";

const ReviewPage = lazy(async () => (await import("../features/review/ReviewPage")).ReviewPage);
const PlayerPage = lazy(async () => (await import("../features/player/PlayerPage")).PlayerPage);
const Arrival = lazy(async () => (await import("../features/player/Arrival")).Arrival);
const DailyPage = lazy(async () => (await import("../features/daily/DailyPage")).DailyPage);
const CoursePage = lazy(async () => (await import("../features/practice/CoursePage")).CoursePage);
const PuzzlePage = lazy(async () => (await import("../features/practice/PuzzlePage")).PuzzlePage);
const GroupPages = lazy(async () => (await import("../features/group/GroupPages")).GroupPages);
const Tutorial = lazy(async () => (await import("../features/tutorial/Tutorial")).Tutorial);

function Page() {
  const [page, id, ...details] = route.value;
  const game = GAMES.find((each) => each.name === id);
  if (page === "t" && id) return <TablePage key={id} id={id} />;
  if (page === "review" && id) return <ReviewPage key={id} id={id} wanted={details} />;
  if (page === "learn" && game) return <Tutorial key={id} game={game} wanted={details[0]} />;
  if (page === "player") return <PlayerPage addsDevice={id === "device"} />;
  if (page === "daily" && game) return <DailyPage key={id} game={game} />;
  if (page === "course") return <CoursePage key={id} wanted={game} principle={details[0]} />;
  if (page === "practice" && game)
    return <PuzzlePage key={`${route.value}`} game={game} principle={details[0]} />;
  if (server().is_alone) return <Home />;
  if (page === "sign-in") return <Arrival key={id} code={id ?? ""} />;
  if (page === "group" && id) return <GroupPages key={id} id={id} wanted={details} />;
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

/** Each page starts afresh when the browser has left a player, so that nothing of theirs stays. */
const playersLeft = signal(0);
let lastKey: string | undefined;
deviceKey.subscribe((key) => {
  if (lastKey) playersLeft.value++;
  lastKey = key;
});
signOuts.subscribe((count) => count && toast(t.home.signedOut));

export function App() {
  const start = useResource(() => loadInfo().then(handOver), [], { topic: "info" });
  // No page waits for a server that this browser has heard from before.
  const known = info.value !== null;
  const isReady = known && !isHandoverDue();
  const notices = (
    <>
      {site && <site.Banners />}
      <Notices />
    </>
  );
  const page = site ? (
    <site.UnlessStopped meanwhile={<PadLinks />}>
      <Page />
    </site.UnlessStopped>
  ) : (
    <Page />
  );
  return (
    <NoticeSlot.Provider value={notices}>
      <MenuSlot.Provider key={playersLeft.value} value={AppMenu}>
        {(known && padPage()) ||
          (isReady ? (
            page
          ) : (
            <Loaded
              page
              resource={start}
              loading={t.common.connecting}
              meanwhile={known && <PadLinks />}
            >
              {() => null}
            </Loaded>
          ))}
      </MenuSlot.Provider>
      <PassphraseDialog />
      <Toast />
      <Popover
        role="status"
        look="activity"
        text={slow.value ? (site?.waitingText() ?? t.common.waitingForServer) : ""}
      />
    </NoticeSlot.Provider>
  );
}

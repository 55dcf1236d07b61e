import { Home } from "../features/home/Home";
import { PassphraseDialog } from "../features/lobby/openTable";
import { PadPage } from "../features/pad/PadPage";
import { ReviewPage } from "../features/review/ReviewPage";
import { TablePage } from "../features/table/TablePage";
import { Tutorial } from "../features/tutorial/Tutorial";
import { GAMES } from "../games";
import { t } from "../messages";
import { slow } from "../net/actions";
import { loadInfo } from "../net/info";
import { useResource } from "../net/resource";
import { Loaded } from "../ui/Loaded";
import { Popover, Toast } from "../ui/Toast";
import { route } from "./router";

function Page() {
  const [page, id, ...details] = route.value;
  const game = GAMES.find((each) => each.name === id);
  if (page === "t" && id) return <TablePage key={id} id={id} />;
  if (page === "review" && id) return <ReviewPage key={id} id={id} wanted={details} />;
  if (page === "learn" && game) return <Tutorial key={id} game={game} wanted={details[0]} />;
  if (page === "pad" && game) return <PadPage key={id} game={game} />;
  return <Home />;
}

export function App() {
  const info = useResource(loadInfo, []);
  return (
    <>
      <Loaded page resource={info} loading={t.common.connecting}>
        {() => <Page />}
      </Loaded>
      <PassphraseDialog />
      <Toast />
      <Popover role="status" look="activity" text={slow.value ? t.common.waitingForServer : ""} />
    </>
  );
}

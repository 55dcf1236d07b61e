import { render } from "preact";
import { GAMES } from "./games";
import { ReviewPage } from "./learn/ReviewPage";
import { Tutorial } from "./learn/Tutorial";
import { info, loadInfo } from "./net/info";
import { PadPage } from "./pad/PadPage";
import { Home } from "./pages/Home";
import { Notice } from "./pages/Notice";
import { TablePage } from "./pages/TablePage";
import { route } from "./router";
import { t } from "./state/language";
import { Toast } from "./ui/Toast";

function Page() {
  const [page, id, ...details] = route.value;
  const game = GAMES.find((each) => each.name === id);
  if (!info.value) return <Notice text={t("Connecting …", "Verbindung wird aufgebaut …")} />;
  if (page === "t" && id) return <TablePage key={id} id={id} />;
  if (page === "review" && id) return <ReviewPage key={id} id={id} wanted={details} />;
  if (page === "learn" && game) return <Tutorial key={id} game={game} wanted={details[0]} />;
  if (page === "pad" && game) return <PadPage key={id} game={game} />;
  return <Home />;
}

void loadInfo();
render(
  <>
    <Page />
    <Toast />
  </>,
  document.getElementById("app") as HTMLElement,
);

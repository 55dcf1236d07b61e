import { render } from "preact";
import { info, loadInfo } from "./net/info";
import { Home } from "./pages/Home";
import { Notice } from "./pages/Notice";
import { TablePage } from "./pages/TablePage";
import { route } from "./router";
import { t } from "./state/language";
import { Toast } from "./ui/Toast";

function Page() {
  const [page, id] = route.value;
  if (!info.value) return <Notice text={t("Connecting …", "Verbindung wird aufgebaut …")} />;
  if (page === "t" && id) return <TablePage key={id} id={id} />;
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

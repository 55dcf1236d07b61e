import { render } from "preact";
import { ignoreDoubleTaps } from "../ui/behaviour/doubleTap";
import { keepFocusOnPage } from "../ui/behaviour/focus";
import { allowBrowserTranslation } from "../ui/behaviour/translation";
import { App } from "./App";
import { startRouter } from "./router";

const root = document.getElementById("app") as HTMLElement;

// This comes first, so that no other listener sees a tap that it drops.
ignoreDoubleTaps(root);
keepFocusOnPage(root);
allowBrowserTranslation(root);
startRouter();
render(<App />, root);

// This comes first, since other modules read the storage when they are loaded.
import "./migration";
import { render } from "preact";
import { site } from "../features/site";
import { stayConnected } from "../net/live";
import { followPads } from "../net/pads/sync";
import { followPlayer } from "../net/player";
import { registerServiceWorker } from "../net/serviceWorker";
import { ignoreDoubleTaps } from "../ui/behaviour/doubleTap";
import { keepFocusOnPage } from "../ui/behaviour/focus";
import { allowBrowserTranslation } from "../ui/behaviour/translation";
import { startRouter } from "../ui/router";
import { App } from "./App";

const root = document.getElementById("app") as HTMLElement;

// This comes first, so that no other listener sees a tap that it drops.
ignoreDoubleTaps(root);
keepFocusOnPage(root);
allowBrowserTranslation(root);
startRouter();
stayConnected();
followPlayer();
followPads();
render(<App />, root);
if (site) site.run();
// By then the worker finds most of its files in the browser's cache.
else addEventListener("load", registerServiceWorker);

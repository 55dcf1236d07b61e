// A screen that is not needed at first is left out of the first load, and fetched when it is opened.
import type { FunctionComponent } from "preact";
import { RequestError } from "../net/errors";
import { loadInfo, reloadPage } from "../net/info";
import { useResource } from "../net/resource";
import { Loaded } from "../ui/Loaded";

/** Return a page that first fetches its component with `load`, which calls `import()`. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
): FunctionComponent<P> {
  let loaded: FunctionComponent<P> | undefined;

  async function fetchScreen(): Promise<FunctionComponent<P>> {
    try {
      loaded ??= await load();
      return loaded;
    } catch {
      // This fails without a network, and reloads the page if an upgrade has replaced the file.
      await loadInfo();
      // Chromium never asks for a module again once it has failed, so only a reload helps.
      reloadPage();
      throw new RequestError("offline");
    }
  }

  return (props) => {
    const resource = useResource(fetchScreen, []);
    return (
      <Loaded page resource={{ ...resource, value: loaded }}>
        {(Screen) => <Screen {...props} />}
      </Loaded>
    );
  };
}

import { effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../messages";
import { noteReplaced } from "../../net/info";
import { opensOffline } from "../../net/serviceWorker";
import { open, start, trouble } from "../../net/site/backend";
import { applyUpdate, download, isStored, update } from "../../net/site/install";
import { Dialog, OkButton } from "../../ui/Dialog";
import { Notice } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { route } from "../../ui/router";
import { texts } from "./texts";

/** Chromium offers its own dialog with this event. Elsewhere the player needs the menu. */
const installPrompt = signal<(Event & { prompt?(): void }) | null>(null);

function run() {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event;
  });
  effect(() => {
    opensOffline.value = isStored.value;
  });
  // An update begins when the player comes to the home page, and so never in the middle of a deal.
  effect(() => {
    const isInPlay = trouble.value === "other-tab" || (route.value[0] && !trouble.value);
    if (isStored.value && !isInPlay && !document.hidden) applyUpdate();
  });
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (isStored.peek() || update.peek()) noteReplaced();
  });
  void open();
}

function DownloadProgress() {
  if (!download.value) return null;
  const { share, isCutOff } = download.value;
  const text = isCutOff ? texts.cutOff : texts.downloading;
  return (
    <div class="banner">
      <span role="status">{text}</span>
      <progress aria-label={text} value={share} />
    </div>
  );
}

/** Show the page, unless its back end has stopped. `meanwhile` works without that. */
function UnlessStopped(props: { children: ComponentChildren; meanwhile: ComponentChildren }) {
  const why = trouble.value;
  if (!why) return <>{props.children}</>;
  const retry = why === "not-downloaded" ? () => location.reload() : start;
  return (
    <Notice text={texts.troubles[why]}>
      <button type="button" class="primary" onClick={retry}>
        {why === "other-tab" ? texts.playHere : t.common.retry}
      </button>
      {props.meanwhile}
    </Notice>
  );
}

function AddToHomeScreen() {
  const [explains, setExplains] = useState(false);
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const close = () => setExplains(false);

  function add() {
    if (installPrompt.value?.prompt) installPrompt.value.prompt();
    else setExplains(true);
    installPrompt.value = null;
  }

  return (
    <div class="buttons centred">
      <button type="button" onClick={add}>
        <Icon name="phone" />
        {texts.add}
      </button>
      {explains && (
        <Dialog title={texts.add} close={close} footer={<OkButton close={close} />}>
          <p>{texts.whyAdd}</p>
          <p>{texts.addOnAndroid}</p>
          <p>{texts.addOnIphone}</p>
        </Dialog>
      )}
    </div>
  );
}

/** The home page ends with this. */
function About() {
  return (
    <>
      {isStored.value && <AddToHomeScreen />}
      <p class="note">
        {isStored.value ? texts.worksOffline : !isSecureContext && texts.needsHttps}{" "}
        {texts.needsServer}
      </p>
    </>
  );
}

export default { run, DownloadProgress, UnlessStopped, About };

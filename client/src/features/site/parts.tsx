import { effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../messages";
import { device } from "../../net/device";
import { noteReplaced } from "../../net/info";
import { opensOffline } from "../../net/serviceWorker";
import { isReadOnly, isReady, open, start, trouble } from "../../net/site/backend";
import { applyUpdate, download, isReplaced, isStored } from "../../net/site/install";
import { Dialog, OkButton } from "../../ui/Dialog";
import { Notice } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { route } from "../../ui/router";
import { texts } from "./texts";

/** Chromium offers its own dialog with this event. Elsewhere the player needs the menu. */
const installPrompt = signal<(Event & { prompt?(): void }) | null>(null);

function run() {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event;
  });
  effect(() => {
    opensOffline.value = Boolean(isStored.value);
  });
  // A tab that has given way to another loads the new version only when it starts again.
  effect(() => {
    if (isReplaced.value && trouble.peek() !== "other-tab") noteReplaced();
  });
  effect(updateUnlessBusy);
  document.addEventListener("visibilitychange", updateUnlessBusy);
  void open();
}

/** An update begins when the player comes to the home page, and so never at a table. */
function updateUnlessBusy() {
  const isBusy = trouble.value ? trouble.value === "other-tab" : route.value[0];
  if (isStored.value && !isBusy && !document.hidden) applyUpdate();
}

/** Say what an action is waiting for, since the download's banner may be out of sight. */
function waitingText(): string | undefined {
  if (!download.value) return undefined;
  const { share, isCutOff } = download.value;
  return isCutOff ? texts.cutOff : texts.downloaded(Math.round(100 * share));
}

function Banners() {
  if (isReadOnly.value && !trouble.value) {
    return (
      <div class="banner">
        <span role="status">{texts.troubles["cannot-store"]}</span>
        <button type="button" onClick={() => start()}>
          {t.common.retry}
        </button>
      </div>
    );
  }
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

/** Without this, a player who comes back would think that their matches are gone. */
function Starting() {
  if (isReady.value || download.value || !device.value) return null;
  return (
    <Loaded resource={{ reload() {} }} loading={texts.starting}>
      {() => null}
    </Loaded>
  );
}

/** Show the page, unless its back end has stopped. `meanwhile` works without that. */
function UnlessStopped(props: { children: ComponentChildren; meanwhile: ComponentChildren }) {
  const why = trouble.value;
  if (!why) return <>{props.children}</>;
  const retry = why === "not-downloaded" ? () => location.reload() : () => start();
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
        {isStored.value !== undefined && (isStored.value ? texts.worksOffline : texts.notStored)}{" "}
        {texts.needsServer}
      </p>
    </>
  );
}

export default { run, waitingText, Banners, Starting, UnlessStopped, About };

// The screen stays on while people watch a table, a pad or the wall without touching it.
import { useEffect } from "preact/hooks";

/** Only Safari has an audio session. */
const { audioSession } = navigator as { audioSession?: { type: string } };

function holdLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser releases the lock whenever the page is hidden.
  const hold = () => {
    if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    void lock?.then((held) => held?.release());
  };
}

/**
 * Plain HTTP has no wake lock, but browsers keep the screen on for a video. Chrome wants it to fill
 * much of the window, Firefox to be a stream, and Safari to have a sound track that is not muted.
 */
function playBlankVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const video = Object.assign(document.createElement("video"), {
    className: "keep-awake",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
  });
  // A canvas sends a frame only when something is drawn on it.
  const draw = () => canvas.getContext("2d")?.fillRect(0, 0, 1, 1);
  draw();
  const stream = canvas.captureStream();
  const frames = setInterval(draw, 1000);
  let silence: AudioContext | undefined;

  function play(event?: Event) {
    // Safari allows sound only after a tap. An ambient session leaves the player's music running.
    if (audioSession && !silence && event?.type === "click") {
      audioSession.type = "ambient";
      silence = new AudioContext();
      const tracks = silence.createMediaStreamDestination().stream.getTracks();
      video.srcObject = new MediaStream([...stream.getTracks(), ...tracks]);
      video.muted = false;
    }
    // If the browser refuses, the next tap tries again.
    if (video.paused) video.play().catch(() => undefined);
  }

  video.srcObject = stream;
  document.body.append(video);
  play();
  const listening = new AbortController();
  for (const type of ["click", "visibilitychange"]) {
    document.addEventListener(type, play, { signal: listening.signal });
  }
  return () => {
    listening.abort();
    clearInterval(frames);
    video.srcObject = null;
    video.remove();
    void silence?.close();
  };
}

export function useWakeLock() {
  useEffect(() => (navigator.wakeLock ? holdLock() : playBlankVideo()), []);
}

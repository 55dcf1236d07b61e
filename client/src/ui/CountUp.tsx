import { useEffect, useState } from "preact/hooks";

const MILLISECONDS = 900;

/** Show a number that runs up to its value, unless the reader prefers reduced motion. */
export function CountUp({ from = 0, to }: { from?: number; to: number }) {
  const still = from === to || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [share, setShare] = useState(0);
  useEffect(() => {
    if (still) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const elapsed = Math.min(1, (performance.now() - start) / MILLISECONDS);
      setShare(1 - (1 - elapsed) ** 3);
      if (elapsed < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [still]);
  return <>{still ? to : Math.round(from + (to - from) * share)}</>;
}

"""The first compilation beside a commit's: python -m benchmarks.compilation BASELINE [ROUNDS]

It counts the processor seconds in which a new process with an empty cache makes `expert`'s first
and last move of a deal. Both sides run at the same time, so that they meet the same machine.
"""

import os
import subprocess
import sys
import tempfile

from benchmarks.baseline import ROOT, source_of

PROGRAM = """
import sys, time, kartentisch as kt
match, views = kt.Match(sys.argv[1], 4, seed=0), []
while not match.is_over and (view := match.view(match.turn)).deal == 1:
    views += [view] * (len(view.legal_moves) > 1)
    match.play(view.legal_moves[0])
print(time.process_time())
for level in ("strong", "expert"):
    for view in (views[0], views[-1]):
        kt.bot(level, 0, 8).choose(view)
    print(time.process_time())
"""


def start(source, game, cache):
    environment = os.environ | {"PYTHONPATH": str(source), "KARTENTISCH_CACHE": cache}
    command = [sys.executable, "-P", "-c", PROGRAM, game]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def main(baseline, rounds=1):
    for game in ("kalter-schlag", "krass-kariert") * int(rounds):
        with tempfile.TemporaryDirectory() as cache:
            sides = [start(source, game, cache) for source in (source_of(baseline), ROOT / "src")]
            old, new = ([*map(float, side.communicate()[0].split())] for side in sides)
        for stage, before, after in zip(("rules", "strong", "expert"), old, new, strict=True):
            print(f"{game}, up to {stage}: {after:.1f} s against {before:.1f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)

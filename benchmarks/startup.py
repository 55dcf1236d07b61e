"""How long a player waits, on Linux: python -m benchmarks.startup [PART...]

A PART is `starting`, `loading` or `cloning`. Without any, all run.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import kartentisch as kt
from benchmarks.measure import interval
from scripts.environment import prepare

ROOT = Path(__file__).parents[1]
GAMES = ("kalter-schlag", "krass-kariert")


def until_prompt(command, folder, **environment):
    """Seconds until the first prompt, and the peak resident megabytes."""
    folders = {"KARTENTISCH_DATA": folder, "KARTENTISCH_CACHE": folder}
    environment["PYTHONDONTWRITEBYTECODE"] = ""  # as ./play has it
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    start = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | folders | environment, **pipes) as child:
        shown = b""
        while b"You> " not in shown:
            shown += (more := child.stdout.read1())
            assert more, shown
        seconds = time.perf_counter() - start
        status = Path(f"/proc/{child.pid}/status").read_text()
        child.communicate()
    return seconds, int(status.split("VmHWM:")[1].split()[0]) / 1024


def starting():
    """With a player's libraries: where there is SciPy, Numba takes the time to import it."""
    command = [prepare("play"), "-m", "kartentisch", "play"]
    for game in GAMES:
        cold, warm = [], []
        for _ in range(5):
            with tempfile.TemporaryDirectory() as folder:
                cold.append(until_prompt([*command, game], folder))
                warm += [until_prompt([*command, game], folder) for _ in range(2)]
        for name, runs in (("first start", cold), ("later starts", warm)):
            seconds, megabytes = zip(*runs, strict=True)
            print(f"{game}, {name}: {interval(seconds)} s, at most {max(megabytes):.0f} MB")


def cloning():
    seconds = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["git", "clone", "--quiet", ROOT, f"{folder}/clone"], check=True)
            command = [f"{folder}/clone/play", "play", GAMES[1]]
            no_caches = {"PIP_NO_CACHE_DIR": "1", "npm_config_cache": f"{folder}/npm"}
            seconds.append(until_prompt(command, folder, **no_caches)[0])
    print(f"a clean clone to the first prompt: {interval(seconds, 0)} s")


def loading():
    match, bot = kt.Match("kalter-schlag", rules={"limit": 100_000}, seed=0), kt.bot("casual", 0)
    while (view := match.view(match.turn)).deal <= 1000:
        match.play(bot.choose(view))
    record = match.record()

    def seconds(deals):
        start = time.perf_counter()
        kt.Match.from_record(record | {"deals": record["deals"][:deals]})
        return time.perf_counter() - start

    ratios = [seconds(1000) / seconds(100) for _ in range(15)]
    print(f"loading 1,000 deals takes {interval(ratios, 1)} times as long as 100")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (starting, loading, cloning)}
    if set(sys.argv[1:]) - parts.keys():
        sys.exit(__doc__)
    for name in sys.argv[1:] or parts:
        parts[name]()

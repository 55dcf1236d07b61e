"""How `VectorEnv` scales with threads, environments and time: python -m benchmarks.scaling"""

import time
from functools import partial

import numpy as np
import psutil

from benchmarks.measure import interval
from benchmarks.speed import PEERS, REPEATS, rate
from kartentisch import rl

LONG_RUN = 100_000_000


def step(env):
    env.step(env.random_actions())
    return env.num_envs


def main():
    for game in PEERS:
        envs = [
            rl.VectorEnv(game, 4, *each, copy=False)
            for each in ((1000,), (10_000,), (10_000, None, 2))
        ]
        for env in envs:
            step(env)
        rates = [
            [rate(partial(step, env), time.perf_counter) for env in envs] for _ in range(REPEATS)
        ]
        small, large, threaded = np.array(rates).T
        print(f"{game}: two threads give {interval(threaded / large)} times one")
        print(f"{game}: a step of 10,000 costs {interval(small / large)} times one of 1,000, each")
        before = psutil.Process().memory_info().rss
        for _ in range(LONG_RUN // 10_000):
            step(envs[-1])
        grown = (psutil.Process().memory_info().rss - before) / 1e6
        print(f"{game}: memory grew by {grown:.1f} MB over {LONG_RUN:,} steps", flush=True)


if __name__ == "__main__":
    main()

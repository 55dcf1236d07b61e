"""How long a move takes while the server reviews deals: python -m benchmarks.beside_reviews"""

import tempfile
import time

from benchmarks.measure import interval
from tests.support.positions import finished
from tests.support.program import serving
from tests.support.server import Api, ok


def move_times(api):
    seats, times = api.table(people=4), []
    for _ in range(150):
        state = seats[seats[0].state["turn"]].state
        start = time.perf_counter()
        ok(
            seats[state["seat"]].post(
                "moves", move=state["legal_moves"][0], version=state["version"]
            )
        )
        times.append(1000 * (time.perf_counter() - start))
    return f"{interval(times, 1)} ms, 99th percentile {interval(times, 1, 99)}"


def main():
    with tempfile.TemporaryDirectory() as folder, serving("--data", folder) as (_, url):
        api = Api(url)
        print("alone:", move_times(api))
        records = [finished("kalter-schlag", seed=seed).record() for seed in range(30)]

        def progress():
            wishes = [{"record": record, "deal": 1, "seat": 0} for record in records]
            return [ok(api.http.post("api/reviews", json=wish))["progress"] for wish in wishes]

        while not any(progress()):
            time.sleep(0.5)
        print("beside reviews:", move_times(api))
        assert min(progress()) < 1, "the reviews ended too soon"


if __name__ == "__main__":
    main()

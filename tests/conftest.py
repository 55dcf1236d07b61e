import os
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Before Numba is imported, here and in every process that a test starts.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ.setdefault("KARTENTISCH_CACHE", str(Path(__file__).parents[1] / ".venv" / "kernels"))

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

pytest_plugins = [
    "tests.support.server",
    "tests.support.browser",
    "tests.support.site",
    "tests.support.cluster",
    "tests.support.postgres",
]


# The workers take whole files. These long ones go first, so that no worker ends on one alone.
LONG_FIRST = (
    "tests/site/",
    "tests/training/",
    "tests/project/test_examples.py",
    "tests/cli/test_hosting.py",
    "tests/browser/",
    "tests/coach/",
    "tests/search/",
    "tests/terminal/",
    "tests/server/",
    "tests/cli/",
    "tests/rl/",
    "tests/arena/",
    "tests/jit/",
    "tests/project/",
    "tests/bots/",
    "",
)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [*map(item.nodeid.startswith, LONG_FIRST)].index(True))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two more than there are cores, since many tests wait for a server or a browser."""
    from kartentisch.arena.workers import cores

    return min(cores() + 2, 4)


def pytest_terminal_summary(terminalreporter, config):
    """With --durations, also list the slowest files."""
    if config.option.durations:
        seconds = Counter()
        for report in (each for reports in terminalreporter.stats.values() for each in reports):
            if isinstance(report, pytest.TestReport):
                seconds[report.fspath] += report.duration
        terminalreporter.section("slowest files")
        for path, total in seconds.most_common(config.option.durations):
            terminalreporter.line(f"{total:.0f}s {path}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI nothing may be missing, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("KARTENTISCH_SKIP_NOTHING"):
        report.outcome = "failed"
    return report


pytest_make_collect_report = pytest_runtest_makereport  # the same for a whole file


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's saved matches."""
    monkeypatch.setenv("KARTENTISCH_DATA", str(tmp_path / "data"))
    return tmp_path / "data"

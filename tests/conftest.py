import os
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
    "tests.support.cluster",
    "tests.support.postgres",
]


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

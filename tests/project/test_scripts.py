import platform
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from scripts import environment
from tests.support.program import ROOT


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "requirements").mkdir()
    (tmp_path / "requirements/play.txt").write_text("numpy==2")
    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(environment, "ROOT", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("script", ["play", "check"])
def test_an_old_python_gets_one_line_with_the_fix(script):
    pretend = f"import sys; sys.version_info = (3, 9); exec(open('{script}').read())"
    result = subprocess.run(
        [sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "needs Python 3.11 or newer" in result.stderr


def test_a_python_without_venv_is_told_what_to_install(checkout, monkeypatch):
    def no_venv(command, **options):
        raise subprocess.CalledProcessError(1, command)

    monkeypatch.setattr(subprocess, "check_output", no_venv)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        environment.prepare("play")


def test_setting_up_happens_once_and_again_when_the_pins_change(checkout, monkeypatch):
    installs = []
    monkeypatch.setattr(environment, "_run_pip", installs.append)
    environment.prepare("play")
    first = len(installs)
    environment.prepare("play")
    assert len(installs) == first > 0
    (checkout / "requirements/play.txt").write_text("numpy==3")
    environment.prepare("play")
    assert len(installs) == 2 * first


def test_a_system_without_a_numba_wheel_is_told_so():
    assert "no ready-made build" in environment._pip_advice(
        "No matching distribution found for numba"
    )
    assert "network" in environment._pip_advice(
        "Retrying\nNo matching distribution found for numba"
    )


def test_lock_files_hold_no_addresses():
    locks = [*ROOT.glob("requirements/*.txt"), *ROOT.glob("*/package-lock.json")]
    assert locks
    assert [
        lock for lock in locks if '"resolved"' in lock.read_text() or "-url" in lock.read_text()
    ] == []


def test_an_intel_mac_with_a_python_that_is_too_new_is_told_which_to_take(monkeypatch):
    for name, value in {
        "system": "Darwin",
        "machine": "x86_64",
        "python_version": "3.14.0",
    }.items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    assert "python3.13" in environment._pip_advice("No matching distribution found for llvmlite")


def test_the_oldest_pins_are_the_lower_bounds_of_the_project():
    """If this fails, run scripts/lock.sh."""
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    pins = map(Requirement, (ROOT / "requirements/oldest.txt").read_text().splitlines())
    pinned = {pin.name: Version(next(iter(pin.specifier)).version) for pin in pins}
    for library in map(Requirement, wanted):
        (floor,) = (Version(each.version) for each in library.specifier if each.operator == ">=")
        assert pinned[library.name] in library.specifier
        assert pinned[library.name].release[:2] == (floor.major, floor.minor), library

"""The Dockerfile fits the program. `scripts.rehearse_image` carries its steps out, in minutes."""

import shlex
import tomllib
from pathlib import Path

import typer

from kartentisch.cli.app import app
from kartentisch.games import GAMES
from scripts.rehearse_image import in_context, instructions
from tests.support.program import ROOT

STEPS = dict(instructions())  # Of each kind, this has the last.
COMMANDS = typer.main.get_command(app).commands


def test_its_variables_are_options_and_the_data_lies_in_the_volume():
    variables = dict(pair.split("=") for pair in STEPS["ENV"].split())
    known = {option.envvar for option in COMMANDS["serve"].params}
    assert set(variables) - known == {"PATH", "KARTENTISCH_CACHE"}
    assert (variables["KARTENTISCH_DATA"], variables["KARTENTISCH_PORT"]) == (
        STEPS["VOLUME"],
        STEPS["EXPOSE"],
    )


def test_it_compiles_the_coach_for_every_game(monkeypatch):
    targets = []
    monkeypatch.setattr("kartentisch.bots.levels.warm_up", lambda *target: targets.append(target))
    python, flag, code = shlex.split(STEPS["RUN"])
    exec(code)
    assert (python, flag) == ("python", "-c")
    assert {("expert", game) for game in GAMES} <= set(targets)


def test_the_build_gets_what_the_package_is_made_from_and_no_data():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    hook = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["path"]
    needed = [project["project"]["readme"], hook, "client/build.js", "src/kartentisch/py.typed"]
    unwanted = ["tables.sqlite", ".venv/play/x", ".git/config", "client/node_modules/x/y.js"]
    assert [path for path in needed + unwanted if in_context(Path(path))] == needed

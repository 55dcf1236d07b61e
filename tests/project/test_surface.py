"""`surface.txt` is a snapshot of the documented names, so that none changes by accident.

A change may edit it. One that alters or removes a line needs an upgrade step in `CHANGELOG.md`.
"""

import dataclasses
import inspect
import json
import re
from pathlib import Path

import typer

import kartentisch as kt
from kartentisch import rl
from kartentisch.cli.app import app as cli_app
from kartentisch.coach.review import Verdict
from kartentisch.games import load_game
from kartentisch.server.app import Api
from tests.support.positions import GAMES, finished, positions

PINNED = Path(__file__).with_name("surface.txt")


def parameters(name, function):
    """A line for each, so that adding one at the end only adds a line."""
    listed = [
        each for each in inspect.signature(function).parameters.values() if each.name != "self"
    ]
    for index, each in enumerate(listed):
        place = "keyword" if each.kind is each.KEYWORD_ONLY else index
        yield f"{name}({place}: {each.replace(annotation=each.empty)})"


def members(name, value):
    """A card is a str and a step a tuple, whose own methods are not ours to promise."""
    yield name
    for member in sorted(set(dir(value)) - {*dir(str), *dir(tuple)}):
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.ismethod(method := getattr(value, member)):
                yield from parameters(f"{name}.{member}", method)


def library():
    for module, prefix in ((kt, "kt"), (rl, "rl")):
        for name in module.__all__:
            yield f"{prefix}.{name}"
            if inspect.isfunction(value := getattr(module, name)) or name in ("Match", "VectorEnv"):
                yield from parameters(f"{prefix}.{name}", value)
    match, env, expert = kt.Match(GAMES[0]), rl.VectorEnv(GAMES[0], 4, 1), kt.bot("expert", 0, 1)
    yield from members("match", match)
    yield from members("expert", expert)
    yield from members("strong", kt.bot("strong"))
    yield from members("value", expert.values(match.view(match.turn))[0])
    yield from members("env", env)
    yield from (f"decision.{name}" for name in dir(Verdict) if not name.startswith("_"))
    standings = kt.tournament(GAMES[0], {"a": "random", "b": "random"}, deals=1)
    yield from members("standings", standings)
    yield f"rating {' '.join(standings.ratings['a']._fields)}"
    yield from (f"row.{key}" for key in standings.rows[0])
    yield f"step {' '.join(env.reset()._fields)}"


def values(game):
    view = next(match.view(match.turn) for match in positions(game, 4, 0))
    yield from members(f"{game} view", view)
    yield from members(f"{game} move", view.legal_moves[0])
    yield from members(f"{game} card", view.hand[0])
    if hasattr(view, "combination"):
        yield from members(f"{game} combination", view.combination(view.hand[:1]))
    for event in (*load_game(game).event_types, type(finished(game).events(0)[-1])):
        yield from (f"{game} {event.type}.{field.name}" for field in dataclasses.fields(event))
    observation, mask = rl.observe(view)
    yield f"{game} version {rl.VectorEnv.version}: {len(observation)} observed, {len(mask)} actions"
    yield f"{game} version 2: {len(rl.observe(view, version=2)[0])} observed"


def commands(name, command):
    yield name
    for each in command.params:
        variable = f" ${each.envvar}" if each.envvar else ""
        yield from (f"{name} {flag}{variable}" for flag in each.opts)
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def models(schema, part):
    """Those that a part of the schema refers to, and so on. A guide is for the page alone."""
    for name in set(re.findall(r"schemas/([\w-]+)", json.dumps(part))):
        if not name.endswith("Guide"):
            model = schema["components"]["schemas"][name]
            fields = set(model.get("properties", ())) - {"guide"}
            if not name.startswith(("Schlag", "Kariert")):  # those are pinned in the library
                yield from (f"json {name}.{field}" for field in fields)
            yield from models(schema, model)


def routes():
    schema = Api().openapi()
    yield from models(schema, schema["components"]["schemas"]["Message"])
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            if "private" not in operation.get("tags", ()):
                yield f"{method.upper()} {path} {min(operation['responses'])}"
                yield from models(schema, operation)


def surface():
    games = [line for game in GAMES for line in values(game)]
    return {
        *library(),
        *games,
        *commands("kartentisch", typer.main.get_command(cli_app)),
        *routes(),
    }


def test_all_that_is_public_is_pinned_and_all_that_is_pinned_is_there():
    pinned, found = set(PINNED.read_text().splitlines()), surface()
    assert sorted(pinned - found) == [], "restore these, or unpin them and edit the changelog"
    assert sorted(found - pinned) == [], "make these private, or add them to surface.txt"

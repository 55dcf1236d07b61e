"""The command `kartentisch play`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kartentisch.cli import INTERRUPTED, common
from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.levels import BOT_NAMES, CUSTOM, DEFAULT_LEVEL
from kartentisch.core.text import listed
from kartentisch.games import game_name

if TYPE_CHECKING:
    from kartentisch.core.values import Bot
    from kartentisch.match.match import Match
    from kartentisch.terminal.saves import SaveFile


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help=f"{common.GAME_HELP}; with --resume, a saved FILE."),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Seats; 4 unless given.")] = None,
    humans: Annotated[
        int | None, typer.Option(metavar="N", help="Human players. Default: 1; 0 watches the bots.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="BOT", help=f"{common.BOT_HELP} Unless given, {DEFAULT_LEVEL}."),
    ] = None,
    rule: common.RuleOption = None,
    hints: Annotated[
        bool, typer.Option("--hints", help="Allow hints among several people.")
    ] = False,
    seed: common.SeedOption = None,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Save the match in this new file, or in the resumed one."
        ),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the last match, or with FILE.")
    ] = False,
    time_limit: common.TimeLimitOption = None,
) -> None:
    """Play a match in the terminal."""
    if game is None and not resume:
        raise BadInput("unknown-game", f"name a game ({common.GAME_HELP}), or use --resume")
    if resume and (players is not None or rule):
        raise BadInput("bad-value", "a resumed match keeps its players and house rules")
    from kartentisch.terminal import saves

    source = _saved_match(game, save) if resume else None
    if save and not (source and save.exists() and save.samefile(source)):
        common.refuse_to_replace(save, "go on with it by --resume, or save elsewhere")
    with common.compile_notice():
        if source:
            match = common.load_match(source, seed)
        else:
            match = _new_match(game_name(game), players, humans, common.house_rules(rule), seed)
    specs = _bots_by_seat(match, humans, bots)
    seated = _make_bots(specs, seed, time_limit)  # A bad name must fail before anything is saved.
    path = save or _default_path(match, specs, source)
    match = _with_bots(match, specs, seed)
    common.compile_bots(match.game, filter(None, specs))
    options = {
        "bots": bots if CUSTOM in match.record()["bots"] else None,
        "time-limit": time_limit,
        "seed": seed,
    }
    again = [f"--{name}={value}" for name, value in options.items() if value is not None]
    _run_table(match, seated, saves.SaveFile(path), hints, again + ["--hints"] * hints)


def _default_path(match: "Match", specs: Sequence[str | None], source: Path | None) -> Path | None:
    """Return where to save. Only a match of our own, among the same people, stays in its file."""
    from kartentisch.terminal import saves

    if None not in specs or match.is_over:
        return None
    were_people = [bot is None for bot in match.record().get("bots", ())]
    if source and saves.is_ours(source) and were_people == [spec is None for spec in specs]:
        return source
    return saves.new_path(match.game)


def _saved_match(named: str | None, save: Path | None) -> Path:
    from kartentisch.terminal import saves

    if named is None:
        return save if save and save.exists() else saves.latest_unfinished()
    game = None
    with suppress(BadInput):
        game = None if Path(named).is_file() else game_name(named)
    return saves.latest_unfinished(game) if game else Path(named)


def _people(humans: int | None, seats: int) -> int:
    return whole_number(1 if humans is None else humans, "--humans", range(seats + 1))


def _new_match(
    game: str, players: int | None, humans: int | None, rules: Mapping[str, int], seed: int | None
) -> "Match":
    from kartentisch.games import load_game
    from kartentisch.match.match import Match
    from kartentisch.match.players import (
        player_names,
    )

    numbered = player_names(load_game(game), common.DEFAULT_SEATS if players is None else players)
    people = _people(humans, len(numbered))
    names = ("You",) if people == 1 else numbered[:people]
    return Match(game, names + BOT_NAMES[people : len(numbered)], rules, seed)


def _bots_by_seat(match: "Match", humans: int | None, bots: str | None) -> list[str | None]:
    """Return each seat's bot, or None for a person. The flags override the record."""
    seats = len(match.players)
    recorded: list[str | None] | None = match.record().get("bots")
    if recorded is None or humans is not None:
        people, levels = _people(humans, seats), recorded or [None] * seats
        recorded = [
            None if seat < people else levels[seat] or DEFAULT_LEVEL for seat in range(seats)
        ]
    if bots is None and CUSTOM in recorded:
        names = [name for name, bot in zip(match.players, recorded, strict=True) if bot == CUSTOM]
        message = f"a custom bot played for {listed(names)}; say which with --bots BOT"
        raise BadInput("bad-bot", message)
    return [level and (level if bots is None else bots) for level in recorded]


def _make_bots(
    specs: Sequence[str | None], seed: int | None, time_limit: int | None
) -> "dict[int, Bot]":
    from kartentisch.bots.loading import bot_maker

    makers = {spec: bot_maker(spec, None, time_limit) for spec in set(specs) if spec is not None}
    return {
        seat: makers[spec](None if seed is None else seed + seat)
        for seat, spec in enumerate(specs)
        if spec is not None
    }


def _with_bots(match: "Match", specs: Sequence[str | None], seed: int | None) -> "Match":
    """Note the bots in the record. It names only plain levels, since a record must run nothing."""
    from kartentisch.bots.loading import level_of

    levels = [spec and (CUSTOM if "," in spec else level_of(spec) or CUSTOM) for spec in specs]
    return match.from_record(match.record() | {"bots": levels}, seed)


def _run_table(
    match: "Match", bots: "Mapping[int, Bot]", file: "SaveFile", hints: bool, again: Sequence[str]
) -> None:
    """`again` has the options that a record does not keep, for the command that goes on."""
    from kartentisch.bots.loading import BotFault
    from kartentisch.games import load_game
    from kartentisch.terminal import saves
    from kartentisch.terminal.screen import Screen
    from kartentisch.terminal.table import TerminalTable

    screen = Screen()
    screen.say(f"{load_game(match.game).title}: {', '.join(match.players)}.")
    if len(bots) < len(match.players):
        screen.say("At any prompt you can type help, rules, moves, hint, undo or quit.")
    try:
        TerminalTable(match, bots, file, screen, hints).play()
    except BotFault as fault:
        raise common.with_record(fault, file.path) from None
    except (EOFError, KeyboardInterrupt) as stop:
        if path := file.path:
            in_place = [] if saves.is_ours(path) else [f"--save={path}"]
            command = common.command_line(["play", "--resume", str(path), *in_place, *again])
            screen.say("", "The match is saved. To go on:")
            screen.say_unbroken(f"  {command}")
        raise typer.Exit(INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0) from None
    if file.path:
        screen.say_unbroken(f"The record is in {file.path}")

"""Printing hints and reviews."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby, zip_longest
from typing import NamedTuple

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from kartentisch.arena.workers import cores
from kartentisch.bots.levels import warm_up
from kartentisch.coach import rating
from kartentisch.coach.example import Continuation, Example, ExamplePlay
from kartentisch.coach.hints import Option, hint
from kartentisch.coach.principles import principle_named
from kartentisch.coach.reasons import Reason
from kartentisch.coach.review import Decision, Verdict, evaluate_decision
from kartentisch.core.text import counted
from kartentisch.core.values import Move, View
from kartentisch.terminal.presenter import AnyPresenter
from kartentisch.terminal.progress import compile_progress, progress_bar

MAX_MISTAKES = 3  # A review shows this many for each deal.
MOVE_COLUMN = 14


class Contrast(NamedTuple):
    """Two moves, and an example of how the deal goes on after each."""

    best: Move
    other: Move
    example: Example


def show_hint(view: View, presenter: AnyPresenter) -> list[Contrast]:
    """Print the best move with its chance and reasons, and the next best. Return its example."""
    with compile_progress():
        advice = hint(view)
    say, best = presenter.screen.say, advice.options[0]
    say(
        Text.assemble(("Try ", "bold"), _any_of(best, presenter), f": {_outcome(best, presenter)}.")
    )
    say(*_explained(view.game, advice.principle, advice.reasons, 2))
    for option in advice.options[1:]:
        move = _any_of(option, presenter)
        move.pad_right(max(1, MOVE_COLUMN - move.cell_len))
        remark = f" ({_remark(option, best, presenter)})"
        say(Text.assemble("  ", move, _outcome(option, presenter), (remark, "dim")))
    if not (advice.rival and advice.example):
        return []
    return [Contrast(best.move, advice.rival, advice.example)]


def _outcome(option: Option, presenter: AnyPresenter) -> str:
    return "safe for certain" if option.certain else presenter.format_chance(option.chance)


def _remark(option: Option, best: Option, presenter: AnyPresenter) -> str:
    if best.certain and not option.certain:
        return "not certain"
    if option.too_close:
        return "too close to tell"
    if option.cost < best.cost:
        return "better in this deal alone"
    return f"costs {presenter.format_regret(option.cost - best.cost)}"


def _explained(
    game: str, principle: str | None, reasons: Sequence[Reason], indent: int
) -> list[Padding]:
    """Return the lines of an explanation: the principle, if one decides, and then the figures."""
    lines = [Text(reason.en) for reason in reasons]
    if principle:
        found = principle_named(game, principle)
        lines.insert(0, Text.assemble((f"{found.name}. ", "bold"), found.sentence))
    return [Padding.indent(line, indent) for line in lines]


def _any_of(option: Option, presenter: AnyPresenter) -> Text:
    return Text(" or ").join(map(presenter.move, (option.move, *option.equal)))


def judge_all(made: Sequence[Decision]) -> list[Verdict]:
    """Judge the decisions on all cores, with a progress bar."""
    if made:
        with compile_progress():
            warm_up("expert", made[0].view.game)
    verdicts = []
    with progress_bar(len(made)) as advance, ThreadPoolExecutor(cores()) as threads:
        for verdict in threads.map(evaluate_decision, made):
            verdicts.append(verdict)
            advance(1)
    return verdicts


def show_review(
    made: Sequence[Decision],
    verdicts: Sequence[Verdict],
    presenter: AnyPresenter,
    after_mistake: Callable[[Contrast], None],
) -> None:
    """Print each deal's worst mistakes, and then the rating that these deals would give."""
    say, costs = presenter.screen.say, []
    if not made:
        return say(
            "No finished deal has a decision of that seat. A review needs a deal's last move."
        )
    game = made[0].view.game
    for deal, group in groupby(zip(made, verdicts, strict=True), lambda each: each[1].deal):
        pairs = list(group)
        costs.append(rating.deal_cost(game, (verdict for _, verdict in pairs)))
        mistakes = sorted((p for p in pairs if p[1].mistake), key=lambda each: -each[1].regret)
        found = f"{counted(len(mistakes), 'mistake')} in {counted(len(pairs), 'decision')}"
        say("", Text(f"Deal {deal}: {found}.", "bold"))
        for decision, verdict in mistakes[:MAX_MISTAKES]:
            assert verdict.example
            cost = f" cost {presenter.format_regret(verdict.regret)}. Better was "
            played, best = presenter.move(verdict.move), presenter.move(verdict.best)
            hand = presenter.cards(decision.view.hand)
            say(
                Text.assemble(f"  Move {verdict.number}, with ", hand),
                Text.assemble("    ", played, cost, best, "."),
                *_explained(game, verdict.principle, verdict.reasons, 4),
            )
            after_mistake(Contrast(verdict.best, verdict.move, verdict.example))
    own = rating.rating_of(game, costs)
    bots = ", ".join(f"{name} {value}" for name, value in rating.LEVEL_RATINGS.items())
    likely = f"likely between {own.low} and {own.high}"
    say("", f"From {counted(own.deals, 'deal')}, your rating would be {own.value} ({likely}).")
    return say(Text(f"The bots have: {bots}.", "dim"))


def show_example(contrast: Contrast, presenter: AnyPresenter) -> None:
    """Print the two continuations side by side, with a row for each play."""
    table = Table(box=None, padding=(0, 0, 0, 4))
    for move in (contrast.other, contrast.best):
        table.add_column(Text.assemble("After ", presenter.move(move)), overflow="fold")
    lines = contrast.example.other, contrast.example.best
    for row in zip_longest(*(_tricks(line, presenter) for line in lines)):
        table.add_row(*row)
        table.add_row()
    table.add_row(*(presenter.format_result(line.penalties) for line in lines), style="bold")
    presenter.screen.say(Text("    One way in which the unseen cards could lie:", "dim"), table)


def _tricks(line: Continuation, presenter: AnyPresenter) -> list[Text]:
    def played(play: ExamplePlay, winner: int | None) -> Text:
        name = presenter.names[play.seat] + (" takes " if play.reserve else " ")
        remarks = f" {play.call}" if play.call else "", " wins" * (play.seat == winner)
        return Text.assemble(name, presenter.cards(play.cards), ("".join(remarks), "dim"))

    return [
        Text("\n").join(played(play, trick.winner) for play in trick.plays) for trick in line.tricks
    ]

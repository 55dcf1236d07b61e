"""Each fact counts what its label says. The claims here read only the events of a playout."""

from collections import Counter
from itertools import islice
from types import SimpleNamespace

import pytest

from kartentisch.coach.coaches import COACHES
from kartentisch.coach.comparison import Comparison
from kartentisch.coach.contrast import facts_of
from kartentisch.match.match import state_of
from kartentisch.search.playouts import NO_MOVE
from tests.support.positions import kariert, positions, schlag

STEPS = {"left": 1, "second-left": 2, "opposite": 2, "second-right": -2, "right": -1}
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


def suit(card):
    return "J" if card[0] == "J" else card[1]


def points(trick, seat):
    return sum(POINTS.get(play.card[0], 0) for play in trick.plays) * (trick.winner == seat)


def played(trick, seat):
    return next(play.card for play in trick.plays if play.seat == seat)


def took_reserve(trick, seat):
    return any(play.type == "reserve-taken" and play.seat == seat for play in trick.plays)


def stuck(p, seat, tricks):
    return p.end.ending == "stuck" and p.end.penalties[seat] and any(t.is_last for t in tricks)


SCHLAG = {
    "takes-trick": lambda p: p.now.winner == p.me,
    "trick-points": lambda p: points(p.now, p.me),
    "sheds": lambda p: POINTS.get(played(p.now, p.me)[0], 0) * (p.now.winner != p.me),
    "void": lambda p: (
        suit(played(p.now, p.player)) != suit(p.now.plays[0].card) and p.now.winner == p.me
    ),
    "goes-higher": lambda p: p.now.winner == p.player and played(p.now, p.player) == p.card,
    "kept-card": lambda p: any(
        t.winner == p.me and played(t, p.me) == p.other_move.card for t in p.later
    ),
    "later-suit": lambda p: any(
        t.winner == p.me and suit(t.plays[0].card) == p.suit for t in p.later
    ),
    "later-points": lambda p: sum(points(t, p.me) for t in p.later),
    "last-trick": lambda p: p.later[-1].winner == p.me,
    "no-more-tricks": lambda p: all(t.winner != p.me for t in p.later),
    "takes-all": lambda p: p.end.took_all == p.me,
    "other-takes-all": lambda p: p.end.took_all not in (None, p.me),
    "trickless": lambda p: bool(p.end.trickless),
    "penalty": lambda p: p.end.penalties[p.me] > 0,
    "own-penalty": lambda p: p.end.penalties[p.me],
    "others-penalty": lambda p: (sum(p.end.penalties) - p.end.penalties[p.me]) / 3,
}
KARIERT = {
    "wins-trick": lambda p: p.now.winner == p.me,
    "draws": lambda p: p.now.winner == p.me and p.now.to_draw > 0,
    "out-now": lambda p: p.me in p.now.out,
    "other-stuck": lambda p: stuck(p, p.player, [p.now]),
    "anybody-stuck": lambda p: p.now.winner is None and not p.end.penalties[p.me],
    "other-reserve": lambda p: took_reserve(p.now, p.player),
    "other-wins": lambda p: p.now.winner == p.player,
    "reserve-next": lambda p: any(took_reserve(t, p.me) for t in p.later[:1]),
    "wins-next": lambda p: any(t.winner == p.me for t in p.later[:1]),
    "stuck-soon": lambda p: stuck(p, p.me, p.later[:2]),
    "no-reserves": lambda p: sum(took_reserve(t, p.me) for t in p.tricks) == p.reserves,
    "goes-out": lambda p: not p.hand and not p.end.penalties[p.me],
    "last-holder": lambda p: p.end.ending == "last-holder" and p.end.penalties[p.me],
}


def playout(match, comparison, move, deal):
    """Make a rollout's moves in its sampled deal, and sort the events into tricks."""
    view, position = comparison.view, state_of(match).deals[-1].replayed()
    position.buffer[:] = comparison.deals[deal]
    events = list(view.trick)
    for code in comparison.lines[move, deal]:
        if code != NO_MOVE:
            made = comparison.kernels.move_with_code(int(code))
            events += [each.public for each in position.play_with_events(made)]
    tricks = []
    for event in events:
        if event.type in ("card-played", "cards-played", "reserve-taken"):
            if not tricks or tricks[-1].winner is not None:
                tricks.append(SimpleNamespace(plays=[], winner=None, out=[], is_last=False))
            tricks[-1].plays.append(event)
        elif event.type == "trick-won":
            tricks[-1].winner, tricks[-1].to_draw = event.seat, getattr(event, "to_draw", 0)
        elif event.type == "went-out":
            tricks[-1].out.append(event.seat)
    tricks[-1].is_last = True
    return {
        "me": view.seat,
        "tricks": tricks,
        "now": tricks[0],
        "later": tricks if getattr(view, "drawn", None) else tricks[1:],
        "end": events[-1],
        "hand": position.view(view.seat, ()).hand,
        "other_move": comparison.moves[1 - move],
        "reserves": len(view.reserves[view.seat]) if hasattr(view, "reserves") else None,
    }


def some_positions(game):
    if game == "kalter-schlag":
        tops = ["JC JS JH JD AC TC 7S 7H", "KC QC 9C 8C 7C 8S 9S QS"]
        sweep = [*tops, "KS TS AS 8H 9H QH KH TH", "AH 7D 8D 9D QD KD TD AD"]
        moves = "JC KC AS AH JS QC TS AD JH 9C KS TD JD 8C TH KD"
        yield schlag(moves, sweep)
        yield schlag(f"{moves} AC 7C", sweep)
        # Only seat 0 can hold the last jack, so it takes every trick in any sampled deal.
        sure = ["JC JS JH JD AC TC AS AH", tops[1], "KS TS 7S 8H 9H QH KH TH", f"7H{sweep[3][2:]}"]
        moves = "AC 7C TH AD TC 8C KH TD AS 8S 7S KD AH 9C 8H 7H JC QC 9H QD JS KC QH 9D JH"
        yield schlag(moves, sure)
    else:
        yield kariert("D 2 9 5 1 7 4 11 6 3", "S 1 3 5 7 9 11 2 4 6", moves="D@1")
        yield kariert("D 2 9 5 1 7 4 11 6 3", "S 1 3 5 7 9 11 2 4 6", moves="D@1 S@1")
    for seed in range(6):
        seats = 4 if game == "kalter-schlag" else 3 + seed % 3
        yield from islice(positions(game, seats, seed), seed % 3, 45, 3)


@pytest.mark.parametrize(
    ("game", "claims"), [("kalter-schlag", SCHLAG), ("krass-kariert", KARIERT)]
)
def test_a_fact_counts_what_its_label_says(game, claims):
    happened = Counter()
    for match in some_positions(game):
        if len((view := match.view(match.turn)).legal_moves) < 2:
            continue
        comparison = Comparison(view, (view.legal_moves[0], view.legal_moves[-1]), 0, 1)
        comparison.extend_to(1)
        facts = [fact for fact in facts_of(comparison, 1) if fact.values.ndim > 1]
        for move, deal in [(m, d) for m in (0, 1) for d in range(min(3, len(comparison.deals)))]:
            seen = playout(match, comparison, move, deal)
            # In Kariert the chance of losing mixes in the critic's estimate, which is no event.
            for fact in (each for each in facts if each.kind != "penalty" or claims is SCHLAG):
                details = {key: code for key, (code, _) in fact.details.items()}
                if "player" in details:
                    details["player"] = (view.seat + STEPS[details["player"]]) % len(view.standing)
                expected = claims[fact.kind](SimpleNamespace(**seen, **details))
                assert fact.values[move, deal] == expected, (fact.kind, details, match.record())
                happened[fact.kind] += bool(expected)
    assert set(+happened) == set(claims)


def certain_facts(match, *moves):
    view = match.view(match.turn)
    by_text = {str(move): move for move in view.legal_moves}
    comparison = Comparison(view, [by_text[move] for move in moves], 0, 1)
    comparison.extend_to(1)
    return {
        " ".join([fact.kind, *(code for code, _ in fact.details.values())]): (
            [code for code, _ in fact.cards] or fact.values.tolist()
        )
        for fact in facts_of(comparison, 1)
        if fact.values.ndim == 1
    }


def test_what_a_schlag_hand_is_left_with():
    hands = ["7C TC 8S 7H 8H 9H QH KH", "8C 9C QC KC AC 7S 9S QS"]
    match = schlag(hands=[*hands, "KS TS AS TH AH 7D 8D 9D", "QD KD TD AD JD JH JS JC"])
    assert certain_facts(match, "8S", "7C") == {
        "empties-suit S": [True, False],
        "lowest-left C": ["7C", "TC"],
    }


def test_what_a_kariert_hand_is_left_with():
    match = kariert("2", "9 3 9 S 1 5 12 7 7 4", reserves=["1 1", "11 11"], moves="2@1")
    same = {"keeps X": [True, True], "keeps D": [True, True]}
    assert certain_facts(match, "3@2", "S@4") == same | {
        "reserves-left": [2, 2],
        "plays-needed": [6, 6],
        "keeps S": [True, False],
        "strongest": ["S", "7-7"],
    }
    assert certain_facts(match, "3@2", "R11@1") == same | {
        "reserves-left": [2, 1],
        "plays-needed": [6, 8],
        "keeps S": [True, True],
        "strongest": ["S", "S"],
    }


def test_every_label_is_tested():
    of_the_hand = {"empties-suit", "lowest-left", "reserves-left", "plays-needed", "keeps"}
    labels = {kind for coach in COACHES.values() for kind in coach.LABELS}
    assert labels == {*SCHLAG, *KARIERT, *of_the_hand, "strongest"}

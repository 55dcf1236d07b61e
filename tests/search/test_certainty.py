"""Moves that are sure to avoid the penalty, held against playing every way out."""

import random
from itertools import islice, permutations

import pytest

import kartentisch as kt
from benchmarks.coach.equal_moves import first_deals, sure_exits
from kartentisch.search.determinization import Determinization
from kartentisch.search.weights import shipped_networks
from tests.oracle.kalter_schlag import suit
from tests.support.positions import lively_move, positions

BOTS = [kt.bot("skilled", 0), kt.bot("skilled", 1), kt.bot("strong"), kt.bot("expert", 0, 16)]


def certain_moves(view):
    certain = Determinization(view).opinion(shipped_networks(view.game)).certain
    return {move for move, is_certain in zip(view.legal_moves, certain, strict=True) if is_certain}


def every_schlag_deal(match, view):
    record = match.record()
    played = [
        set(hand.split()) & {*record["deals"][0]["moves"].replace("!", "").split()}
        for hand in record["deals"][0]["hands"]
    ]
    seats = [s for s in range(4) if s != view.seat for _ in range(view.hand_sizes[s])]
    for holders in set(permutations(seats)):
        held = dict(zip(view.unseen, holders, strict=True)) | dict.fromkeys(view.hand, view.seat)
        if not any(suit(card) in view.voids[seat] for card, seat in held.items()):
            hands = [[*played[seat], *(c for c in held if held[c] == seat)] for seat in range(4)]
            deal = record["deals"][0] | {"hands": [*map(" ".join, hands)]}
            yield kt.Match.from_record(record | {"deals": [deal]})


def may_score(match, move, seat):
    (after := match.copy()).play(move)
    if any(after.standing):
        return after.standing[seat] > 0
    return any(may_score(after, each, seat) for each in after.legal_moves())


def test_the_last_two_tricks_are_solved_exactly():
    gains = 0
    for seed in range(80):
        rng, match = random.Random(seed), kt.Match("kalter-schlag", seed=seed)
        for _ in range(24 + seed % 4):
            match.play(rng.choice(match.legal_moves()))
        view = match.view(match.turn)
        deals = [*every_schlag_deal(match, view)]
        safe = {m for m in view.legal_moves if not any(may_score(d, m, view.seat) for d in deals)}
        assert certain_moves(view) == safe
        if 0 < len(safe) < len(view.legal_moves):
            gains += 1
            assert all(bot.choose(view) in safe for bot in BOTS)
    assert gains > 2


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_whoever_makes_certain_moves_never_loses_a_kariert_deal(seats):
    rng, tried, delayed = random.Random(0), 0, 0
    for match in (each for seed in range(25) for each in positions("krass-kariert", seats, seed)):
        if match.view(None).hand_sizes[match.turn] > 6:
            continue
        view = match.view(match.turn)
        for move in [*certain_moves(view)][:2] * 8:
            (sampled := kt.sample(view, rng.getrandbits(32))).play(move)
            while sampled.standing == view.standing and not sampled.is_over:
                own = sampled.turn == view.seat and certain_moves(sampled.view(view.seat))
                assert own or sampled.turn != view.seat
                sampled.play(min(own, key=str) if own else lively_move(sampled, rng))
            ended = next(each for each in sampled.events(None) if each.type == "deal-ended")
            assert not ended.penalties[view.seat]
            tried, delayed = tried + 1, delayed + bool(view.hand_after(move))
    assert tried > 100
    assert delayed


def test_no_level_above_casual_declines_a_sure_exit():
    found = ((each.view(each.turn), sure_exits(each)) for each in first_deals("krass-kariert"))
    for view, exits in islice((each for each in found if each[1]), 40):
        certain = certain_moves(view)
        assert certain == set(exits)
        assert all(bot.choose(view) in certain for bot in BOTS)

import random
from itertools import islice

import kartentisch as kt
from kartentisch.core.levels import LEVELS
from tests.support.positions import every_table, positions, refusal
from tests.support.redeal import redealt

pytestmark = every_table


def test_a_seat_learns_nothing_of_the_cards_that_it_cannot_see(game, seats):
    rng, differing = random.Random(0), 0
    for seed in range(3):
        for match in positions(game, seats, seed):
            for seat in (None, match.turn, rng.randrange(seats)):
                twin = redealt(match, seat, rng)
                differing += twin.record() != match.record()
                assert twin.view(seat) == match.view(seat)
                assert twin.events(seat) == match.events(seat)
                assert repr(twin) == repr(match)
    assert differing > 100


def test_bots_and_errors_do_not_depend_on_unseen_cards(game, seats):
    rng = random.Random(1)
    for number, match in enumerate(islice(positions(game, seats, seed=7), 100)):
        twin = redealt(match, match.turn, rng)
        searches = number % 3 == 0  # `expert` takes far longer than the others.
        for level in LEVELS if searches else LEVELS[:-1]:
            one, other = (kt.bot(level, 1, effort=4).choose(m.view(m.turn)) for m in (match, twin))
            assert one is other
        if searches:
            one, other = (kt.bot("expert", 1, 4).beliefs(m.view(m.turn)) for m in (match, twin))
            assert one == other
        for move in {"JC", "7H", "9@1", "R3@2", "+6@1"} - set(map(str, match.legal_moves())):
            assert str(refusal(twin, move)) == str(refusal(match, move))


def test_only_the_seat_on_turn_sees_legal_moves(game, seats):
    for match in positions(game, seats, seed=8):
        for seat in (None, *range(seats)):
            assert bool(match.view(seat).legal_moves) == (seat == match.turn)
        assert match.view(None).hand == ()

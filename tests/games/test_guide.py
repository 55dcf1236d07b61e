"""A guide offers exactly what the rules allow."""

from kartentisch.games import load_game
from tests.support.positions import every_table, kariert, positions


def guide_of(match):
    return load_game(match.game).guide(match.view(match.turn))


@every_table
def test_it_offers_every_legal_move_and_no_other(game, seats):
    def kinds(moves):
        """Two X with their numbers swapped count as one."""
        return {(m.position, len(m.cards), m.combination or m.cards) for m in moves}

    for match in positions(game, seats, seed=3):
        guide = guide_of(match)
        if game == "kalter-schlag":
            offered = {move for each in guide.verdicts for move in (each.move, each.doubling)}
            assert offered - {None} == set(match.legal_moves())
            assert all(bool(each.move) != bool(each.refusal) for each in guide.verdicts)
        else:
            offered = [choice.move for run in guide.runs for choice in run.choices]
            offered += [gap.move for pick_up in guide.pick_ups for gap in pick_up.gaps]
            assert set(offered) <= set(match.legal_moves())
            assert kinds(offered) == kinds(match.legal_moves())
            assert all(bool(run.choices) != bool(run.refusal) for run in guide.runs)


def test_an_x_offers_its_legal_numbers_strongest_first():
    runs = guide_of(kariert("5 6", "7 X", moves="5-6@1")).runs
    assert [str(choice.move) for choice in runs[1].choices] == ["7-X7@1", "7-X8@1", "7-X6@1"]


def test_a_gap_says_what_it_joins_and_splits():
    match = kariert("12", "2 2 9 5 1 7 4 11 6 3", reserves=["1 1", "9 9"], moves="12@1")
    gaps = guide_of(match).pick_ups[0].gaps
    assert (gaps[1].joins, str(gaps[1].splits)) == (None, "pair of 2s")
    assert (gaps[2].joins.position, str(gaps[2].joins.combination)) == (3, "pair of 9s")

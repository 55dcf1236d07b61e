import random

import pytest

import kartentisch as kt
from tests.oracle import kalter_schlag, krass_kariert
from tests.support.positions import CASES, ending_rules, lively_move, random_rules, record_of


def compare(match, oracle_type, choose):
    oracle = oracle_type(match.record())
    while not match.is_over:
        oracle.deal(match.record()["deals"][-1])
        deal_over = False
        while not deal_over:
            assert match.turn == oracle.turn
            assert sorted(map(str, match.legal_moves())) == sorted(oracle.legal_moves())
            move = choose(match)
            match.play(move)
            deal_over = oracle.play(str(move))
            assert list(match.standing) == oracle.standing
        assert list(match.losers) == oracle.losers
        view = match.view(None)
        assert list(getattr(view, "deals_scored", [])) == getattr(oracle, "deals_scored", [])
    assert (view.deal, view.history[-1].ended_by) == (oracle.deals_played, oracle.ended_by)
    return oracle


def test_schlag_agrees_with_the_oracle_move_by_move():
    rng, seen = random.Random(1), set()
    for seed in range(250):
        match = kt.Match("kalter-schlag", seed=seed)
        seen |= compare(
            match, kalter_schlag.Oracle, lambda match: rng.choice(match.legal_moves())
        ).seen
    trickless = {f"{count} without a trick" for count in range(4)}
    assert seen == {"tie", *trickless, *(f"{count} calls" for count in range(5))}


def orderly_deal(seats, rng):
    """Nearly sorted hands hold long combinations, so that several players go out together."""
    deck = [str(number) for number in range(1, 13)] * 4
    deck.sort(key=lambda card: int(card) + rng.random() * 1.3)
    runs = [deck[start : start + 3] for start in range(0, 48, 3)] + [[card] for card in "XXSSDD"]
    rng.shuffle(runs)
    cards = [card for run in runs for card in run]

    def take(count):
        return " ".join(cards.pop() for _ in range(count))

    hands = [take(7 if seats == 5 else 10) for _ in range(seats)]
    return {"hands": hands, "reserves": [take(2) for _ in hands], "pile": take(len(cards))}


def test_kariert_agrees_with_the_oracle_move_by_move():
    rng, seen = random.Random(1), set()
    for seed in range(1500):
        seats = 3 + seed % 3
        record = record_of("krass-kariert", orderly_deal(seats, rng), rules={"chips": 0})
        match = (
            kt.Match.from_record(record) if seed % 5 else kt.Match(record["game"], seats, seed=seed)
        )
        seen |= compare(match, krass_kariert.Oracle, lambda match: lively_move(match, rng)).seen
    assert seen == {
        *("stuck", "last holder", "all empty", "several losers"),
        *("runner-up leads", "neighbour leads", "draws 3", "draws 6", "back in"),
    }


@pytest.mark.parametrize(
    ("game", "oracle"), [("kalter-schlag", kalter_schlag), ("krass-kariert", krass_kariert)]
)
def test_every_declared_house_rule_agrees_with_the_oracle(game, oracle):
    rng, endings = random.Random(3), set()
    for seed in range(80):
        match = kt.Match(game, 4, random_rules(game, rng) | {"deals": rng.randint(1, 8)}, seed)
        endings.add(compare(match, oracle.Oracle, lambda m: lively_move(m, rng)).ended_by)
    assert endings == ending_rules(game)


def test_schlags_house_rules_agree_with_the_oracle_in_every_ending():
    """Random deals seldom tie four ways, so most of these matches start close to their end."""
    rng, endings = random.Random(2), set()
    for seed in range(600):
        rules = {"limit": rng.choice([500, 9000]), "deals": rng.randrange(5)}
        rules["scores_to_win"] = goal = rng.randrange(4)
        record = kt.Match("kalter-schlag", rules=rules, seed=seed).record()
        if seed % 4:
            record["start"] = [rng.choice([0, 0, 100]) for _ in range(4)]
            record["start_deal"] = rng.randint(1, rules["deals"] or 9)
            record["start_deals_scored"] = [max(0, goal - rng.choice([1, 1, 2])) for _ in range(4)]
        if seed % 4 == 1:
            case = rng.choice(
                [case for case in CASES["kalter-schlag"] if case["rule"] in ("S9", "S10")]
            )
            record |= {key: case["record"][key] for key in ("first_dealer", "deals")}
        first = record["deals"][0]
        script = first["moves"].split()
        match = kt.Match.from_record(record | {"deals": [first | {"moves": ""}]}, seed)

        def choose(match, script=script):
            return script.pop(0) if script else rng.choice(match.legal_moves())

        endings |= compare(match, kalter_schlag.Oracle, choose).endings
    assert endings >= {
        *("limit", "scores_to_win", "deals", "limit before scores_to_win", "limit before deals"),
        *("scores_to_win before deals", "limit before scores_to_win before deals"),
        *(
            f"{count} lose by {rule}"
            for count in range(1, 5)
            for rule in ("scores_to_win", "deals")
        ),
    }


def test_kariert_with_a_limited_number_of_deals_agrees_with_the_oracle_in_every_ending():
    rng, endings = random.Random(2), set()
    for seed in range(150):
        rules = {"chips": rng.randrange(3), "deals": rng.randint(1, 4)}
        record = kt.Match("krass-kariert", 3 + seed % 3, rules, seed).record()
        match = kt.Match.from_record(record | {"start_deal": 1 + seed % rules["deals"]}, seed)
        endings |= compare(match, krass_kariert.Oracle, lambda m: lively_move(m, rng)).endings
    losers = {f"{count} lose by deals" for count in (1, 2, 3)}
    assert endings >= {"chips", "deals", "chips before deals", *losers}

import random

import kartentisch as kt
from tests.oracle import kalter_schlag, krass_kariert
from tests.support.positions import lively_move, record_of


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
    return oracle.seen


def test_schlag_agrees_with_the_oracle_move_by_move():
    rng, seen = random.Random(1), set()
    for seed in range(250):
        match = kt.Match("kalter-schlag", seed=seed)
        seen |= compare(match, kalter_schlag.Oracle, lambda match: rng.choice(match.legal_moves()))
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
        seen |= compare(match, krass_kariert.Oracle, lambda match: lively_move(match, rng))
    assert seen == {
        *("stuck", "last holder", "all empty", "several losers"),
        *("runner-up leads", "neighbour leads", "draws 3", "draws 6", "back in"),
    }

"""Ways to reach a position."""

import json
import random
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

import kartentisch as kt
from kartentisch.games import load_game

TABLES = [("kalter-schlag", 4), ("krass-kariert", 3), ("krass-kariert", 4), ("krass-kariert", 5)]
GAMES = ["kalter-schlag", "krass-kariert"]
every_table = pytest.mark.parametrize(("game", "seats"), TABLES)
every_game = pytest.mark.parametrize("game", GAMES)
SHORT = {"kalter-schlag": {"limit": 300}, "krass-kariert": {"chips": 1}}
NAMES = ["Ada", "Ben", "Cem", "Dora", "Emil"]
CASES = {
    game: json.loads((Path(__file__).parents[1] / f"games/cases/{game}.json").read_text())
    for game in GAMES
}


def lively_move(match, rng):
    """Return a random move, mostly a long play: uniform Kariert nearly always ends stuck."""
    moves = match.legal_moves()
    if match.game == "krass-kariert" and rng.random() < 0.95:
        plays = [move for move in moves if move.action == "play"]
        if plays:
            longest = max(len(move.cards) for move in plays)
            return rng.choice([move for move in plays if len(move.cards) == longest])
    return rng.choice(moves)


def positions(game, seats, seed):
    """Yield one short match before each of its moves. It is the same object each time."""
    match, rng = kt.Match(game, seats, SHORT[game], seed), random.Random(seed)
    while not match.is_over:
        yield match
        match.play(lively_move(match, rng))


def finished(game, seats=4, seed=0):
    """Return a short match that is over."""
    *_, match = positions(game, seats, seed)
    return match


def as_seen_by(match, seat):
    """Return the match's record, without all that the seat could not know."""
    record, deals = match.record(), []
    for event in match.events(seat):
        if event.type == "deal-started":
            deals.append([])
        elif event.type in ("cards-played", "reserve-taken", "card-placed"):
            sign = {"cards-played": "", "reserve-taken": "R", "card-placed": "+"}[event.type]
            cards = event.card or "?" if sign else "-".join(event.cards)
            deals[-1].append(sign + cards + (f"@{event.position}" if event.position else ""))
        elif getattr(event, "ending", "") == "stuck" and match.is_over:
            deals[-1].append("stuck")
    for deal, moves in zip(record["deals"], deals, strict=True):
        deal["hands"] = [hand if at == seat else None for at, hand in enumerate(deal["hands"])]
        if "pile" in deal:
            deal |= {"pile": None, "moves": " ".join(moves)}
    if drawn := getattr(match.view(seat), "drawn", None):
        deal["pile"] = "? " * deal["moves"].count("+") + drawn
    return record


def long_match(deals):
    """Return a Schlag match after so many deals, in which nobody has doubled."""
    match = kt.Match("kalter-schlag", rules={"limit": 100_000}, seed=0)
    for _ in range(32 * deals):
        match.play(next(move for move in match.legal_moves() if not move.doubles))
    return match


def record_of(game, deal, **more):
    """Return the record of one deal, which seat 0 leads."""
    seats = len(deal["hands"])
    head = {"format": 1, "game": game, "players": NAMES[:seats], "first_dealer": seats - 1}
    return head | more | {"deals": [deal]}


def schlag(moves="", hands=None, **more):
    """Return a match of Kalter Schlag after these moves, with fixed hands unless given."""
    hands = hands or [
        "JC 7S TC AS 7D KS JD JH",
        "JS KC QD 8D 7C AH QS TH",
        "9D AD TS 9H QH 8S 8C QC",
        "7H AC KH TD KD 9S 8H 9C",
    ]
    return kt.Match.from_record(
        record_of("kalter-schlag", {"hands": hands, "moves": moves}, **more)
    )


def kariert(*hands, reserves=(), pile="", moves="", seats=3, **more):
    """Return a match whose hands, reserves and pile begin as given, and are filled at random."""
    rest = Counter({str(number): 4 for number in range(1, 13)} | {"X": 2, "S": 2, "D": 2})
    rest.subtract(" ".join([*hands, *reserves, pile]).split())
    spare = list(rest.elements())
    random.Random(0).shuffle(spare)

    def filled(texts, size):
        groups = [text.split() for text in [*texts, *[""] * (seats - len(texts))]]
        return [
            " ".join(cards + [spare.pop() for _ in range(size - len(cards))]) for cards in groups
        ]

    deal = {"hands": filled(hands, 7 if seats == 5 else 10), "reserves": filled(reserves, 2)}
    deal |= {"pile": " ".join(pile.split() + spare), "moves": moves}
    return kt.Match.from_record(record_of("krass-kariert", deal, **more))


def last_deal(moves_left=0):
    """Return a Schlag match that ends with its first deal, that many moves before the end."""
    match = schlag(start=[1990] * 4)
    for _ in range(32 - moves_left):
        match.play(match.legal_moves()[-1])
    return match


def seventeen_cards():
    """Return a match in which seat 2 has taken both reserves, won both Draws, and leads."""
    moves = "1@1 R4@11 R5@11 2@1 R4@12 R5@12 D@1 D@1 S@1" + " +@1" * 6
    return kariert("1 2 D", "D", "S", reserves=["3 3", "4 4", "5 5"], moves=moves)


def refusal(match, move):
    """Return the error for an illegal move, and check that the match is unchanged."""
    before = match.record()
    with pytest.raises(kt.IllegalMove) as caught:
        match.play(move)
    assert match.record() == before
    return caught.value


def random_rules(game, rng):
    """Vary every house rule that the game declares, and favour its low values."""
    return {
        name: rng.choice([rule.default, rule.allowed[int(len(rule.allowed) ** rng.random()) - 1]])
        for name, rule in load_game(game).house_rules.items()
    }


def ending_rules(game):
    """Return the names of the house rules that can end a match."""
    module = import_module(f"kartentisch.games.{game.replace('-', '_')}.engine.house_rules")
    return set(module.ENDED_BY) - {None}

"""The sentence that the coach shows is true of the position and of the two moves.

Each predicate is written from its sentence and the rules alone. It says that the sentence's
situation is there, and that the advised move follows the sentence better than the other.
"""

import random
from collections import defaultdict
from functools import cache
from itertools import combinations, pairwise, permutations, product, zip_longest

import pytest

import kartentisch as kt
from kartentisch.coach.principles import PRINCIPLES
from kartentisch.coach.principles.principle import deciding, remarks

# These helpers and predicates are for Kalter Schlag.

LOW_TO_HIGH = ["7", "8", "9", "Q", "K", "T", "A", "JD", "JH", "JS", "JC"]


def suit(card):
    return "J" if card[0] == "J" else card[1]


def height(card):
    return LOW_TO_HIGH.index(card if card[0] == "J" else card[0])


def beats(card, best):
    return height(card) > height(best) if suit(card) == suit(best) else suit(card) == "J"


def ranks_held(view, card):
    """Return the ranks that the hand holds in this card's suit."""
    return [held[0] for held in view.hand if suit(held) == suit(card)]


def cannot_follow(view):
    return bool(view.trick) and not ranks_held(view, view.trick[0].card)


def goes_on_top(view, card):
    return not view.trick or beats(card, view.best.card)


def double_low(view, advised, other):
    ranks = [card[0] for card in view.hand]
    should = ranks.count("7") + ranks.count("8") > ranks.count("J")
    return advised.doubles == should != other.doubles


def bare_ace(view, advised, other):
    def bare(card):
        return card[0] in "AT" and not {"7", "8"} & set(ranks_held(view, card))

    return cannot_follow(view) and bare(advised.card) and not bare(other.card)


def short_suit(view, advised, other):
    shorter = len(ranks_held(view, advised.card)) < len(ranks_held(view, other.card))
    keeps_jacks = suit(advised.card) != "J"
    return cannot_follow(view) and keeps_jacks and (shorter or suit(other.card) == "J")


def stay_under(view, advised, other):
    return not goes_on_top(view, advised.card) and goes_on_top(view, other.card)


def beatable_lead(view, advised, other):
    def beatable(card):
        return any(suit(out) == suit(card) and beats(out, card) for out in view.unseen)

    return not view.trick and beatable(advised.card) and not beatable(other.card)


def no_rich_winner(view, advised, other):
    def rich_on_top(card):
        return card[0] in "AT" and goes_on_top(view, card)

    return rich_on_top(other.card) and not rich_on_top(advised.card)


def short_lead(view, advised, other):
    mine, theirs = (set(ranks_held(view, move.card)) for move in (advised, other))
    shorter = len(ranks_held(view, advised.card)) < len(ranks_held(view, other.card))
    return not view.trick and not mine & {"A", "T"} and (shorter or bool(theirs & {"A", "T"}))


def follow_high(view, advised, other):
    return bool(view.trick) and height(advised.card) > height(other.card)


# These helpers and predicates are for Krass Kariert.

NOTHING, DRAW, SINGLE, STRAIGHT_OF_TWO, PAIR, STRAIGHT_OF_THREE, TRIPLE, STOP = range(8)


@cache
def strength(cards):
    """Return the best kind and number that these cards make together, or None."""
    if "S" in cards or "D" in cards:
        return {("S",): (STOP, 0), ("D",): (DRAW, 0)}.get(cards)
    found = []
    choices = [range(1, 13) if card == "X" else [int(card.lstrip("X"))] for card in cards]
    for numbers in product(*choices):
        size, low, high = len(numbers), min(numbers), max(numbers)
        if low == high:
            found.append(({1: SINGLE, 2: PAIR, 3: TRIPLE}[size], high))
        elif len(set(numbers)) == size == high - low + 1:
            found.append(({2: STRAIGHT_OF_TWO, 3: STRAIGHT_OF_THREE}[size], high))
    return max(found, default=None)


def runs(hand):
    """Return the start, the end and the strength of all that could be played from this hand."""
    spans = [(at, at + size) for size in (1, 2, 3) for at in range(len(hand) - size + 1)]
    return [(start, end, made) for start, end in spans if (made := strength(hand[start:end]))]


@cache
def fewest_plays(hand):
    """The first card goes alone or with later ones, once all that lies between them is gone."""
    if not hand:
        return 0
    later, counts = range(1, len(hand)), []
    for places in [(0, *more) for size in (0, 1, 2) for more in combinations(later, size)]:
        if strength(tuple(hand[at] for at in places)):
            gaps = [hand[start + 1 : end] for start, end in pairwise((*places, len(hand)))]
            counts.append(1 + sum(map(fewest_plays, gaps)))
    return min(counts)


@cache
def splits(hand):
    """Return every way to cut the hand as it lies into plays, which use each card once."""
    if not hand:
        return [()]
    firsts = [(end, made) for start, end, made in runs(hand[:3]) if start == 0]
    return [(made, *rest) for end, made in firsts for rest in splits(hand[end:])]


def after(view, move):
    hand, at = tuple(map(str, view.hand)), move.position - 1
    if move.action == "play":
        return hand[:at] + hand[at + len(move.cards) :]
    return (*hand[:at], str(move.cards[0]), *hand[at:])


def played(move):
    return strength(tuple(map(str, move.cards))) if move.action == "play" else (NOTHING, 0)


def needs_fewer_plays(view, advised, other):
    return fewest_plays(after(view, advised)) < fewest_plays(after(view, other))


def dodge_draw(view, advised, other):
    def danger(move):
        """A sure win is the worst, and a stronger play is likelier to stay on top."""
        kind, _ = made = played(move)
        has_draw = view.draws or kind == DRAW
        if not has_draw or kind == NOTHING or (kind == DRAW and view.best):
            return (NOTHING, 0)
        return made if view.waiting else (STOP, 0)

    return len(view.hand) <= 4 and danger(advised) < danger(other)


def keep_draw(view, advised, other):
    return played(other)[0] == DRAW != played(advised)[0]


def close_gaps(view, advised, other):
    leads = advised.action == "play" and not view.trick
    return leads and needs_fewer_plays(view, advised, other)


def count_plays(view, advised, other):
    answers = advised.action != "place" and bool(view.trick)
    return answers and needs_fewer_plays(view, advised, other)


def duel(view, advised, other):
    holders = sum(size > 0 for size in view.hand_sizes)
    not_out = len(view.hand_sizes) - sum(event.type == "went-out" for event in view.history)
    return 2 in (holders, not_out) and played(advised) > played(other)


def keep_stop(view, advised, other):
    return played(other)[0] == STOP != played(advised)[0]


def keep_combinations(view, advised, other):
    def ways(move):
        """Yield each way to cut the hand, as its combinations of several cards, strongest first."""
        for split in splits(after(view, move)):
            yield sorted((made for made in split if SINGLE < made[0] < STOP), reverse=True)

    def has_more_or_stronger(mine, theirs):
        return any(a > b for a, b in zip_longest(mine, theirs, fillvalue=(NOTHING, 0)))

    return any(all(has_more_or_stronger(a, b) for b in ways(other)) for a in ways(advised))


def make_it_fit(view, advised, other):
    def fit(move):
        hand = after(view, move)
        made = max(made for start, end, made in runs(hand) if start < move.position <= end)
        return -min(map(len, splits(hand))), made

    return "play" not in (advised.action, other.action) and fit(advised) > fit(other)


def low_singles(view, advised, other):
    def left(move):
        """Return the fewest and highest singles that the hand can be cut into, the lowest first."""
        ways = [
            sorted(number for kind, number in split if kind == SINGLE)
            for split in splits(after(view, move))
        ]
        return max(ways, key=lambda numbers: (-len(numbers), numbers))

    mine, theirs = left(advised), left(other)
    return len(mine) < len(theirs) or any(a > b for a, b in zip(mine, theirs, strict=False))


PREDICATES = {
    "kalter-schlag": {
        "double-low": double_low,
        "bare-ace": bare_ace,
        "short-suit": short_suit,
        "stay-under": stay_under,
        "beatable-lead": beatable_lead,
        "follow-high": follow_high,
        "no-rich-winner": no_rich_winner,
        "short-lead": short_lead,
    },
    "krass-kariert": {
        "dodge-draw": dodge_draw,
        "keep-draw": keep_draw,
        "close-gaps": close_gaps,
        "count-plays": count_plays,
        "duel": duel,
        "keep-stop": keep_stop,
        "keep-combinations": keep_combinations,
        "make-it-fit": make_it_fit,
        "low-singles": low_singles,
    },
}
SEATS = {"kalter-schlag": [4], "krass-kariert": [3, 4, 5]}
DEALS = 30
PAIRS = 8
every_principle = pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in PREDICATES for name in PREDICATES[game]]
)


def views(game, seed):
    """Yield the view of the seat on turn before each move of one deal of mixed play."""
    rng = random.Random(seed)
    match = kt.Match(game, SEATS[game][seed % len(SEATS[game])], {"deals": 1}, seed)
    bots = [kt.bot(name, seed=seed) for name in ("random", "casual", "strong")]
    while not match.is_over:
        yield (view := match.view(match.turn))
        match.play(rng.choices(bots, weights=(1, 4, 4))[0].choose(view))


@cache
def named(game):
    """Return the sampled views and pairs of moves, by the id of the principle that is named."""
    cases, rng = defaultdict(list), random.Random(0)
    for seed in range(DEALS):
        for view in views(game, seed):
            pairs = list(permutations(view.legal_moves, 2))
            for advised, other in rng.sample(pairs, min(PAIRS, len(pairs))):
                if principle := deciding(PRINCIPLES[game], view, advised, other):
                    cases[principle.id].append((view, advised, other))
    return cases


def told(view, advised, other):
    trick = [getattr(event, "cards", None) or event.card for event in view.trick]
    return f"{advised} over {other} with {' '.join(view.hand)} on {trick}, sizes {view.hand_sizes}"


def test_every_principle_has_a_predicate():
    ids = {game: sorted(principle.id for principle in PRINCIPLES[game]) for game in PRINCIPLES}
    assert ids == {game: sorted(PREDICATES[game]) for game in PREDICATES}


@every_principle
def test_every_principle_is_named_several_times(game, name):
    assert len(named(game)[name]) >= 3


@every_principle
def test_the_named_sentence_is_true_of_the_two_moves(game, name):
    cases = named(game)[name]
    untrue = sorted((told(*case) for case in cases if not PREDICATES[game][name](*case)), key=len)
    assert not untrue, "\n".join([f"{len(untrue)} of {len(cases)} are untrue:", *untrue[:8]])


def empties(hand, plays):
    """Say whether these plays can be made in this order, and leave no card."""
    if not plays:
        return not hand
    spans = [(start, end) for start, end, _ in runs(hand) if hand[start:end] == plays[0]]
    return any(empties(hand[:start] + hand[end:], plays[1:]) for start, end in spans)


def lie_apart(hand, plays):
    """Say whether these plays lie in the hand from left to right, with no card in two of them."""
    ends = [end for _, end, _ in runs(hand) if plays and hand[:end][-len(plays[0]) :] == plays[0]]
    return not plays or any(lie_apart(hand[end:], plays[1:]) for end in ends)


def is_evident(reason, view, advised, other):
    hand, plays = (
        after(view, advised),
        [tuple(each.split("-")) for each in reason.values["plays"].split()],
    )
    if reason.kind == "way-out":
        longer = fewest_plays(after(view, other))
        return empties(hand, plays) and len(plays) < longer == reason.values["longer"]
    if reason.kind == "combinations-left":
        return (
            plays
            and all(len(play) > 1 and strength(play) for play in plays)
            and lie_apart(hand, plays)
        )
    if reason.kind == "singles-left":
        singles = sorted(strength(play) for play in plays)
        return singles in [sorted(p for p in split if p[0] == SINGLE) for split in splits(hand)]
    if plays:
        around = [
            hand[start:end] for start, end, _ in runs(hand) if start < advised.position <= end
        ]
        return plays[0] in around
    return min(map(len, splits(after(view, other)))) > 1 + min(map(len, splits(view.hand)))


def test_what_a_principle_comes_to_is_true_of_the_hand():
    game, kinds = "krass-kariert", set()
    for principle in PRINCIPLES[game]:
        for case in named(game)[principle.id][:80]:
            for reason in remarks(PRINCIPLES[game], principle, *case):
                kinds.add(reason.kind)
                if reason.kind != "outweighs":
                    assert is_evident(reason, *case), (reason.en, told(*case))
                else:
                    view, advised, other = case
                    assert PREDICATES[game][reason.values["principle"]](view, other, advised)
    assert kinds == {"way-out", "combinations-left", "singles-left", "fits", "outweighs"}

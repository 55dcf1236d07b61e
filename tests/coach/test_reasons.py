"""Every sentence that explains a move is true of the real position, in both languages."""

import random
from collections import Counter, defaultdict
from itertools import count

import pytest

import kartentisch as kt
from kartentisch.coach.coaches import COACHES
from kartentisch.coach.hints import reasons_for
from tests.coach.claims import kariert, schlag
from tests.coach.claims.reading import KINDS, Position, faults
from tests.support.positions import GAMES, TABLES, every_game, lively_move

ENOUGH = 2000
# In the first deals every position is examined, and later only those that suit a rare kind.
FULL_DEALS = 180
MOST_DEALS = 12000
STYLES = ["random", "lively", "casual"]
# Later deals are lively, unless another style makes a missing kind more frequent.
BEST_STYLE = {"stops-all-tricks": "yielding", "last-cards": "casual"}


def only_move(position, move):
    yield "there is no other move", position.view.legal_moves == (move,)


def tried(position, move):
    yield "there was a choice", len(position.view.legal_moves) > 1


for says in (schlag.says, kariert.says):
    says("only-move", "It is your only move.", "Etwas anderes geht nicht.")(only_move)
    says(
        "tried",
        "The expert would choose it, after trying the moves in many possible deals.",
        "Der Meister hat viele mögliche Verteilungen durchgespielt und würde sich so entscheiden.",
    )(tried)


def beating(view):
    """For each legal Schlag move in an open trick, whether it beats the best card."""
    return [move.card.beats(view.best.card) for move in view.legal_moves] if view.best else []


# These say where a rare kind is worth looking for. They take no part in judging it.
LIKELY = {
    "avoids-void": lambda view: not view.trick and any(view.voids),
    "cannot-duck": lambda view: view.trick and len(view.legal_moves) > 1 and all(beating(view)),
    "cheap-trick": lambda view: len(view.trick) == 3 and any(beating(view)),
    "low-hand": lambda view: (
        len(view.hand) == 8 and sum(card.rank in "789" for card in view.hand) > 3
    ),
    "low-lead": lambda view: not view.trick,
    "safe-lead": lambda view: not view.trick,
    "stops-all-tricks": lambda view: (
        len(view.trick) == 3
        and max(view.tricks_taken) == sum(view.tricks_taken) > 1
        and any(beating(view))
    ),
    "cannot-play": lambda view: all(move.action == "reserve" for move in view.legal_moves),
    "draw": lambda view: "D" in view.hand,
    "last-cards": lambda view: 0 < len(view.hand) <= 3 and view.combination(view.hand),
    "only-move": lambda view: len(view.legal_moves) == 1,
    "presses": lambda view: any(not view.reserves[seat] for seat in view.waiting),
    "stop": lambda view: "S" in view.hand,
}


def yielding_move(view, rng):
    """A Schlag move that helps the first trick's winner to take all the others."""
    moves = sorted(view.legal_moves, key=lambda move: move.card.strength)
    if not any(view.tricks_taken):
        return rng.choice(moves)
    if view.tricks_taken[view.seat]:
        return moves[-1]
    under = [move for move in moves if view.best and not move.card.beats(view.best.card)]
    return (under or moves)[-1]


def one_deal(game, seed, styles):
    """The positions of one deal, which is played in one of the styles."""
    tables = [seats for name, seats in TABLES if name == game]
    match = kt.Match(game, tables[seed % len(tables)], seed=seed)
    rng, bot = random.Random(seed), kt.bot("casual", seed=seed)
    style = rng.choice(styles)
    choose = {
        "random": lambda view: rng.choice(view.legal_moves),
        "lively": lambda view: lively_move(match, rng),
        "casual": bot.choose,
        "yielding": lambda view: yielding_move(view, rng),
    }[style]
    while not match.is_over and (view := match.view(match.turn)).deal == 1:
        if style == "yielding" and max(view.tricks_taken) < sum(view.tricks_taken):
            return
        yield Position(match, view)
        match.play(choose(view))


def main_moves(view):
    """The legal moves, without the many ways to put a card into a Kariert hand."""
    plays = [move for move in view.legal_moves if getattr(move, "action", "play") == "play"]
    return plays or view.legal_moves[:1]


class Survey:
    """Plays a game until each of its kinds has been checked often enough."""

    def __init__(self, game):
        self.game, self.seen = game, set()
        self.checked, self.failed = Counter(), Counter()
        self.broken, self.examples = defaultdict(Counter), {}
        for seed in count():
            short = [kind for name, kind in KINDS if name == game and self.checked[kind] < ENOUGH]
            if not short or seed == MOST_DEALS:
                break
            filters = [LIKELY.get(kind, lambda view: True) for kind in short]
            style = next((BEST_STYLE[kind] for kind in short if kind in BEST_STYLE), "lively")
            for position in one_deal(game, seed, STYLES if seed < FULL_DEALS else [style]):
                if seed < FULL_DEALS or any(suits(position.view) for suits in filters):
                    self.examine(position, thorough=seed < FULL_DEALS)

    def examine(self, position, thorough):
        view = position.view
        key = (view.seat, view.hand, repr(view.trick), view.hand_sizes)
        if key in self.seen:
            return
        self.seen.add(key)
        broken = defaultdict(set)
        for move in view.legal_moves if thorough else main_moves(view):
            for reason, claims in self.judge(position, move, thorough):
                broken[reason.kind].update(claims)
                for claim in claims:
                    if (reason.kind, claim) not in self.examples:
                        example = f"{position}, move {move}: {reason.en} / {reason.de}"
                        self.examples[reason.kind, claim] = example
        for kind, claims in broken.items():
            self.checked[kind] += 1
            self.failed[kind] += bool(claims)
            self.broken[kind].update(claims)

    def judge(self, position, move, thorough):
        """Each reason that is given for the move, with the claims that do not hold."""
        own = list(COACHES[self.game].reasons(position.view, move))
        ask_both = thorough or len(position.view.legal_moves) == 1
        shown = list(reasons_for(position.view, move)) if ask_both or not own else own
        assert shown, f"no reason for {move} in {position}"
        for reason in own + [reason for reason in shown if reason not in own]:
            claims = faults(position, move, reason)
            if reason.kind == "tried" and (own or len(shown) > 1):
                claims.append("it stands alone")
            yield reason, claims

    def report(self, kind):
        lines = [f"{kind} fails in {self.failed[kind]} of {self.checked[kind]} positions"]
        for claim, times in sorted(self.broken[kind].items()):
            lines.append(f"{times} times untrue that {claim}: {self.examples[kind, claim]}")
        return "\n".join(lines)


@pytest.fixture(scope="module")
def surveys():
    return {game: Survey(game) for game in GAMES}


@every_game
def test_every_kind_is_known(surveys, game):
    assert set(surveys[game].checked) <= {kind for name, kind in KINDS if name == game}


@pytest.mark.parametrize(("game", "kind"), sorted(KINDS))
def test_the_sentences_are_true(surveys, game, kind):
    survey = surveys[game]
    assert survey.checked[kind] >= ENOUGH
    if survey.failed[kind]:
        pytest.fail(survey.report(kind), pytrace=False)

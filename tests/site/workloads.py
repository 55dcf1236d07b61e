"""Work that runs both here and in the site's worker, so that the results can be compared."""

import json
import random
import time
from hashlib import sha256

import kartentisch as kt


def _first_deal(game, seed):
    """Yield a match before each move of its one deal. A third of the moves are random."""
    rng = random.Random(seed)
    match = kt.Match(game, 4 if game == "kalter-schlag" else 3 + seed % 3, {"deals": 1}, seed)
    while not match.is_over:
        yield match
        level = "random" if rng.random() < 1 / 3 else "casual"
        match.play(kt.bot(level, seed).choose(match.view(match.turn)))
    yield match


def play_deals(game, seeds):
    """Return a digest of each deal's views, legal moves and scores, and `strong`'s moves."""
    digests, moves = [], []
    for seed in seeds:
        digest = sha256()
        for match in _first_deal(game, seed):
            view = match.view(match.turn)
            digest.update(json.dumps([view.to_json(), match.standing]).encode())
            if len(view.legal_moves) > 1:
                moves.append(str(kt.bot("strong").choose(view)))
        for seat in range(len(match.players)):
            digest.update(json.dumps(match.view(seat).to_json()).encode())
        digests.append(digest.hexdigest())
    return digests, moves


def position(game, seed):
    views = [match.view(match.turn) for match in _first_deal(game, seed)]
    return random.Random(seed).choice([view for view in views if len(view.legal_moves) > 1])


def experts_values(game, seed):
    """Return the cost and the error of each move in one position, and the seconds that it took."""
    view, began = position(game, seed), time.perf_counter()
    values = kt.bot("expert", seed).values(view)
    return {str(each.move): (each.cost, each.error) for each in values}, time.perf_counter() - began


def agree(native, other):
    """Whether each cost is within a tenth of its error. The best move has the next one's error."""
    least = min((error for _, error in native.values() if error), default=0)
    return all(
        abs(other[move][0] - cost) <= max(error, least) / 10 + 1e-6
        for move, (cost, error) in native.items()
    )


def hint_seconds(game, seed):
    """Return how long a hint takes until it has its move, and until it has its figures."""
    from kartentisch.coach import hints

    view, began = position(game, seed), time.perf_counter()
    hints.hinted_move(view)
    first = time.perf_counter() - began
    hints.hint(view)
    return first, time.perf_counter() - began


def pass_default_integers():
    from kartentisch.search.determinization import Determinization

    sampled = Determinization(position("kalter-schlag", 0))
    sampled.rng = sampled.rng.astype(int)
    sampled.resample()

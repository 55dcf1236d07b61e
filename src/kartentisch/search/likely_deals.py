"""Whole deals that fit a view, each as often as `expert` expects it."""

import threading
from functools import lru_cache

import numpy as np

from kartentisch.core.errors import BadInput
from kartentisch.core.values import View
from kartentisch.games.kernels import game
from kartentisch.games.trajectory import as_trajectory
from kartentisch.jit import Buffer, specialize, template
from kartentisch.jit.rng import Rng
from kartentisch.search.determinization import WholeDeal, replay, whole_deal
from kartentisch.search.network import as_scratch
from kartentisch.search.sampler import Sampler
from kartentisch.search.weights import shipped_networks

EFFORT, MAX_TRIES = 1024, 2000


@template
def _trace_back(buffer: Buffer, deal_buffer: Buffer, scratch: Buffer, rng: Rng) -> int:
    """Make the trajectory lead to the deal, and count the legal moves there."""
    trajectory, deal = as_trajectory(buffer), game.as_deal(deal_buffer)
    game.trace_back(trajectory, rng, deal)
    return replay(trajectory, deal, as_scratch(scratch).moves)


@lru_cache(maxsize=8)
def _sampler(view: View, _thread: int) -> Sampler:
    """A search asks for many deals of one view, and reading the table takes longer than a deal."""
    return Sampler(view, shipped_networks(view.game), 0, EFFORT)


def likely_deal(view: View, seed: int) -> WholeDeal:
    """Draw a deal that fits the view."""
    sampler, rng = _sampler(view, threading.get_ident()), np.random.default_rng(seed)
    sampled = sampler.sampled
    trace_back, buffer = specialize(_trace_back, sampled.kernels), sampled.trajectory.copy()
    for _ in range(MAX_TRIES):
        deal = sampler.draw_one(rng)
        count = trace_back(buffer, deal, sampled.scratch, rng.integers(2**62, size=1))
        # The chains do not mind whether another seat is stuck, but that is public.
        if (count > 0) == (view.turn is not None):
            return whole_deal(view.game, as_trajectory(buffer), deal)
    raise BadInput("bad-view", "no likely deal fits this view; leave out beliefs=True")

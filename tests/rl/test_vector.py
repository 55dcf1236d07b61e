import copy
import pickle
import random

import numpy as np
import pytest

import kartentisch as kt
from kartentisch import rl
from kartentisch.bots.levels import GAME_BOTS
from kartentisch.games.kernels import load_kernels
from kartentisch.match.match import state_of
from tests.support.positions import (
    every_game,
    every_table,
    kariert,
    positions,
    schlag,
    seventeen_cards,
)
from tests.support.redeal import redealt


def random_actions(step, rng):
    return (rng.random(step.masks.shape) + step.masks).argmax(axis=1)


@every_table
def test_it_agrees_with_match_move_by_move(game, seats):
    version, rng, ended = 1 if seats == 3 else 2, np.random.default_rng(0), 0
    env = rl.VectorEnv(game, seats, 8, seed=1, version=version)
    step = env.reset()
    matches = [kt.Match.from_record(env.opening(index)) for index in range(8)]
    for _ in range(100):
        actions = random_actions(step, rng)
        for index, match in enumerate(matches):
            view = match.view(step.seats[index])
            observation, mask = rl.observe(view, version)
            assert (observation == step.observations[index]).all()
            assert (observation <= env.observation_high).all()
            assert (mask == step.masks[index]).all()
            assert rl.actions(view) == env.legal_moves(index)
            assert tuple(rl.actions(view).values()) == match.legal_moves()
            match.play(rl.actions(view)[actions[index]])
        step = env.step(actions)
        for index, match in enumerate(matches):
            ends = [event for event in match.events(None) if event.type == "deal-ended"]
            own = np.array(ends[0].penalties if ends else [0] * seats)
            assert step.done[index] == bool(ends)
            assert step.rewards[index] == pytest.approx((own.sum() - own) / (seats - 1) - own)
            if ends:
                matches[index], ended = kt.Match.from_record(env.opening(index)), ended + 1
    assert ended >= 24


@every_table
def test_the_bots_of_a_batch_move_as_they_do_alone(game, seats):
    env, by_habit = rl.VectorEnv(game, seats, 12, seed=4, threads=2), []
    matches = [kt.Match.from_record(env.opening(index)) for index in range(12)]
    for number in range(64):
        chosen = {level: env.bot_actions(level) for level in ("casual", "skilled", "strong")}
        actions = chosen["casual"] if number % 5 else env.random_actions()
        for index, match in enumerate(matches):
            view, moves = match.view(match.turn), env.legal_moves(index)
            casual, skilled, strong = (moves[each[index]] for each in chosen.values())
            assert (casual, strong) == (
                kt.bot("casual").choose(view),
                kt.bot("strong").choose(view),
            )
            assert skilled in (casual, strong)
            by_habit += [skilled is casual] * (casual is not strong)
            match.play(moves[actions[index]])
        for index in np.flatnonzero(env.step(actions).done):
            matches[index] = kt.Match.from_record(env.opening(index))
    assert np.mean(by_habit) == pytest.approx(GAME_BOTS[game].SHARE_BY_HABIT, abs=0.12)
    with pytest.raises(ValueError, match="not expert"):
        env.bot_actions("expert")


def test_version_2_adds_the_documented_entries():
    match = kariert(
        "7 X 9 X", "5", reserves=["1 1", "3 D"], moves="7-X7@1 RD@3", rules={"deals": 9}
    )
    first, second = (rl.observe(match.view(1), version)[0].tolist() for version in (1, 2))
    assert second[:496] == first
    assert np.flatnonzero(second[496:646]).tolist() == [14, 2 * 30 + 15 + 6, 2 * 30 + 15 + 12]
    assert second[646:661] == [18, 1, 3, 9, *(3, 1, 7, 15 + 7, 0), *(1, 2, 15, 0, 0), 0]
    match = schlag("7D! 8D", start=[0, 1230, 0, 0], start_deal=4, start_deals_scored=[0, 3, 0, 0])
    added = rl.observe(match.view(1), version=2)[0][332:].tolist()
    assert (added[:3], added[32:37], added[42]) == ([1, 2, 0], [0, 3, 0, 12, 30], 1)
    assert added[52:] == [4, 0, 0, 0, 20, 0]
    with pytest.raises(ValueError, match="version must be a whole number from 1 to 2"):
        rl.as_bot(max, version=3)


def test_the_fullest_hands_have_an_action_for_every_move():
    for match in (seventeen_cards(), kariert("X 5 X"), kariert("4 X X 5")):
        assert tuple(rl.actions(match.view(match.turn)).values()) == match.legal_moves()


def test_the_layout_is_the_documented_one():
    match = kariert("7 X 9 X", "5", reserves=["1 1", "3 D"])
    texts = {action: str(move) for action, move in rl.actions(match.view(0)).items()}
    assert [texts[action] for action in (0, 17, 40, 41, 43, 123)] == [
        *("7@1", "X12@2", "X1@4", "7-X7@1", "7-X6@1", "7-X8-9@1")
    ]
    match.play("7-X7@1")
    assert str(rl.actions(match.view(1))[228 + 17 + 2]) == "RD@3"
    observation, _ = rl.observe(match.view(1))
    assert len(observation) == 496
    assert np.flatnonzero(observation[255:306]).tolist() == [15 + 6, 15 + 12, 30 + 3, 37 + 6]
    assert observation[306 + 2 * 38 :][:8].tolist() == [1, 0, 1, 1, 8, 3, 3 * 16 + 7, 0]


@every_game
def test_an_illegal_action_changes_nothing(game):
    env, twin = (rl.VectorEnv(game, 4, 5, seed=2) for _ in "12")
    step = env.reset()
    legal, illegal = step.masks.argmax(axis=1), step.masks[4].argmin()
    step.masks[:] = True
    for action in (illegal, -1, 2**16 + legal[4], 2**40):
        with pytest.raises(kt.IllegalMove, match="not legal in environment 4"):
            env.step([*legal[:4], action])
    for wrong in (legal[:4], legal * 1.0, [legal], None):
        with pytest.raises(ValueError, match="actions must be 5 whole numbers"):
            env.step(wrong)
    for ours, theirs in zip(env.step(legal), twin.step(legal), strict=True):
        assert (ours == theirs).all()


@every_game
def test_the_seed_alone_decides_and_copy_false_reuses_the_arrays(game):
    one, other = rl.VectorEnv(game, 4, 50, seed=3, copy=False), rl.VectorEnv(game, 4, 50, threads=3)
    one = pickle.loads(pickle.dumps(one))
    first, second, rng = one.reset(), other.reset(seed=3), np.random.default_rng(0)
    for _ in range(80):
        assert all((a == b).all() for a, b in zip(first, second, strict=True))
        actions = random_actions(first, rng)
        assert one.step(actions).observations is first.observations
        second = other.step(actions)
    assert len({str(one.opening(index)) for index in range(50)}) == 50
    assert np.shares_memory(one.random_actions(), one.random_actions())


@every_game
def test_what_was_returned_never_changes(game):
    env = rl.VectorEnv(game, 4, 5, seed=0)
    kept, then = [], []

    def keep(*arrays):
        kept.extend(arrays)
        then.extend(array.tolist() for array in arrays)
        return arrays[0]

    for seed in (None, None, 1):
        keep(*env.reset(seed))
        for _ in range(40):
            keep(env.bot_actions("casual"))
            keep(*env.step(keep(env.random_actions())))
    assert [array.tolist() for array in kept] == then


@every_table
def test_an_observation_hides_what_the_seat_cannot_see(game, seats):
    rng = random.Random(0)
    for match in positions(game, seats, seed=2):
        seat, kernels = rng.randrange(seats), load_kernels(game)
        true, twin = ([0] * len(kernels.OBSERVATION_HIGH) for _ in "12")
        kernels.observe(state_of(match).position._deal, seat, true)
        kernels.observe(state_of(redealt(match, seat, rng)).position._deal, seat, twin)
        assert true == twin == rl.observe(match.view(seat))[0].tolist()


@every_game
def test_version_2_reaches_pettingzoo_and_a_policys_bot(game):
    pytest.importorskip("pettingzoo", reason="needs PettingZoo: use Python 3.14 or older")
    table, match, given = rl.aec_env(game, 4, version=2), kt.Match(game, 4, seed=1), []
    bot = rl.as_bot(lambda observation, mask: given.append(observation) or mask.argmax(), version=2)
    table.reset(seed=1)
    while not (last := table.last())[2]:
        match.play(bot.choose(match.view(match.turn)))
        assert (last[0]["observation"] == given[-1]).all()
        table.step(last[0]["action_mask"].argmax())
    assert table.observation_space(table.agent_selection).contains(last[0])


def test_a_policy_that_picks_an_illegal_action_is_told():
    with pytest.raises(kt.IllegalMove, match="the action 999 is not legal"):
        rl.as_bot(lambda observation, mask: 999).choose(kariert().view(0))


@every_game
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(game, twin_of):
    def played(env):
        return [[array.tolist() for array in env.step(env.random_actions())] for _ in range(50)]

    env = rl.VectorEnv(game, 4, 3, seed=0, threads=2, version=2)
    played(env)
    twin = twin_of(env)
    assert played(env) == played(twin)

import copy
import pickle
import random
import sys

import numpy as np
import pytest

import kartentisch as kt
from kartentisch import rl
from kartentisch.games import load_game
from kartentisch.match.cards import read_cards
from tests.support.positions import SHORT, every_game, every_table, kariert, positions

OLDER_PYTHON = "needs OpenSpiel and PettingZoo: run ./check with Python 3.14 or older"
pyspiel = pytest.importorskip("pyspiel", reason=OLDER_PYTHON)
zoo_tests = pytest.importorskip("pettingzoo.test", reason=OLDER_PYTHON)


def spiel_game(game, seats):
    rl.register_openspiel()
    return pyspiel.load_game(f"python_{game.replace('-', '_')}(players={seats})")


def dealt_like(record, seats):
    state = spiel_game(record["game"], seats).new_initial_state()
    deck = read_cards(load_game(record["game"]), seats, record["deals"][0])
    for outcome in ((record["first_dealer"] + 1) % seats, *deck):
        state.apply_action(outcome)
    return state


@pytest.mark.filterwarnings("ignore:Observation:UserWarning")  # it dislikes a dict with a mask
@every_table
@pytest.mark.parametrize("whole_match", [False, True])
def test_pettingzoos_own_tests(game, seats, whole_match):
    def make():
        return rl.aec_env(
            game, seats, whole_match=whole_match, rules=SHORT[game], render_mode="ansi"
        )

    zoo_tests.api_test(make(), num_cycles=300)
    zoo_tests.seed_test(make, num_cycles=100)


def test_the_last_frame_of_an_episode_shows_the_deal_that_was_played():
    table = rl.aec_env("kalter-schlag", 4, render_mode="ansi")
    table.reset(seed=1)
    assert "♣" in table.render()
    for _ in range(32):
        table.step(table.last()[0]["action_mask"].argmax())
    assert all(table.terminations.values())
    assert not set(table.render()) & set("♣♠♥♦")


@every_table
def test_openspiels_own_test(game, seats):
    pyspiel.random_sim_test(spiel_game(game, seats), num_sims=5, serialize=True, verbose=False)


@every_table
def test_all_four_agree_move_by_move(game, seats, monkeypatch):
    rng, vector = random.Random(0), rl.VectorEnv(game, seats, 1, seed=0)
    step = vector.reset()
    for _ in range(10):
        record, table = vector.opening(0), rl.aec_env(game, seats)
        match, state = kt.Match.from_record(record), dealt_like(record, seats)
        with monkeypatch.context() as patch:
            patch.setattr("kartentisch.rl.aec.Match", lambda *_, same=match: same.copy())
            table.reset()
        while not state.is_terminal():
            seen, view = table.last()[0], match.view(match.turn)
            assert table.agent_selection == f"player_{match.turn}"
            assert match.turn == state.current_player() == step.seats[0]
            observations = [seen["observation"], state.observation_tensor(), rl.observe(view)[0]]
            assert (np.array(observations) == step.observations[0]).all()
            assert (
                np.array([seen["action_mask"], state.legal_actions_mask()]) == step.masks[0]
            ).all()
            action = rng.choice(state.legal_actions())
            match.play(state.action_to_string(action))
            for each in (state.apply_action, table.step):
                each(action)
            step = vector.step([action])
        assert step.done[0]
        assert all(table.terminations.values())
        assert [*table.rewards.values()] == state.returns() == pytest.approx(step.rewards[0])


@every_game
def test_a_seeded_episode_has_the_cards_of_the_match_with_that_seed(game):
    table = rl.aec_env(game, 4, whole_match=True, rules=SHORT[game], render_mode="ansi")
    table.reset(seed=9)
    match = kt.Match(game, 4, SHORT[game], seed=9)
    assert table.render().count("hand:") == 4
    with pytest.raises(kt.IllegalMove):
        table.step(table.last()[0]["action_mask"].argmin())
    while not match.is_over:
        action, move = next(iter(rl.actions(match.view(match.turn)).items()))
        table.step(action)
        match.play(move)
    assert table.unwrapped.match.record() == match.record()
    assert [info["lost_match"] for info in table.infos.values()] == [
        s in match.losers for s in range(4)
    ]


@every_table
def test_resampling_keeps_what_the_player_knows_and_changes_the_rest(game, seats):
    rng, changed = random.Random(0), 0
    for _ in range(4):
        state = spiel_game(game, seats).new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            player = rng.randrange(seats)
            twin = state.resample_from_infostate(player, rng.random)
            assert twin.information_state_string(player) == state.information_state_string(player)
            assert twin.observation_tensor(player) == state.observation_tensor(player)
            assert twin.information_state_tensor(player) == state.information_state_tensor(player)
            changed += not state.is_chance_node() and twin.history() != state.history()
        assert str(pickle.loads(pickle.dumps(state))) == str(state)
    assert changed > 20


@every_game
def test_a_view_becomes_a_state_with_its_standing_and_house_rules(game):
    for match in positions(game, 4, seed=0):
        view = match.view(match.turn)
        state = spiel_game(game, 4).state_for(view)
        twins = state.clone(), state.resample_from_infostate(view.seat, lambda: 0.5)
        for each in (state, *twins, pickle.loads(pickle.dumps(state))):
            assert each.view(view.seat) == view
        assert state.legal_actions() == sorted(rl.actions(view))
        assert state.observation_tensor() == rl.observe(view)[0].tolist()


@every_game
def test_the_information_state_tensor_tells_apart_what_the_string_does(game):
    rng, seen = random.Random(0), set()
    start = dealt_like(kt.Match(game, 4, seed=0).record(), 4)
    for _ in range(40):
        state = start.clone()
        while not state.is_terminal() and len(state.history()) < len(start.history()) + 12:
            state.apply_action(rng.choice(state.legal_actions()))
            seen.add((state.information_state_string(1), tuple(state.information_state_tensor(1))))
    assert len(seen) == len(dict(seen)) == len({tensor for _, tensor in seen}) > 200


def test_the_information_state_tensor_remembers_where_a_card_lay():
    tensors = set()
    for move in ("5@1", "5@2"):
        state = dealt_like(kariert("5 5").record(), 3)
        state.apply_action(state.string_to_action(move))
        tensors |= {(seat, *state.information_state_tensor(seat)) for seat in (0, 1)}
    assert sorted(tensor[0] for tensor in tensors) == [0, 0, 1]


@every_game
def test_what_a_pettingzoo_table_has_shown_never_changes(game):
    table, kept, then = rl.aec_env(game, 4), [], []
    table.reset(seed=0)
    for _ in table.agent_iter():
        seen, _, done, _, info = table.last()
        kept.append([table.agents, table.rewards, table.terminations, table.infos, info])
        then.append(copy.deepcopy(kept[-1]))
        table.step(None if done else seen["action_mask"].argmax())
    assert kept == then


def test_the_information_state_holds_the_drawn_card():
    states = [dealt_like(kariert("D", "S", pile=top).record(), 3) for top in ("5 6", "6 5")]
    for state in states:
        for move in ("D@1", "S@1"):
            state.apply_action(state.string_to_action(move))
    seen = [{state.information_state_string(seat) for state in states} for seat in range(3)]
    assert [len(each) for each in seen] == [1, 2, 1]


@pytest.mark.parametrize(
    ("module", "call", "extra"),
    [
        ("pettingzoo", lambda: rl.aec_env("dealt", 3), "pettingzoo"),
        ("pyspiel", rl.register_openspiel, "openspiel"),
    ],
)
def test_a_missing_library_is_named(monkeypatch, module, call, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=rf"kartentisch\[{extra}\]"):
        call()


@every_game
def test_random_actions_are_legal_and_leave_the_cards_alone(game):
    env, twin = rl.VectorEnv(game, 4, 200, seed=0), rl.VectorEnv(game, 4, 200, seed=0)
    for _ in range(70):
        actions = env.random_actions()
        assert len(set(actions)) > 3
        assert (env.step(actions).observations == twin.step(actions).observations).all()


@every_game
def test_a_match_draws_itself_with_names_as_text(game):
    match = kt.Match(game, ["<b>Ada", "Ben", "Cem", "Dora"], seed=0)
    html = match._repr_html_()
    assert "&lt;b&gt;Ada" in html
    assert html.count("<span") == {"kalter-schlag": 32, "krass-kariert": 48}[game]


@every_game
def test_a_pickled_pettingzoo_table_goes_on_alike_and_apart(game):
    def played(table):
        for _ in range(40):
            mask = table.last()[0]["action_mask"]
            table.step(mask.argmax())
            yield table.last()[0]["observation"].tolist(), table.rewards

    table = rl.aec_env(game, 4, whole_match=True)
    table.reset(seed=0)
    twin = pickle.loads(pickle.dumps(table))
    assert list(played(table)) == list(played(twin))

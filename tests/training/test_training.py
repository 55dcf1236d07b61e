"""Only Schlag is trained here, since compiling the loop takes long and both games share it."""

from importlib.util import find_spec

import numpy as np
import pytest

import kartentisch as kt
from kartentisch.games import load_game
from kartentisch.games.features import SCRATCH_INTS
from kartentisch.games.kernels import game as any_game
from kartentisch.games.kernels import load_kernels
from kartentisch.jit import new_buffer, specialize, template
from kartentisch.match.match import state_of
from kartentisch.search.determinization import Determinization
from kartentisch.search.network import Scratch, as_networks, as_scratch, critic_values
from kartentisch.search.weights import read_weights, shipped_networks, shipped_path
from tests.support.positions import every_game, positions
from training.starts import sample_opening

pytestmark = pytest.mark.skipif(
    not find_spec("torch"),
    reason="needs PyTorch: .venv/check/bin/python -m pip install -r training/requirements.txt",
)
SCHLAG = "kalter-schlag"


def train(folder, *options):
    from training.__main__ import parser, train

    arguments = [SCHLAG, "--folder", folder, "--check-deals", 300, *options]
    train(parser().parse_args([*map(str, arguments)]))
    return folder / SCHLAG / "weights.npz"


def in_pytorch(game):
    from training.model import Networks

    networks = Networks(load_kernels(game))
    networks.set_weights(read_weights(shipped_path(game))[1])
    return networks


def advantage(tested, other, game=SCHLAG):
    from training import gate

    weights = [read_weights(path)[1] for path in (tested, other)]
    return gate.advantage(load_game(game), *weights, 1000, np.random.default_rng(9))


@every_game
def test_the_compiled_policy_equals_pytorchs(game):
    import torch

    kernels, policy, scratch = load_kernels(game), in_pytorch(game).policy, [0] * SCRATCH_INTS
    for match in positions(game, 4, seed=0):
        legal, deal = match.legal_moves(), state_of(match).position._deal
        state, moves = [0] * kernels.STATE_FEATURES, [[0] * kernels.MOVE_FEATURES for _ in legal]
        kernels.state_features(deal, state, scratch)
        for move, features in zip(legal, moves, strict=True):
            kernels.move_features(deal, move._code, features, scratch)
        theirs = policy(np.int8([state]), np.int8(moves), torch.zeros(len(legal), dtype=int))
        ours = Determinization(match.view(match.turn)).opinion(shipped_networks(game)).logits
        assert ours == pytest.approx(theirs.detach().numpy(), abs=1e-3)


def test_the_compiled_critic_equals_pytorchs():
    game, scratch = "krass-kariert", new_buffer(Scratch)
    critic, compiled = in_pytorch(game).critic, specialize(_critic_values, load_kernels(game))
    for match in positions(game, 5, seed=0):
        compiled(shipped_networks(game), state_of(match).position.buffer, scratch)
        theirs = critic(np.int8([as_scratch(scratch).features[: len(critic.state)]]))[0].tolist()
        assert as_scratch(scratch).layer[:5] == pytest.approx(theirs[:5], abs=1e-4)


@template
def _critic_values(networks, deal, scratch):
    critic_values(as_networks(networks).critic, any_game.as_deal(deal), as_scratch(scratch))


def test_the_fast_gradient_equals_pytorchs():
    import torch

    from training.model import _SumEmbeddings

    features = np.random.default_rng(0).integers(16, size=(50, 3), dtype=np.int8)
    table = torch.randn(3, 16, 8, requires_grad=True)
    plain = table[torch.arange(3), torch.from_numpy(features).long()].sum(dim=1)
    ours, theirs = (
        torch.autograd.grad(result.square().sum(), table)[0]
        for result in (_SumEmbeddings.apply(table, features), plain)
    )
    assert torch.allclose(ours, theirs, atol=1e-4)


@every_game
def test_sampled_starts_are_running_matches_under_all_kinds_of_rules(game):
    def sampled_match(seed):
        opening = sample_opening(load_game(game), np.random.default_rng(seed))
        record = kt.Match(game, len(opening.standing), opening.rules, seed).record()
        record |= {"start": list(opening.standing), "start_deal": opening.number}
        if opening.deals_scored:
            record["start_deals_scored"] = list(opening.deals_scored)
        return kt.Match.from_record(record)

    views = [sampled_match(seed).view(None) for seed in range(300)]
    assert all(view.turn is not None for view in views)
    assert {len(view.standing) for view in views} == set(load_game(game).seats)
    assert all(len({view.rules[name] for view in views}) > 5 for name in views[0].rules)
    assert any(view.deal > 1 and len(set(view.standing)) > 1 for view in views)


@pytest.fixture(scope="module")
def beginner(tmp_path_factory):
    """Return the weights that a few seconds of training make from nothing."""
    options = "--from-nothing", "--rounds", 4, "--warm-up", 0, "--check-every", 2
    return train(tmp_path_factory.mktemp("run"), *options)


def test_a_few_seconds_teach_it_something(beginner):
    import torch

    first, *_ = torch.load(beginner.with_name("checkpoint.pt"))["curve"]
    assert first["accepted"]
    assert first["low"] > 0
    assert beginner.with_name("curve.png").exists()


def test_duplicate_cards_tell_the_better_weights(beginner):
    assert advantage(shipped_path(SCHLAG), beginner).low > 0
    assert advantage(beginner, shipped_path(SCHLAG)).high < 0
    assert advantage(beginner, beginner) == pytest.approx((0, 0, 0))


def test_a_checkpoint_that_is_no_better_is_not_accepted(tmp_path):
    with pytest.raises(SystemExit, match="No checkpoint beat"):
        train(tmp_path, "--rounds", 1, "--warm-up", 1)
    assert not [*tmp_path.rglob("*.npz")]


def test_a_best_response_exploits_a_weak_player(tmp_path):
    from training.files import save_weights
    from training.learning import Learner

    weak = tmp_path / "untrained.npz"
    save_weights(weak, SCHLAG, Learner(load_kernels(SCHLAG), seed=0).networks.weights())
    response = train(tmp_path, "--start", weak, "--best-response", "--rounds", 6)
    assert advantage(response, weak).low > 0


def test_a_checkpoint_of_another_seed_or_layout_is_refused(beginner, monkeypatch):
    folder = beginner.parents[1]
    with pytest.raises(SystemExit, match="another seed, start or layout"):
        train(folder, "--from-nothing", "--seed", 5)
    monkeypatch.setattr(load_kernels(SCHLAG), "WEIGHTS_LAYOUT", 99)
    with pytest.raises(SystemExit, match="another seed, start or layout"):
        train(folder, "--from-nothing")


def test_a_run_that_pauses_and_moves_to_a_cluster_gives_the_same_weights(
    tmp_path, cluster, monkeypatch
):
    monkeypatch.setattr("training.run.DEALS_PER_ROUND", 200)
    options = "--from-nothing", "--rounds", 2, "--jobs", 2, "--check-every", 1
    whole = train(tmp_path / "whole", *options)
    assert not train(tmp_path / "parts", *options, "--stop-after", 1).exists()
    parts = train(tmp_path / "parts", *options, "--scheduler", cluster.scheduler_address)
    whole, parts = read_weights(whole)[1], read_weights(parts)[1]
    assert all((whole[name] == parts[name]).all() for name in whole)


def test_a_finished_run_leaves_what_the_later_steps_have_learnt(tmp_path, monkeypatch):
    monkeypatch.setattr("training.run.DEALS_PER_ROUND", 200)
    options = "--from-nothing", "--rounds", 2, "--jobs", 2, "--check-every", 1
    train(tmp_path, *options).write_bytes(b"improved")
    assert train(tmp_path, *options).read_bytes() == b"improved"


@pytest.mark.parametrize("part", ["beliefs", "forecast"])
def test_the_last_two_steps_change_only_their_own_network(beginner, tmp_path, part, monkeypatch):
    from importlib import import_module

    step, path = import_module(f"training.{part}"), tmp_path / "weights.npz"
    monkeypatch.setattr("training.beliefs.DEALS_PER_ROUND", 20)
    monkeypatch.setattr("training.beliefs.STEPS_PER_ROUND", 2)
    monkeypatch.setattr("training.forecast.MATCHES_PER_ROUND", 20)
    path.write_bytes(beginner.read_bytes())
    step.train(step.parser().parse_args([SCHLAG, str(path), "--rounds", "2"]))
    before, after = read_weights(beginner)[1], read_weights(path)[1]
    changed = {name.partition(".")[0] for name in before if (before[name] != after[name]).any()}
    assert changed == ({"beliefs", "styles"} if part == "beliefs" else {"forecaster"})
    assert kt.bot("expert", 0, 16, path).choose(
        kt.Match(SCHLAG, seed=0).view(kt.Match(SCHLAG, seed=0).turn)
    )


def test_a_stranger_takes_the_place_of_the_middle_policy_alone(beginner, tmp_path):
    from training import stranger

    (path := tmp_path / "weights.npz").write_bytes(shipped_path(SCHLAG).read_bytes())
    with pytest.raises(SystemExit):
        stranger.main([str(path), str(shipped_path("krass-kariert"))])
    stranger.main([str(path), str(beginner)])
    own, other, mixed = (read_weights(each)[1] for each in (shipped_path(SCHLAG), beginner, path))
    for name, values in mixed.items():
        wanted = other[name.replace("earlier", "policy")] if "earlier" in name else own[name]
        assert (values == wanted).all(), name

from importlib.util import find_spec

import numpy as np
import pytest

from kartentisch.games.kernels import game as any_game
from kartentisch.games.kernels import load_kernels
from kartentisch.jit import new_buffer, specialize, template
from kartentisch.match.match import state_of
from kartentisch.search.determinization import Determinization
from kartentisch.search.network import (
    Scratch,
    as_network,
    as_scratch,
    critic_values,
    network_of,
    shipped_network,
)
from tests.support.positions import every_game, positions
from tests.support.program import ROOT

pytestmark = pytest.mark.skipif(
    not find_spec("torch"),
    reason="needs PyTorch: .venv/check/bin/python -m pip install -r training/requirements.txt",
)


def train(game, folder, *options):
    from training.__main__ import parser, train

    files = ["--folder", folder, "--out", folder / "out.npz", "--check-deals", 2]
    train(parser().parse_args([game, *map(str, [*files, *options])]))


def weights_in(path):
    with np.load(path) as weights:
        return {name: values.astype(np.float32) for name, values in weights.items()}


@every_game
def test_shipped_inference_equals_pytorchs(game):
    import torch

    from training.model import Policy

    kernels = load_kernels(game)
    policy, shipped = Policy(kernels), ROOT / f"src/kartentisch/search/weights/{game}.npz"
    policy.load_state_dict(
        {
            name: torch.from_numpy(each)
            for name, each in weights_in(shipped).items()
            if "critic" not in name
        }
    )
    for match in positions(game, 4, seed=0):
        legal, deal = match.legal_moves(), state_of(match).position._deal
        table, moves = [0] * kernels.STATE_FEATURES, [[0] * kernels.MOVE_FEATURES for _ in legal]
        kernels.state_features(deal, table)
        for move, features in zip(legal, moves, strict=True):
            kernels.move_features(deal, move._code, features, [0] * 80)
        theirs = policy(
            np.int8([table]), np.int8(moves), torch.zeros(len(legal), dtype=torch.int64)
        )
        ours = Determinization(match.view(match.turn)).scores(shipped_network(game))
        assert ours == pytest.approx(theirs.detach().numpy(), abs=1e-3)


def test_the_compiled_critic_equals_pytorchs():
    from training.model import Critic

    kernels = load_kernels("krass-kariert")
    critic, scratch = Critic(kernels), new_buffer(Scratch)
    network = network_of(critic.weights())
    for match in positions("krass-kariert", 5, seed=0):
        table, hidden = [0] * kernels.STATE_FEATURES, [0] * kernels.HIDDEN_FEATURES
        kernels.state_features(state_of(match).position._deal, table)
        kernels.hidden_features(state_of(match).position._deal, hidden, [0] * 80)
        specialize(_critic_values, kernels)(network, state_of(match).position.buffer, scratch)
        theirs = critic(np.int8([table]), np.int8([hidden]))[0].tolist()
        assert as_scratch(scratch).layer[:5] == pytest.approx(theirs, abs=1e-4)


@template
def _critic_values(network, deals, scratch_buffer):
    critic_values(as_network(network), any_game.as_deal(deals), as_scratch(scratch_buffer))


def test_the_fast_gradient_equals_pytorchs():
    import torch

    from training.model import _RowSum

    features = np.random.default_rng(0).integers(16, size=(50, 3), dtype=np.int8)
    weight = torch.randn(48, 8, requires_grad=True)
    plain = weight[torch.from_numpy(features + np.arange(3) * 16)].sum(dim=1)
    ours, theirs = (
        torch.autograd.grad(result.square().sum(), weight)[0]
        for result in (_RowSum.apply(weight, features), plain)
    )
    assert torch.allclose(ours, theirs, atol=1e-4)


@every_game
def test_a_few_seconds_teach_it_something(game, tmp_path):
    from training.__main__ import evaluate_vs_casual
    from training.learning import Learner

    train(game, tmp_path, "--rounds", 4)
    untaught = Learner(load_kernels(game), 0).policy.weights()
    taught = weights_in(tmp_path / "out.npz")
    assert evaluate_vs_casual(game, taught, 80).high < evaluate_vs_casual(game, untaught, 80).low
    assert (tmp_path / game / "curve.png").exists()


def test_a_checkpoint_of_another_seed_or_other_features_is_refused(tmp_path, monkeypatch):
    game, options = "kalter-schlag", ("--rounds", 1)
    train(game, tmp_path, *options)
    (tmp_path / "out.npz").unlink()
    with pytest.raises(SystemExit, match="another seed or other features"):
        train(game, tmp_path, *options, "--seed", 5)
    (tmp_path / "features.py").write_text("# These are other features.")
    monkeypatch.setattr("training.__main__.resources.files", lambda _: tmp_path)
    with pytest.raises(SystemExit, match="another seed or other features"):
        train(game, tmp_path, *options)
    assert not (tmp_path / "out.npz").exists()


def test_a_run_that_pauses_and_moves_to_a_cluster_gives_the_same_weights(tmp_path, cluster):
    game, options = "kalter-schlag", ("--rounds", 2, "--jobs", 2)
    train(game, tmp_path / "whole", *options)
    train(game, tmp_path / "parts", *options, "--stop-after", 1)
    assert not (tmp_path / "parts/out.npz").exists()
    train(game, tmp_path / "parts", *options, "--scheduler", cluster.scheduler_address)
    whole, parts = (weights_in(tmp_path / name / "out.npz") for name in ("whole", "parts"))
    assert all((whole[name] == parts[name]).all() for name in whole)

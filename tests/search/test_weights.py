"""Files of weights, the shipped ones and users'."""

import json
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest

import kartentisch as kt
from kartentisch.search.weights import read_weights, shipped_path, write_weights
from tests.support.positions import every_game, kariert, positions, schlag
from tests.support.program import complaint, run

SCHLAG = "kalter-schlag"


@every_game
def test_the_weights_are_small(game):
    assert shipped_path(game).stat().st_size < 4_000_000


@pytest.fixture
def contrary(tmp_path):
    """Return a file whose policy prefers what the shipped one likes least."""
    weights = read_weights(shipped_path(SCHLAG))[1]
    with (tmp_path / "contrary.npz").open("wb") as file:
        write_weights(file, SCHLAG, {**weights, "policy.score": -weights["policy.score"]})
    return tmp_path / "contrary.npz"


def test_a_bot_plays_by_the_weights_that_it_is_given(contrary):
    bot = pickle.loads(pickle.dumps(kt.bot("strong", weights=str(contrary))))
    for match in positions(SCHLAG, 4, seed=0):
        view = match.view(match.turn)
        policy = kt.bot("strong").policy(view)
        assert policy[bot.choose(view)] == min(policy.values())
    shipped, own = (kt.bot("expert", 0, 16, each).values(view) for each in (None, contrary))
    assert [value.move for value in shipped] == [value.move for value in own]


def test_weights_that_release_0_1_wrote_still_give_the_same_policy():
    """That release's `write_weights` made the sample from a pattern, so that it is small.

    In these positions the features are as they were, since nothing is renamed or mirrored.
    """
    samples = Path(__file__).with_name("samples")
    for game, then in json.loads((samples / "policies.json").read_text("utf-8")).items():
        match = kt.Match.from_record(then["record"])
        policy = kt.bot("strong", weights=samples / f"{game}.npz").policy(match.view(match.turn))
        assert [*policy.values()] == pytest.approx(then["policy"], abs=1e-4)


def test_the_arena_takes_weights(contrary):
    arena = "arena", SCHLAG, f"strong,weights={contrary}", "strong", "--deals", 20, "--json"
    assert json.loads(run(*arena).stdout)["ratio"] > 2
    assert "not for krass-kariert" in complaint("arena", "krass-kariert", *arena[2:])


def test_a_file_that_was_replaced_is_read_again(contrary):
    view = schlag().view(0)
    assert kt.bot("strong", weights=contrary).choose(view) != kt.bot("strong").choose(view)
    contrary.write_bytes(shipped_path(SCHLAG).read_bytes())
    assert kt.bot("strong", weights=contrary).choose(view) == kt.bot("strong").choose(view)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"layout": np.array(4)}, "layout 4"),
        ({"layout": None, "game": None}, "do not name a game and a layout"),
        ({"critic.head": None}, "'critic.head' is missing"),
        ({"policy.head": np.zeros((3, 3), np.float16)}, "has the shape"),
        ({"policy.state": np.zeros((200, 16, 256), np.float16)}, "has the shape"),
        ({"policy.score": np.full(64, np.nan)}, "must hold numbers"),
        ({"policy.score": np.array([None] * 64)}, "not an .npz file"),
    ],
)
def test_weights_that_do_not_fit_are_refused(tmp_path, changes, reason):
    with np.load(shipped_path(SCHLAG)) as shipped:
        arrays = {name: each for name, each in {**shipped, **changes}.items() if each is not None}
    np.savez(tmp_path / "odd.npz", **arrays)
    with pytest.raises(ValueError, match=reason):
        kt.bot("strong", weights=tmp_path / "odd.npz")


def test_what_is_no_file_of_weights_is_refused(tmp_path, contrary):
    with pytest.raises(ValueError, match="for kalter-schlag, not for krass-kariert"):
        kt.bot("expert", weights=contrary).choose(kariert().view(0))
    with pytest.raises(ValueError, match="casual has no weights"):
        kt.bot("casual", weights=contrary)
    (tmp_path / "cut.npz").write_bytes(contrary.read_bytes()[:5000])
    with zipfile.ZipFile(tmp_path / "huge.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game.npy", bytes(40_000_000))
    for path, reason in [
        (tmp_path / "cut.npz", "not an .npz file"),
        (tmp_path / "huge.npz", "unpack to more than"),
        (tmp_path / "none.npz", "no such file"),
        (tmp_path, "not a file"),
        (3, "must be a file's path"),
    ]:
        with pytest.raises(ValueError, match=reason):
            kt.bot("strong", weights=path)

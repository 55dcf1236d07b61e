"""The site's WebAssembly computes what the native code does."""

import pytest

from tests.site import workloads
from tests.support.positions import GAMES
from tests.support.site import FileServer, SearchWorker


@pytest.fixture(scope="module")
def worker(browser, site_folder):
    files, page = FileServer(site_folder), browser.new_page()
    yield SearchWorker(page, files.url, workloads)
    files.stop()


@pytest.mark.parametrize("game", GAMES)
def test_views_moves_and_scores_are_the_same(worker, game):
    digests, moves = workloads.play_deals(game, range(10))
    assert len(set(digests)) == 10
    assert worker.call(workloads.play_deals, game, range(10)) == (digests, moves)


@pytest.mark.parametrize("game", GAMES)
def test_experts_values_are_the_same(worker, game):
    for seed in range(5):
        native = workloads.experts_values(game, seed)[0]
        assert workloads.agree(native, worker.call(workloads.experts_values, game, seed)[0])
    assert not workloads.agree(native, {move: (c + e + 1, e) for move, (c, e) in native.items()})


def test_an_array_of_the_browsers_default_integers_is_refused(worker):
    with pytest.raises(AssertionError, match=r"int64.*not of.*int32"):
        worker.call(workloads.pass_default_integers)

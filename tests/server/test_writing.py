import json

import pytest

from kartentisch.core.values import as_json
from kartentisch.games import load_game
from kartentisch.server.writing import glimpse, written
from tests.support.positions import every_table, finished, positions


@pytest.mark.filterwarnings("error")  # pydantic only warns of a value that does not fit its type
@every_table
def test_the_fast_way_writes_what_the_library_does(game, seats):
    for seed in range(3):
        for match in positions(game, seats, seed):
            for view in (match.view(match.turn), match.view(None)):
                bare = view.to_json() | {"history": [], "legal_moves": []}
                assert json.loads(glimpse(written(view))) == bare
            guide = load_game(game).guide(match.view(match.turn))
            assert json.loads(written(guide)) == as_json(guide)
        for event in finished(game, seats, seed).events(0):
            assert json.loads(written(event)) == event.to_json()

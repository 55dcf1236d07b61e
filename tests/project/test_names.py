"""A class's name is enough to find it."""

import re
from collections import Counter

from tests.support.positions import GAMES
from tests.support.program import ROOT


def test_one_name_means_one_class():
    """Each game may have its own class of a name, such as `Card`, in a place named for the game."""
    paths = sorted(ROOT.glob("src/kartentisch/**/*.py"))
    for game in GAMES:
        others = [other.replace("-", "_") for other in GAMES if other != game]
        own = [path for path in paths if not any(other in str(path) for other in others)]
        source = "".join(path.read_text("utf-8") for path in own)
        counts = Counter(re.findall(r"^class ([A-Z]\w*)", source, re.M))
        assert len(counts) > 100
        assert [name for name, count in counts.items() if count > 1] == []

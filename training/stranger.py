"""Put another run's policy among the opponents of the rollouts.

python -m training.stranger WEIGHTS STRANGER

The versions of one run share their quirks. So the policy in STRANGER, which should have been
trained from nothing with another seed, takes the place of the middle one in WEIGHTS.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from kartentisch.core.errors import BadInput
from kartentisch.search.weights import policy_as, read_weights
from training.files import save_weights


def main(arguments: Sequence[str] | None = None) -> None:
    """Change the file in place."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("stranger", type=Path)
    options = parser.parse_args(arguments)
    try:
        (game, own), (other_game, other) = map(read_weights, (options.weights, options.stranger))
    except BadInput as error:
        parser.exit(2, f"{error}\n")
    if game != other_game:
        parser.exit(2, f"one file is for {game}, and the other for {other_game}\n")
    save_weights(options.weights, game, {**own, **policy_as("earlier", other)})


if __name__ == "__main__":
    main()

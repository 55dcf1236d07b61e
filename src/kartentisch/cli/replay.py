"""The command `kartentisch replay`."""

import json

from kartentisch.cli.common import JsonOption, RecordArgument, compile_notice, load_match


def replay(file: RecordArgument, as_json: JsonOption = False) -> None:
    """Check a record and show it."""
    from kartentisch.terminal.replay import show_replay
    from kartentisch.terminal.screen import Screen

    with compile_notice():
        match = load_match(file)
    if as_json:
        keys = ("game", "players", "turn", "standing", "losers")
        print(json.dumps({key: getattr(match, key) for key in keys}))
    else:
        show_replay(match, Screen())

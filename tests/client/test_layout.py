"""The client's layout check refuses each kind of violation."""

import pytest

from scripts import client

SOURCES = {
    "features/home/Home.tsx": 'import "../table"; <p class="greeting panel" />',
    "features/home/Home.css": ".greeting .panel {\n}",
    "features/table/Lobby.tsx": '<p class="panel" />',
    "net/http.ts": 'fetch("api/info")',
}
VIOLATIONS = {
    "ui/Up.ts": ('import { App } from "../app/App";', "is in a layer above"),
    "messages/up.ts": ('import("../ui/Icon");', "is in a layer above"),
    "features/pad/Pad.ts": ('import "../table/Lobby";', "is inside another feature"),
    "games/socket.ts": ('new WebSocket("api/live")', "only net/ may use the network"),
    "features/table/Lobby.css": (".panel:not(.wide) {\n}", "names nothing that only"),
    "tools/stray.ts": ("", "is in no layer"),
}


def test_each_violation_is_named_and_nothing_else(tmp_path, capfd):
    for name, text in (SOURCES | {name: text for name, (text, _) in VIOLATIONS.items()}).items():
        file = tmp_path / "src" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    with pytest.raises(SystemExit):
        client.npm(tmp_path, "exec", "--call", f'node "{client.CLIENT / "layout.js"}"')
    lines = capfd.readouterr().err.splitlines()
    faults = dict(line[4:].split(": ", 1) for line in lines if line.startswith("src/"))
    assert faults.keys() == VIOLATIONS.keys()
    for name, (_, reason) in VIOLATIONS.items():
        assert reason in faults[name]

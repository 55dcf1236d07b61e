import subprocess

from kartentisch.terminal.screen import Screen


def test_the_classic_windows_console_is_cleared_by_its_own_command(monkeypatch):
    commands = []
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    Screen().wipe()
    assert commands == ["cls"]

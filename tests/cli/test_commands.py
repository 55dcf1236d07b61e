import json
from importlib.metadata import version

import pytest

import kartentisch as kt
from tests.support.positions import CASES, every_game, finished, schlag
from tests.support.program import complaint, quick_complaint, run


@every_game
def test_replay_shows_a_match_and_gives_its_result_as_json(game, tmp_path):
    match = finished(game)
    match.save(tmp_path / "match.json")
    assert "lost the match" in run("replay", tmp_path / "match.json").stdout
    result = json.loads(run("replay", tmp_path / "match.json", "--json").stdout)
    assert (result["turn"], result["losers"]) == (None, list(match.losers))
    assert result["standing"] == list(match.standing)


def test_replay_spells_the_arithmetic_out(tmp_path):
    case = next(case for case in CASES["kalter-schlag"] if "44 with one call" in case["about"])
    kt.Match.from_record(case["record"]).save(tmp_path / "match.json")
    shown = run("replay", tmp_path / "match.json").stdout
    assert "Ben took the most: 44 points × 2 for Kontra = 88, rounded to 90." in shown


def test_names_stay_text(tmp_path):
    record = schlag("JD JS").record() | {"players": ["\x1b]0;x\x07", "[red]:smile:[/]", "C", "D"]}
    (tmp_path / "match.json").write_text(json.dumps(record))
    shown = run("replay", tmp_path / "match.json").stdout
    assert "[red]:smile:[/] played J♠" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_wrong_record_names_the_file_the_deal_the_move_and_the_cause(tmp_path):
    record = schlag().record()
    record["deals"][0]["moves"] = "JD AH"
    (tmp_path / "bad.json").write_text(json.dumps(record))
    assert complaint("replay", "bad.json", cwd=tmp_path) == (
        "kartentisch: bad.json: deal 1, move 2 ('AH'): a jack was led, and you hold one"
    )


def test_rules_are_shown_under_any_name_of_the_game():
    assert "K13" in run("rules", "Checkered").stdout


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("play", "name a game"),
        ("play skat", "'skat' is not a game here"),
        ("rules skat", "'skat' is not a game here"),
        ("play dealt --players 6", "3, 4 or 5 players"),
        ("play dealt --humans 5", "--humans must be a whole number from 0 to 4"),
        ("play dealt --bots master", "not a bot level"),
        ("play dealt --bots nowhere:bot", "No module named 'nowhere'"),
        ("play dealt --rule chips", "NAME=NUMBER"),
        ("play dealt --save nowhere/match.json", "nowhere/match.json: No such file"),
        ("play --resume", "no unfinished match"),
        ("replay nowhere.json", "nowhere.json: No such file"),
    ],
)
def test_bad_input_gets_one_line(arguments, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert reason in quick_complaint(*arguments.split())


def test_it_tells_its_version():
    assert run("--version").stdout == f"Kartentisch {version('kartentisch')}\n"

import json
import re
from fnmatch import fnmatchcase

import pytest

import kartentisch as kt
from kartentisch.coach.lessons import lessons
from kartentisch.coach.pad import add_up
from kartentisch.games import load_game, rules_page
from tests.support import pad
from tests.support.positions import (
    GAMES,
    SHORT,
    as_seen_by,
    every_game,
    every_table,
    finished,
    schlag,
)
from tests.support.program import complaint, run


@pytest.mark.parametrize(
    "lesson", [each for game in GAMES for each in lessons(game)], ids=lambda each: each.id
)
def test_a_lesson_holds_by_the_engine(lesson):
    legal = lesson.start().legal_moves()
    good = [move for move in legal if lesson.is_good(move)]
    assert 0 < len(good) < len(legal)
    assert {lesson.correction(move) for move in legal} == {None, *lesson.wrong}
    assert all(any(fnmatchcase(str(move), goal) for move in legal) for goal in lesson.goal)
    for move in good:
        match = lesson.start()
        told = len(match.events(None))
        for each in lesson.continuation(move):
            match.play(each)
        events = [event.to_json() for event in match.events(None, told)]
        assert not lesson.until or any(event["type"] == lesson.until for event in events)
        assert any((lesson.shows or {}).items() <= event.items() for event in events), events


@every_game
def test_the_lessons_cover_every_rule(game):
    taught = {rule for lesson in lessons(game) for rule in lesson.rules}
    assert taught == set(re.findall(r"^\*\*([SK]\d+)\*\*", rules_page(game), re.M))


def test_review_in_the_terminal(tmp_path):
    match = schlag(start=[1990] * 4)
    while not match.is_over:
        match.play(match.legal_moves()[-1])
    match.save(path := tmp_path / "match.json")
    decisions = json.loads(run("review", path, "--seat", 1, "--json").stdout)["decisions"]
    assert decisions == [decision.to_json() for decision in kt.review(match, 1)]
    moves = match.record()["deals"][0]["moves"].split()
    assert all(
        each["move"] == moves[each["number"] - 1] and each["deal"] == 1 for each in decisions
    )
    worst = max(decisions, key=lambda each: each["regret"] * each["mistake"])
    shown = run("review", path, "--seat", 1, "--show", PYTHONIOENCODING="ascii").stdout
    assert f"Better was {worst['best'].replace('T', '10')}" in shown
    assert all(reason["en"] in " ".join(shown.split()) for reason in worst["reasons"])
    assert re.search(r"After \S+ +After \S+", shown)
    assert "from 0 to 3" in complaint("review", path, "--seat", 4)


@every_game
def test_one_seats_notes_are_reviewed_like_the_whole_record(game, tmp_path):
    match = kt.Match(game, 4, {"deals": 2}, seed=1)
    while match.view(None).deal == 1:
        match.play(kt.bot("strong").choose(match.view(match.turn)))
    notes = as_seen_by(match, 2)
    whole = kt.review(match, 2)
    assert whole == kt.review(notes, 2) == kt.review(match.record(), 2) != []
    with pytest.raises(kt.BadRecord, match="hands of seat 1"):
        kt.review(notes, 1)
    if game == "kalter-schlag":
        (path := tmp_path / "notes.json").write_text(
            json.dumps(notes | {"deals": notes["deals"][:1]})
        )
        decisions = json.loads(run("review", path, "--seat", 2, "--json").stdout)["decisions"]
        assert decisions == [each.to_json() for each in whole]
        assert "--seat N chooses another" in complaint("review", path)
        ended = " ".join(run("analyse", path, "--seat", 2).stdout.split())
        assert "holds no cards The deal is over. For an earlier position, add --move M." in ended


@every_table
def test_the_pad_agrees_with_played_matches(game, seats):
    for seed in range(30):
        match, entries, ends, won = finished(game, seats, seed), [], [], []
        for event in match.events(None):
            won += [event.seat] if event.type == "trick-won" else []
            if event.type != "deal-ended":
                continue
            if game == "kalter-schlag":
                trickless = [seat for seat in range(4) if seat not in won]
                entries.append(
                    {"points": event.points, "trickless": trickless, "calls": len(event.calls)}
                )
            else:
                losers = [seat for seat, lost in enumerate(event.penalties) if lost]
                entries.append({"losers": losers, "winner": won[-1] if won else None})
            ends, won = [*ends, event], []
        leaders = [event.leader for event in match.events(None) if event.type == "deal-started"]
        terms = load_game(game), SHORT[game], seats, match.record()["first_dealer"]
        scored = pad.score(*terms, entries * 2)
        assert [deal.standing for deal in scored.deals] == [end.standing for end in ends]
        assert scored.losers == match.losers
        assert [pad.score(*terms, entries[:n]).leader for n in range(len(leaders))] == leaders
        assert game != "kalter-schlag" or list(scored.deals) == ends


@pytest.mark.parametrize(
    ("game", "entry", "code"),
    [
        ("kalter-schlag", {"points": [30, 30, 30, 31]}, "wrong-sum"),
        ("kalter-schlag", {"points": [60, 60]}, "wrong-sum"),
        ("kalter-schlag", {"points": [30] * 4, "trickless": [1]}, "points-without-trick"),
        ("kalter-schlag", {"points": [30] * 4, "calls": 5}, "bad-value"),
        ("krass-kariert", {"losers": []}, "wrong-losers"),
        ("krass-kariert", {"losers": [0, 1], "winner": 1}, "wrong-winner"),
        ("krass-kariert", {"loser": 1}, "unknown-key"),
    ],
)
def test_the_pad_refuses_what_cannot_have_happened(game, entry, code):
    with pytest.raises(ValueError, match="deal 1") as caught:
        add_up(load_game(game), {}, 4, [entry])
    assert caught.value.code == code

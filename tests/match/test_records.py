import json
import re
from pathlib import Path

import pytest

import kartentisch as kt
from tests.support.positions import every_game, finished, kariert, schlag

SAMPLES = Path(__file__).parent / "samples"


def load(tmp_path, data):
    (tmp_path / "match.json").write_bytes(data if isinstance(data, bytes) else data.encode())
    return kt.Match.load(tmp_path / "match.json")


@pytest.mark.parametrize(
    ("name", "standing", "losers"),
    [
        ("format-1-kalter-schlag", (560, 370, 100, 190), (0,)),
        ("format-1-krass-kariert", (0, 0, 2, 1), (1,)),
    ],
)
def test_a_record_of_every_released_format_still_opens(name, standing, losers):
    match = kt.Match.load(SAMPLES / f"{name}.json")
    assert (match.standing, match.losers) == (standing, losers)


def respaced(text):
    return re.sub(r'"(hands|moves|pile)": [^\]}]*', lambda m: m[0].replace(" ", " \t\r\n "), text)


@every_game
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
        lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
        lambda text: text.replace("Jürgen", "Ju\u0308rgen"),
        lambda text: text.lower().replace("jürgen", "Jürgen").replace("player ", "Player "),
        lambda text: text.upper().replace("JÜRGEN", "Jürgen").replace("PLAYER ", "Player "),
        lambda text: re.sub(r"\bT([CSHD])", r"10\1", text),
        lambda text: re.sub(r"\b([789TJQKA])H\b", "\\1♥\ufe0f", text),
        lambda text: text.replace("kalter-s", "Katler S").replace("krass-kariert", "Dealt!"),
        lambda text: re.sub(r"(\d)-(\d)", r"\1 – \2", text).replace("@", " @ "),
        lambda text: text.replace('"format": 1', '"format": "1", "start": null'),
        respaced,
        lambda text: re.sub(r"(?<![\[{,])(\n *[\]}])", r",\1", text),
        lambda text: text.replace("\n ]", ",]").replace("\n}", ", /* [ */}"),
        lambda text: "// Ada's \"deal\n" + text.replace(",\n", ', # a 10" [\r\n') + "# the end",
    ],
)
def test_a_record_as_people_save_it_loads_like_a_clean_one(game, saved, tmp_path):
    record = finished(game).record()
    record["players"][0] = "Jürgen"
    text = json.dumps(record, ensure_ascii=False, indent=1)
    assert load(tmp_path, saved(text)).record() == record


def changed(**changes):
    record = schlag("JD JS").record()
    for key, value in changes.items():
        (record["deals"][0] if key in ("hands", "moves", "trump") else record)[key] = value
    return record


HANDS = changed()["deals"][0]["hands"]
OVER = finished("kalter-schlag").record()
FIRST, *_ = OVER["deals"]


@pytest.mark.parametrize(
    ("record", "code", "reason"),
    [
        ([], "bad-value", "must be an object"),
        ({"format": 1}, "missing-key", "needs game, players, first_dealer and deals"),
        (changed(format=2, novelty=1), "newer-format", "update Kartentisch"),
        (changed(seed=1), "unknown-key", "unknown key 'seed'"),
        (changed(trump="J"), "unknown-key", "deal 1: unknown key 'trump'"),
        (changed(Game="dealt"), "bad-value", "has game twice"),
        (changed(game="skat"), "unknown-game", "'skat'"),
        (changed(rules={"chips": 2}), "unknown-rule", "unknown house rule 'chips'"),
        (changed(players=["Ada"]), "bad-players", "for 4 players, not 1"),
        (changed(players=[1, 2, 3, 4]), "bad-name", "must be text"),
        (changed(first_dealer=4), "bad-value", "first_dealer must be .* from 0 to 3"),
        (changed(start=[0, 0, 0, 2000]), "bad-value", "from 0 to 1999"),
        (changed(start=[0]), "bad-value", "start needs 4 entries"),
        (changed(bots=[None, "os:system", None, None]), "unknown-bot", "not a bot level"),
        (changed(deals={}), "bad-value", "deals must be a list"),
        (changed(moves=5), "bad-value", "deal 1: moves must be text"),
        (
            changed(hands=[HANDS[0].replace("JC", "JS"), *HANDS[1:]]),
            "bad-cards",
            "deal 1: JS is there twice, not once; JC is missing",
        ),
        (changed(hands=["6H", *HANDS[1:]]), "bad-cards", "seat 0: '6H' is not a card"),
        (
            changed(hands=[HANDS[0][3:], HANDS[1] + " JC", *HANDS[2:]]),
            "bad-cards",
            "seat 0: 7 cards, not 8",
        ),
        (changed(moves="JD AH"), "must-follow-suit", r"deal 1, move 2 \('AH'\): a jack was led"),
        (OVER | {"deals": [FIRST | {"moves": ""}, FIRST]}, "unfinished-deal", "deal 1 is unf"),
        (OVER | {"deals": [*OVER["deals"], FIRST]}, "match-over", "the match ended with deal"),
        (
            changed(
                deals=[FIRST | {"moves": FIRST["moves"] + " 7H"}],
                first_dealer=OVER["first_dealer"],
                rules={"limit": 9999},
            ),
            "deal-over",
            "move 33",
        ),
    ],
)
def test_a_wrong_record_gets_the_place_and_the_cause(record, code, reason):
    with pytest.raises(kt.BadRecord, match=reason) as caught:
        kt.Match.from_record(record)
    assert caught.value.code == code


def test_a_kariert_card_too_many_is_counted():
    record = kariert("9 9 9 9", pile="X").record()
    record["deals"][0]["pile"] = "9" + record["deals"][0]["pile"][1:]
    with pytest.raises(kt.BadRecord, match="9 is there 5 times, not 4 times; X is missing once"):
        kt.Match.from_record(record)


@pytest.mark.parametrize(
    ("data", "code", "reason"),
    [
        (b"", "unreadable", "empty"),
        (b'{/* #\n*/"game": None}', "unreadable", "line 2, column 11, at 'None}'"),
        (b'{"format": 1,,}', "unreadable", "line 1"),
        (b"/* " * 100_000, "unreadable", "line 1, column 1"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "unreadable", "not JSON"),
        (b"\xff\xfe{\x00\x00", "unreadable", "not JSON"),
        (b'{"game": 1, "game": 2}', "bad-value", "'game' is there twice"),
        (b'{"format": ' + b"9" * 5000 + b"}", "bad-value", "5000 digits"),
        (b'{"format": NaN}', "bad-value", "format must be"),
        (b" " * (8 * 2**20 + 1), "too-large", "8 MB"),
        (b"[" * 1_000_000, "too-deep", "nested"),
        (b'["]]]",' + b"[]," * 5000 + b"[" * 16, "too-deep", "nested"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_is_no_record_is_refused(data, code, reason, tmp_path):
    with pytest.raises(kt.BadRecord, match=reason) as caught:
        load(tmp_path, data)
    assert caught.value.code == code


def test_brackets_comments_and_commas_in_a_name_are_text(tmp_path):
    record = changed(players=["[" * 40, '\\"[', "#1 //# /* x */", "D,] ,}"])
    assert load(tmp_path, json.dumps(record)).record() == record


def test_control_characters_are_dropped_from_names():
    names = ["\x1b[31mEve\x07", "a\nb", "\u202eevil\x9b", "👩\u200d👧\ud800"]
    assert kt.Match.from_record(changed(players=names)).players == (
        "[31mEve",
        "a b",
        "evil",
        "👩‍👧",
    )


def test_optional_keys_survive_and_a_new_deal_follows_when_there_is_none():
    record = changed(
        deals=[], rules={"limit": 500}, start=[0, 10, 0, 490], bots=[None] * 3 + ["casual"]
    )
    match = kt.Match.from_record(record, seed=1)
    assert match.record() | {"deals": []} == record
    assert (match.standing, len(match.view(0).hand)) == ((0, 10, 0, 490), 8)


def test_a_saved_record_keeps_names_that_look_like_another_encoding(tmp_path):
    match = kt.Match("kalter-schlag", ["JÃ¼rgen", "<?xml encoding='koi8-r'?>", "§¶†‰", "李🂡"])
    match.save(tmp_path / "match.json")
    assert kt.Match.load(tmp_path / "match.json").players == match.players

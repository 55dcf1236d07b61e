"""The manual says what the code does."""

import dataclasses
import doctest
import json
import re
from typing import get_args

import pytest

import kartentisch as kt
from kartentisch.games import load_game, rules_page
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.transitions import replay_log
from tests.support.positions import GAMES, finished, positions
from tests.support.program import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_examples_print_what_the_page_says(page, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    if page.name == "rl.md":
        pytest.importorskip("pyspiel", reason="needs OpenSpiel: use Python 3.14 or older")
    if page.name == "http.md":
        names["SERVER"] = request.getfixturevalue("server").url
    exec("\n".join(blocks(page, "python")), names)
    source = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(source, names, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(test).failed == 0


def test_the_example_records_load():
    *records, notes = map(json.loads, blocks(ROOT / "docs/records.md", "json"))
    assert kt.View.from_record(notes, 0).turn == 0
    assert sorted(kt.Match.from_record(record).game for record in records) == GAMES


@every_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("game", GAMES)
def test_every_public_field_and_event_is_documented(game):
    manual = (ROOT / "docs/library.md").read_text("utf-8")
    view = next(m.view(m.turn) for m in positions(game, 4, 0))
    events = [event for seed in range(20) for event in finished(game, 4, seed).events(0)]
    values = [view, view.legal_moves[0], *events]
    names = {field.name for value in values for field in dataclasses.fields(value)}
    names |= {event.type for event in events}
    assert [name for name in names if name[0] != "_" and f"`{name}`" not in manual] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_gives_each_house_rule_with_its_range_and_default(game):
    page = " ".join(rules_page(game).split())
    for name, (default, allowed, _) in load_game(game).house_rules.items():
        told = re.search(rf"\*\*House rule\*\* `{name}`:[^*]*", page)[0]
        assert f"from {allowed[0]} to {allowed[-1]}" in told
        assert f"It is {default} unless" in told


def test_every_error_code_of_the_library_is_documented():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    paths = [path for part in ("games", "match") for path in ROOT.glob(f"src/*/{part}/**/*.py")]
    sources = "".join(path.read_text("utf-8") for path in paths if path.stem != "pad")
    codes = set(re.findall(r'(?:IllegalMove|BadRecord|BadInput)\(\s*"([a-z-]+)"', sources))
    assert len(codes) > 20
    assert [code for code in codes if f"`{code}`" not in manual] == []


def test_every_refusal_that_a_program_can_get_is_documented():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    public = "tables/*.py", "http/*.py", "live/*.py", "api/[mrt]*.py", "context.py"
    paths = [path for part in public for path in ROOT.glob(f"src/*/server/{part}")]
    sources = "".join(path.read_text("utf-8") for path in paths)
    kinds = "ApiError|Malformed|Forbidden|Conflict|TooSlow|TooLarge"
    codes = set(re.findall(rf'(?:{kinds})[(,]\s*"([a-z-]+)"', sources))
    assert len(codes) > 20
    assert [code for code in codes if f"`{code}`" not in manual] == []


def test_every_kind_of_log_entry_is_documented_with_its_fields():
    page = ROOT / "docs/log-format.md"
    rows = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", page.read_text("utf-8"), re.M))
    for kind in get_args(Entry):
        fields = {name for name, field in kind.model_fields.items() if not field.exclude}
        documented = re.findall(r"\w+", rows[kind.model_fields["kind"].default])
        assert set(documented) == fields - {"kind", "key"}
    assert replay_log("", [(n, 0, line) for n, line in enumerate(example_log(page), 1)]).hints


def example_log(page):
    return blocks(page, "jsonl")[0].splitlines()

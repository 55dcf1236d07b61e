"""Each language is one message catalogue, and its texts fit on the screen."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from kartentisch.coach import kalter_schlag, krass_kariert
from kartentisch.coach.lessons import lessons
from kartentisch.coach.principles import PRINCIPLES
from kartentisch.coach.reasons import how_often
from scripts import client
from tests.browser.test_pad import PAD
from tests.browser.test_screens import FOLDER, LAYOUT_FAULTS
from tests.support.browser import catalogue_script
from tests.support.positions import last_deal, schlag
from tests.support.server import ok

GAMES = [
    ("kalter-schlag", "kalterSchlag", kalter_schlag),
    ("krass-kariert", "krassKariert", krass_kariert),
]
# This lists the words that are broken across two lines.
BROKEN_WORDS = r"""() => [...document.querySelectorAll("th, th *")].flatMap(cell =>
    [...cell.childNodes].filter(node => node instanceof Text).flatMap(text =>
        [...text.data.matchAll(/\p{L}+/gu)].filter(word => {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            return new Set([...range.getClientRects()].map(box => box.top)).size > 1;
        }).map(word => word[0])))"""


@pytest.mark.parametrize(("game", "section", "coach"), GAMES, ids=[each[0] for each in GAMES])
def test_the_english_catalogue_gives_the_servers_labels_word_for_word(visit, game, section, coach):
    page, codes = visit().page, {"player": "left", "suit": "H", "card": "7"}
    details = {"player": "Your left neighbour", "suit": "heart", "card": "7"}
    texts = f"{catalogue_script('en')}.{section}"
    say = f"([kinds, codes]) => (said => kinds.map(kind => said[kind](codes)))({texts}.reasons)"
    labels = [each.format(**details) for each in coach.LABELS.values()]
    assert page.evaluate(say, [list(coach.LABELS), codes]) == labels
    taught = page.evaluate(f"{texts}.principles")
    assert [(key, each["name"], each["sentence"]) for key, each in taught.items()] == [
        each[:3] for each in PRINCIPLES[game]
    ]
    often = f"{catalogue_script('en')}.contrast.howOften"
    say = f"(say => [...Array(101).keys()].map(n => say(n, Math.floor((n + 5) / 10))))({often})"
    assert page.evaluate(say) == [how_often(n) for n in range(101)]


def test_the_catalogue_has_the_texts_of_every_lesson_and_house_rule(server, visit):
    page = visit().page
    catalogue = page.evaluate(f"JSON.parse(JSON.stringify({catalogue_script('en')}))")
    taught = page.evaluate(f"{catalogue_script('en/tutorial')}.byGame")
    offered = ok(server.http.get("api/info"))["games"]
    for game, section, _ in GAMES:
        texts = catalogue[section]
        corrections = {name: list(each["corrections"]) for name, each in taught[game].items()}
        assert corrections == {lesson.id: lesson.wrong for lesson in lessons(game)}
        assert texts["houseRules"].keys() == offered[game]["rules"].keys()


def test_a_third_language_is_a_catalogue_and_no_code(server, visit, tmp_path):
    copy, built = tmp_path / "client", tmp_path / "gebündelt"
    client.install_tools()
    shutil.copytree(client.CLIENT, copy, ignore=shutil.ignore_patterns("node_modules"))
    (copy / "node_modules").symlink_to(client.CLIENT / "node_modules")
    french = shutil.copytree(copy / "src/messages/de", copy / "src/messages/fr")
    for name, old, new in [
        ("index.ts", '"Deutsch", csvSeparator: ";"', '"Français", csvSeparator: "|"'),
        ("grammar.ts", 'grammar("de")', 'grammar("fr")'),
        ("pad.ts", "Als CSV speichern", "Exporter"),
        ("kalter-schlag.ts", 'J: "B"', 'J: "\u0412"'),
    ]:
        (french / name).write_text((french / name).read_text("utf-8").replace(old, new), "utf-8")
    client.npm(copy, "run", "--silent", "build", "--", str(built))
    assert (built / "icon.svg").exists()

    player = visit(locale="fr-FR", stored={"pad/kalter-schlag": PAD})
    for script in built.glob("*.js"):
        player.context.route(f"**/{script.name}*", lambda route, _, s=script: route.fulfill(path=s))
    player.sit(server.prepared(schlag(), people=1)[0])
    expect(player.page.locator(".hand .card[src*='1042;</text>']")).to_have_count(3)
    player.open(server.url).press(player.page.locator("summary"))
    player.sees(re.compile(r"\w et \w"))
    player.open(f"{server.url}#/pad/kalter-schlag")
    with player.page.expect_download() as download:
        player.press("Exporter")
    assert "1|40|0|0|0" in download.value.path().read_text("utf-8")
    player.press("Menü")
    expect(player.dialogs.locator("[lang]")).to_have_text(["Deutsch", "English", "Français"])


def test_a_refusal_without_a_message_of_its_own_is_not_shown_in_english(server, visit):
    player = visit(locale="de-DE").open(server.url)
    problem = {"code": "brand-new", "message": "an English sentence"}
    player.page.route("**/api/tables", lambda route: route.fulfill(status=422, json=problem))
    player.press("Gegen Bots spielen")
    expect(player.page.locator(".toast")).to_have_text("Das hat nicht geklappt.")
    player.allow_errors("422")


def test_no_text_is_cut_off_on_the_narrowest_phone(server, visit):
    big = {"points": [107, 13, 0, 0], "trickless": [2, 3], "calls": 2}
    names = ["Christiane", "Maximilian", "Friederike", "Konstantin", "Annemarie"]
    five = {"players": names, "first_dealer": 0, "rules": {}, "deals": [{"losers": [0]}]}
    pads = {"pad/kalter-schlag": PAD | {"deals": [big]}, "pad/krass-kariert": five}
    player = visit(locale="de-DE", stored=pads)
    player.page.set_viewport_size({"width": 320, "height": 600})
    (ada,) = server.prepared(last_deal(), people=1)
    ok(ada.post("rematch"))
    player.sit(ada)
    for number, (path, text) in enumerate(
        [
            ("pad/kalter-schlag", "+1710"),
            ("pad/krass-kariert", "Runde 2 eintragen"),
            ("learn/kalter-schlag", "1/10"),
            (f"t/{ada.id}", "Zur Revanche"),
        ]
    ):
        player.open(f"{server.url}#/{path}").sees(text)
        if FOLDER:
            player.page.screenshot(path=f"{FOLDER}/narrow-{number}.png", full_page=True)
        assert player.page.evaluate(LAYOUT_FAULTS) + player.page.evaluate(BROKEN_WORDS) == []

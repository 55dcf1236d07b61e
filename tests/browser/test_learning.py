import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from kartentisch.coach.lessons import lessons
from tests.browser.test_screens import inspect
from tests.support.positions import finished, kariert, schlag

COMPILING = 300_000  # milliseconds


def make(player, view, move):
    """That very move, through the page."""
    if view.game == "kalter-schlag":
        if move.doubles:
            player.press(player.page.locator(".toggle"))
        player.select(len(view.hand) - view.hand.index(move.card))
    elif move.action == "play":
        player.select(*range(move.position, move.position + len(move.cards)))
    else:
        if move.action == "reserve":
            player.press(f"Take reserve {move.cards[0]}")
        for _ in range(len(view.hand) + 1 - move.position):
            player.press("Further left")
    player.press(player.main)


@pytest.mark.parametrize(("game", "by"), [("krass-kariert", "touch"), ("kalter-schlag", "keys")])
def test_a_whole_tutorial(server, visit, game, by):
    player = visit("phone", by).open(server.url)
    player.press(player.page.locator(f"a[href='#/learn/{game}']"))
    for number, lesson in enumerate(lessons(game), 1):
        player.sees(lesson.ask["en"])
        view = lesson.start().view(0)
        if number == 1:
            inspect(player, f"lesson-{game}")
            wrong = next(move for move in view.legal_moves if not lesson.is_good(move))
            make(player, view, wrong)
            player.sees(lesson.answer(wrong)["en"])
        make(player, view, next(filter(lesson.is_good, view.legal_moves)))
        if lesson.until == "deal-ended":
            player.press("OK")
        player.sees(lesson.praise["en"])
        player.press("Next")
    player.sees("Now you know")
    assert player.violations() == []
    player.press("Play against bots")
    player.hand()


def test_a_guest_who_learns_is_called_to_the_table(server, visit):
    ada, ben = server.table(people=2, start=None)
    player = visit("phone", "touch").sit(ben)
    player.press(player.page.get_by_role("link", name="Learn it"))
    player.sees("1/10")
    ada.post("start")
    player.sees("The match has begun")
    inspect(player, "lesson-called")
    player.press(player.page.get_by_role("link", name="The match has begun"))
    player.sees("Ada")


def test_a_hint_names_a_gap_by_its_neighbours(server, visit):
    match = kariert("12 12 12", "1 3 5 9 9 2 7 4 11 6", reserves=["1 1", "9 9"], moves="12-12-12")
    player = visit("phone").sit(server.prepared(match, people=1, seat=1)[0])
    player.press("Hint")
    player.button("Take it").wait_for(timeout=COMPILING)
    player.sees(re.compile("Reserve: between (5 and 9|9 and 9|9 and 2)"))
    inspect(player, "hint-reserve")


@pytest.mark.parametrize(
    "position", [lambda: schlag("JD JS 9D 7H"), kariert], ids=["schlag", "kariert"]
)
def test_a_hint_and_the_memory_aid(server, visit, position):
    match = position()
    (person,) = server.prepared(match, people=1, seat=match.turn)
    player = visit(by="touch").sit(person)
    held = len(player.hand())
    player.press("Memory aid")
    inspect(player, f"memory-{match.game}")
    player.press("Close")
    player.press("Hint")
    player.button("Play it").wait_for(timeout=COMPILING)
    inspect(player, f"hint-{match.game}")
    player.confirm("Play it")
    assert person.state["view"]["deal"] > 1 or len(person.state["view"]["hand"]) < held


def test_hints_are_off_among_people_until_the_host_allows_them(server, visit):
    ada, ben = server.prepared(schlag(), people=2)
    host, guest = visit().sit(ada), visit().sit(ben)
    guest.hand()
    expect(guest.page.get_by_role("button", name=re.compile("Hint|Memory"))).to_have_count(0)
    host.press("Menu")
    host.press(host.page.get_by_label("Allow hints"))
    guest.sees("Hints are allowed")
    guest.press("Memory aid")


def test_review_a_match_and_retry_a_mistake(server, visit):
    match = schlag(start=[1990] * 4)
    while not match.is_over:
        match.play(match.legal_moves()[-1])
    player = visit(by="touch").sit(server.prepared(match, people=1, seat=1)[0])
    player.press(player.page.get_by_role("link", name="Review"))
    player.button("Try again").wait_for(timeout=COMPILING)
    player.press("Show")
    expect(player.page.locator(".replay .instead")).to_be_visible()
    player.sees(re.compile(r"^Trick [2-7]\."))
    review = player.page.url
    held = player.page.locator(".open-hands .on-turn .card").count()
    inspect(player, "review")
    player.press(player.page.get_by_label("All hands open"))
    expect(player.page.locator(".open-hands li")).to_have_count(1)
    player.press("Try again")
    expect(player.cards).to_have_count(held)
    while not player.page.locator("dialog[open]").count():
        player.page.locator(
            ".hand[aria-busy=false] ~ .actions .main, dialog[open]"
        ).first.wait_for()
        if player.main.count():
            player.move()
    player.sees("The expert with these cards")
    player.press(player.page.get_by_role("link", name="Back to the review"))
    expect(player.page).to_have_url(review)
    assert review.endswith("/1/1")


def test_an_uploaded_record_is_replayed(server, visit, tmp_path):
    (tmp_path / "match.txt").write_text(json.dumps(finished("krass-kariert", 5).record()), "utf-16")
    player = visit("phone").open(server.url)
    (tmp_path / "notes.txt").write_text("milk, eggs")
    player.page.get_by_label("Review a saved match").set_input_files(tmp_path / "notes.txt")
    player.sees("no saved match")
    assert "422" in player.errors.pop()
    player.page.get_by_label("Review a saved match").set_input_files(tmp_path / "match.txt")
    for _ in range(3):
        player.press("One move on")
    player.sees(re.compile("Player . (played|took)"))
    player.button("Play the same cards again").wait_for(timeout=COMPILING)
    inspect(player, "review-kariert")
    player.press("Play the same cards again")
    expect(player.cards).to_have_count(7)


def test_a_whole_schlag_match_on_the_pad(server, visit):
    player = visit("phone", "touch").open(f"{server.url}#/pad/kalter-schlag")
    page, names = player.page, ["=1+1", 'Ben "B", jr', "Cem", "Dörte"]
    for seat, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
    page.get_by_label("Total that loses").fill("400")
    inspect(player, "pad-setup")
    player.press("Begin")

    def enter(opening, *points, call="None"):
        player.press(opening)
        for field, value in zip(page.get_by_role("spinbutton").all(), points, strict=True):
            field.fill(str(value))
        player.press(page.get_by_role("radio", name=call, exact=True))

    enter("Enter deal 1", 44, 30, 30, 30, call="Kontra")
    player.sees("these make 134")
    page.get_by_role("spinbutton").last.fill("")
    expect(page.get_by_role("spinbutton").last).to_have_attribute("placeholder", "16")
    inspect(player, "pad-entry")
    player.press("Save")
    player.sees("= 88, rounded to 90")
    player.sees("Cem leads")
    enter("Enter deal 2", "", 70, 0, 20)
    expect(page.get_by_label("no trick")).to_be_checked()
    player.press("Save")
    player.sees("× 2 as Cem took no trick")
    page.reload()
    enter("Correct deal 1", 16, 44, 30, 30, call="Re")
    player.press("Save")
    enter("Enter deal 3", 0, 120, 0, "")
    player.press("Save")
    expect(page.locator(".sheet tbody tr").last.locator("td")).to_have_text(
        ["120", "320", "120", "120"]
    )
    player.press("Correct deal 3")
    for box in page.get_by_label("no trick").all():
        player.press(box)
    player.press("Save")
    player.sees("lost the match")
    inspect(player, "pad")
    with page.expect_download() as download:
        player.press("Export as CSV")
    head, *rows = csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [cell.removesuffix(" (this deal)") for cell in head[1:5]] == ["'=1+1", *names[1:]]
    assert [row[6] for row in rows] == ["180", "320", "440"]


def test_kariert_on_the_pad(server, visit):
    player = visit(locale="de-DE").open(f"{server.url}#/pad/krass-kariert")
    player.page.get_by_label("Chips für jeden").fill("1")
    player.press(player.page.get_by_role("radio", name="5", exact=True))
    for field in player.page.get_by_role("textbox").all()[3:]:
        field.fill("Christiane")
    player.press("Anfangen")
    for number, losers in enumerate([(1, 3), (3,)], 1):
        player.press(f"Runde {number} eintragen")
        for loser in losers:
            player.press(player.page.get_by_role("checkbox", name=f"Spieler {loser}"))
        assert player.violations() == []
        player.press(re.compile("^Speichern"))
        player.sees(["Spieler 3 beginnt", "Spieler 3 verliert die Partie"][number - 1])
    player.sees("2. Christiane")
    inspect(player, "pad-kariert")


def test_your_own_record_counts_a_match_once(server, visit):
    (ada,) = server.table("krass-kariert", 3, rules={"chips": 0}, start="random")
    lost = 0 in ada.play_until(lambda state: state["is_over"])["losers"]
    player = visit()
    for _ in range(2):
        player.sit(ada).sees("Rematch")
        player.open(server.url)
    expect(player.page.get_by_role("row", name="Random")).to_contain_text(f"{int(not lost)} of 1")
    assert player.violations() == []

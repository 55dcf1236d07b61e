"""What the screen keeps about a position goes when the position does."""

from playwright.sync_api import expect

from tests.support.positions import kariert, last_deal, schlag
from tests.support.server import ok, play_on


def test_a_hint_closes_when_the_move_is_made_in_another_tab(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    player = visit().sit(ada)
    player.page.route("**/hint", lambda route: None)
    player.press("Hint")
    player.sees("Thinking")
    ada.play("JC")
    player.sees("You took the trick")
    player.does_not_see("Thinking")


def test_a_call_shows_on_the_main_button_and_does_not_survive_taking_back(server, visit):
    player = visit(by="touch").sit(server.prepared(schlag(), people=1)[0])
    player.press("Kontra")
    player.press("jack of clubs")
    expect(player.main).to_have_text("Play jack of clubs with Kontra")
    player.confirm()
    expect(player.page.locator(".status")).to_contain_text("points. Your turn.")
    player.press("Undo")
    expect(player.button("Kontra")).to_have_attribute("aria-pressed", "false")


def test_the_final_score_opens_again_after_taking_back_the_last_card(server, visit):
    match = last_deal(moves_left=1)
    player = visit().sit(server.prepared(match, people=1, seat=match.turn)[0])
    for _ in range(2):
        player.move()
        player.press("Final score")
        expect(player.dialogs.locator(".sheet")).to_be_visible()
        player.press("Close")
        player.press("Undo")


def test_a_reload_during_the_last_trick_does_not_skip_the_result(server, visit):
    seats = server.prepared(schlag())
    play_on(seats, lambda state: sum(state["view"]["hand_sizes"]) == 3)
    player = visit().sit(seats[0])
    player.sees("Deal 1")
    player.open("about:blank")
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    player.sit(seats[0]).press("Next deal")
    player.page.reload()
    expect(player.cards).to_have_count(8)
    expect(player.dialogs).to_have_count(0)


def test_a_refused_change_does_not_stay_selected(server, visit):
    ada, *_ = server.table("krass-kariert", 5, people=4, start=None)
    player = visit(locale="de-DE").sit(ada)
    player.page.get_by_role("radio", name="3", exact=True).click()
    expect(player.page.locator(".toast")).to_have_text("Es sitzen schon 4 Leute am Tisch.")
    expect(player.page.get_by_role("radio", name="5", exact=True)).to_be_checked()
    player.allow_errors("422")
    player.sit(server.prepared(kariert(), people=1, start=None)[0])
    player.page.get_by_role("radio", name="Anders").check()
    chips = player.page.get_by_label("Chips für jeden")
    expect(player.page.locator(".people li")).to_have_count(3)
    chips.fill("7")
    chips.blur()
    player.sees("Bei vorgegebenen Karten")
    expect(chips).to_have_value("3")
    player.allow_errors("422")


def test_the_first_page_learns_of_an_end_and_a_rematch_that_it_has_missed(server, visit):
    seats = server.table(people=4, rules={"limit": 100})
    player = visit().sit(seats[0])
    player.hand()
    player.open(server.url).sees("Continue playing")
    lost = 0 in play_on(seats, lambda state: state["is_over"])["losers"]
    rematch = ok(seats[1].post("rematch"))["rematch"]
    link = player.page.locator(".matches a[href^='#/t/']")
    expect(link).to_have_attribute("href", f"#/t/{rematch}")
    player.open(f"{server.url}#/player")
    expect(link).to_have_attribute("href", f"#/t/{seats[0].id}")
    expect(player.page.get_by_role("row", name="People")).to_contain_text(f"{int(not lost)} of 1")

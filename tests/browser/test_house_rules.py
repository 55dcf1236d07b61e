"""House rules reach every screen from the server's list of them."""

from playwright.sync_api import expect

from tests.browser.test_screens import inspect
from tests.support.positions import schlag
from tests.support.server import ok, play_on


def test_the_published_game_is_the_default_and_a_quick_match_is_remembered(server, visit):
    player = visit("phone", "touch").open(server.url)
    game = player.page.get_by_role("region", name="Kalter Schlag", exact=True)
    player.press(player.page.get_by_role("link", name="Your page"))
    player.press("Your name")
    player.say_name("Ada")
    player.press(player.page.get_by_role("link", name="Kartentisch"))
    expect(game.get_by_role("radio", name="To 2000 as published")).to_be_checked()
    player.press(game.get_by_role("button", name="Play against bots"))
    expect(player.page.locator(".table-facts")).to_contain_text("Deal 1To 2000")
    expect(player.page.locator(".near bdi")).to_have_text("Ada")
    player.open(server.url).press(game.get_by_role("radio", name="4 deals"))
    player.page.reload()
    player.sees("After 4 deals at the latest")
    player.press(game.get_by_role("button", name="Play against bots"))
    player.sees("Deal 1 of 4")


def test_a_number_of_deals_from_the_first_page_to_the_result(server, visit):
    player = visit("phone", "touch").open(server.url)
    player.press("Set up Krass Kariert")
    kariert = player.dialogs
    player.press(kariert.get_by_role("radio", name="Other"))
    kariert.get_by_label("Maximum deals").fill("1")
    player.press(kariert.get_by_role("radio", name="3", exact=True))
    inspect(player, "home-options")
    player.press("OK")
    expect(player.page.get_by_role("radio", name="Other")).to_be_checked()
    player.press("Play against bots")
    expect(player.page.locator(".table-facts span").first).to_have_text("Deal 1")
    player.press("Rules")
    player.sees("After 1 deal at the latest, the fewest chips lose")
    player.press("Close")
    player.play_to_the_end()
    player.sees("The match ends after 1 deal, and the fewest chips lose")


def test_the_lobby_sets_several_house_rules(server, visit):
    ada, ben = server.table(people=2, start=None)
    host, guest = visit().sit(ada), visit().sit(ben)
    host.page.get_by_role("radio", name="Other").check()
    host.page.get_by_label("Penalties to win").fill("5")
    host.page.keyboard.press("Tab")
    guest.sees("Win with 5 penalties")
    field = host.page.locator(".number-field", has_text="Maximum deals")
    less, more = field.locator("button").all()
    less.click()  # It is off already.
    more.click(click_count=9)
    guest.sees("After 9 deals")
    less.click()
    guest.sees("After 8 deals")
    held = []
    host.page.route("**/settings", lambda route: held.append(route))
    host.page.get_by_label("Play to").fill("700")
    host.press("Start with")
    host.wait_for_routes(held)
    held[0].continue_()
    guest.sees("Deal 1 of 8")
    assert ada.state["rules"].items() >= {"limit": 700, "deals": 8, "scores_to_win": 5}.items()


def test_the_table_counts_the_deals_scored_and_explains_the_win(server, visit):
    seats = server.prepared(schlag(rules={"scores_to_win": 2, "deals": 12}))
    scored = play_on(seats, lambda state: state["view"]["deal"] == 2)["view"]["deals_scored"]
    player = visit("phone", locale="de-DE").sit(seats[0])
    counts = player.page.get_by_role("img", name="von 2 Runden angeschrieben")
    expect(counts).to_have_text([f"{count}/2" for count in scored])
    inspect(player, "deals-scored")
    player.open("about:blank")
    play_on(seats, lambda state: state["is_over"])
    player.sit(seats[0]).sees("In 2 Runden angeschrieben, ohne zu verlieren")


def test_a_house_rule_that_the_catalogue_lacks_can_still_be_set(server, visit):
    info = ok(server.http.get("api/info"))
    info["games"]["kalter-schlag"]["rules"]["jokers"] = {"default": 0, "least": 0, "most": 2}
    player = visit()
    player.page.route("**/api/info", lambda route: route.fulfill(json=info))
    player.open(server.url).press("Set up Kalter Schlag")
    player.dialogs.get_by_role("radio", name="Other").check()
    player.page.get_by_label("jokers").fill("2")
    player.press("OK")
    game = player.page.get_by_role("region", name="Kalter Schlag", exact=True)
    with player.page.expect_response("**/api/tables") as answer:
        player.press(game.get_by_role("button", name="Play against bots"))
    assert answer.value.request.post_data_json["rules"] == {"jokers": 2}
    player.sees("That did not work")
    player.allow_errors("422")


def test_a_number_out_of_range_holds_back_the_start(server, visit):
    (ada,) = server.table(people=1, start=None)
    host = visit().sit(ada)
    host.page.get_by_role("radio", name="Other").check()
    limit = host.page.get_by_label("Play to")
    limit.fill("0")
    host.press("Start with")
    host.sees("Please enter a whole number from")
    expect(limit).to_be_focused()
    limit.fill("300")
    host.press("Start with")
    host.sees("To 300")

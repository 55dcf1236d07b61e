"""Nobody loses a seat or the host's role without being told."""

from playwright.sync_api import expect

from tests.browser.test_screens import PUBLIC, inspect
from tests.support.positions import last_deal, schlag
from tests.support.server import ok, play_on


def test_the_hosts_role_is_lent_given_back_and_handed_over(serve, visit):
    server = serve(public_url=PUBLIC)
    ada, ben = server.table(people=2, start=None)
    friend = visit("phone").sit(ben)
    friend.sees("host, away")
    server.wind_on(60)
    friend.sees("You are the host now")
    maker = visit("phone").sit(ada)
    maker.sees("Invite friends")
    server.wind_on(1)
    friend.sees("Ada is the host now")
    maker.press("Ben")
    inspect(maker, "seat")
    maker.press("Make host")
    maker.press("Really hand over?")
    maker.sees("Ben is the host now")
    friend.sees("Start with 2 bots")


def test_any_player_can_admit_a_latecomer_whom_the_host_ignores(server, visit):
    ada, ben = server.prepared(schlag(), people=2)
    ada.listen().until()
    player = visit()
    player.page.clock.install()
    eve = ada.invite("Eve", "latecomers")
    player.sit(ben).sees("Waiting for Ada")
    player.does_not_see("would like a seat")
    server.wind_on(60)
    player.page.clock.fast_forward(61_000)
    player.press("In place of Fink")
    assert eve.wait(lambda state: state["latecomers"][0]["seat"] == 2)


def test_a_returning_player_is_told_that_the_seat_is_promised_and_can_keep_it(server, visit):
    ada, ben = server.prepared(schlag(), people=2)
    ada.listen().until()
    eve = ada.invite("Eve", "latecomers")
    server.wind_on(60)
    ok(ada.post("admissions", person=eve.state["person"], seat=1))
    player = visit("phone").sit(ben)
    player.sees("Your seat goes to Eve at the next deal")
    inspect(player, "seat-promised")
    player.press("Keep the seat")
    player.does_not_see("Your seat goes to Eve")
    assert ada.state["latecomers"][0]["seat"] is None


def test_a_latecomer_renames_withdraws_and_is_told_of_a_refusal(server, visit):
    ada, _ = server.prepared(schlag(), people=2)
    late = visit("phone").sit(ada.spectator())
    late.press("Ask for a seat")
    late.say_name("Ben")
    late.sees("Nobody who could let you in")
    inspect(late, "latecomer")
    host = visit().sit(ada)
    late.sees("Waiting for the host")
    host.sees("2. Ben would like a seat")
    code = ada.state["latecomers"][0]["code"]
    host.sees(f"If this is Ben on another device, that screen shows {code}")
    late.sees(f"Your code is {code}")
    late.press("Rename")
    late.say_name("\u3164")
    late.sees("visible characters")
    late.say_name("Eve")
    host.sees("Eve would like a seat")
    late.press("Withdraw")
    late.press("Ask for a seat")
    late.does_not_see("no longer have a seat")
    late.say_name("Emil")
    host.sees("Emil would like a seat")
    host.press("No")
    late.sees("Your request for a seat was declined")
    assert late.device(server).profile["notices"] == []
    assert late.device(server).profile["name"] == "Ben"  # Only the first name names the player.
    late.allow_errors("422")


def test_a_latecomer_follows_the_others_into_the_rematch(server, visit):
    seats = server.prepared(last_deal(moves_left=1))
    late = visit().sit(seats[0].invite("Eve", "latecomers"))
    late.sees("Withdraw")
    play_on(seats, lambda state: state["is_over"])
    ok(seats[0].post("rematch"))
    late.press("Final score")
    late.press("To the rematch")
    expect(late.page).not_to_have_url(f"{server.url}#/t/{seats[0].id}")
    late.sees("Withdraw")


def test_a_reader_of_a_review_is_not_away_and_past_deals_keep_their_players(server, visit):
    ada, ben, cem, _ = seats = server.prepared(schlag())
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    ok(ada.post("removals", person=cem.state["person"]))
    reader = visit("phone").sit(ben)
    reader.press("Menu")
    reader.press("Scores")
    reader.sees("Cem played up to deal")
    reader.press(reader.page.get_by_role("link", name="Review"))
    expect(reader.page.locator(".open-hands .name")).to_have_text(["You", "Ada", "Cem", "Dora"])
    assert ada.listen().until(lambda news: 1 in news["present"], "presence")

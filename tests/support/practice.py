"""A player with mistakes to practise."""

import json

from kartentisch.server.daily import cards
from kartentisch.server.storage.daily import DayRow

GAME = "kalter-schlag"


def play_a_poor_deal(player):
    """Play the first legal moves in a daily deal, whose cards are the same in each run."""
    daily, day = player.api.services.daily, player.api.services.daily.today
    player.api.run(daily.store.add_day(DayRow(day.isoformat(), "practice", cards.end_of(day))))
    return player.play_deals(1)[0]


def review_all(player):
    """Do what the server would do when it is idle."""
    server, player_id = player.api, player.profile["id"]
    while server.run(server.services.idle_reviews.review_next(player_id)):
        pass


def review_of(seat):
    """Return the review of the table's first deal."""
    lines = seat.post("reviews/stream", deal=1, seat=seat.seat).text.splitlines()
    return json.loads(lines[-1])["review"]

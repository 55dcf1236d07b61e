"""A player with mistakes to practise."""

import json

from kartentisch.server.daily import cards
from kartentisch.server.daily.queries import DayRow
from kartentisch.server.storage.schema import days

GAME = "kalter-schlag"


def play_a_poor_deal(player):
    """Play the first legal moves in a daily deal, whose cards are the same in each run."""
    day = cards.local_day(player.api.settings.clock())
    row = DayRow(day.isoformat(), "practice", cards.end_of(day))
    player.api.execute(days.insert().values(row._asdict()))
    return player.play_deals(1)[0]


def review_of(seat):
    """Return the review of the table's first deal."""
    lines = seat.post("reviews/stream", deal=1, seat=seat.seat).text.splitlines()
    return json.loads(lines[-1])["review"]

"""A match drawn as cards, for a notebook."""

from collections.abc import Sequence
from html import escape

from kartentisch.core.game import Game
from kartentisch.core.values import View

_CARD = (
    '<span style="display:inline-block;min-width:2.1em;margin:1px;padding:.7em .2em;'
    'border-radius:.3em;background:#fffdf7;color:{1};font-weight:700;text-align:center">{0}</span>'
)
_CELL = '<td style="padding:.2em .6em;background:#1c5a45;color:#fff;text-align:left">{}</td>'


def as_html(game: Game, names: Sequence[str], views: Sequence[View]) -> str:
    """Return an HTML table with a row for each seat's view."""
    shown = [game.visible_cards(view) for view in views]
    rows = [[f"<b>{game.title}</b>, deal {views[0].deal}", "standing", *shown[0]]]
    for seat, (view, groups) in enumerate(zip(views, shown, strict=True)):
        remark = " (to move)" if seat == view.turn else " (has lost)" * (seat in view.losers)
        cards = ["".join(_CARD.format(*card) for card in group) for group in groups.values()]
        rows.append([f"<bdi>{escape(names[seat])}</bdi>{remark}", str(view.standing[seat]), *cards])
    body = "".join(f"<tr>{''.join(map(_CELL.format, row))}</tr>" for row in rows)
    return f'<table style="border-collapse:collapse">{body}</table>'

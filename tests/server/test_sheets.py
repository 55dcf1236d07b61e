"""Two phones' changes to one score pad are merged line by line."""

from kartentisch.server.sheets import Sheet, merge
from tests.support.group import said
from tests.support.player import Device
from tests.support.server import ok

A, B, C = (said(who) for who in range(3))


def sheet(*deals, people=4):
    players = [*"ABCDE"][:people]
    return Sheet(game="kalter-schlag", players=players, first_dealer=0, rules={}, deals=[*deals])


def test_a_deletion_and_a_new_deal_both_count():
    assert merge(sheet(A, B), sheet(A, None), sheet(A, B, C)) == (sheet(A, None, C), [])


def test_where_people_sit_out_a_deletion_does_not_move_the_other_phones_deal():
    base, shorter, longer = (sheet(*deals, people=5) for deals in ([A, B], [A, None], [A, B, C]))
    assert merge(base, shorter, longer) == (longer, [1])
    assert merge(base, longer, shorter) == (shorter, [2])
    assert merge(base, shorter, base) == (shorter, [])


def test_the_deals_that_a_restored_backup_lacks_come_back_from_the_phone(server):
    phone, route = Device(server), f"pads/{'a' * 24}"
    backup, base, sent = (sheet(*deals).model_dump() for deals in ([A], [A, B], [A, B, C]))
    ok(phone.post(route, base=None, sheet=backup))
    assert ok(phone.post(route, base=base, version=2, sheet=sent))["pad"]["sheet"] == sent

"""What a table allows. Other modules ask `policy_of`, and do not decide that themselves."""

from typing import Literal, NamedTuple

from kartentisch.server.errors import Forbidden, Withheld
from kartentisch.server.tables.table import Credential, MatchCursor, Person, Table

Action = Literal["invite", "settings", "leave", "stand-in", "rematch", "review", "download"]


class Policy(NamedTuple):
    """What a table allows."""

    hints: bool
    undo: bool
    reuses_decks: bool  # After an undo, later deals get the same cards again, not fresh ones.
    counts_for_statistics: bool
    newcomers: bool  # People may join, or come late.
    changes: bool  # The host may change the settings.
    rematch: bool
    leaving: bool  # A person may give up their seat, or be sent away.
    stand_ins: bool
    bot_seed: int | None  # With it, a bot's move depends on nothing else but its view.


def policy_of(table: Table) -> Policy:
    """Return what the table allows. Somebody who plays alone against bots gets undo and hints."""
    alone = len(table.people) == 1
    if table.duplicate:
        # Every table must have the same conditions, and nobody may see the cards twice.
        return Policy(
            hints=False,
            undo=False,
            reuses_decks=False,
            counts_for_statistics=False,
            newcomers=False,
            changes=False,
            rematch=False,
            leaving=False,
            stand_ins=table.origin == "group",
            bot_seed=table.duplicate.seed,
        )
    if table.origin == "group":
        # The result counts for the season, and for whoever has begun the match in each seat.
        return Policy(
            hints=table.hints,
            undo=False,
            reuses_decks=False,
            counts_for_statistics=not table.had_fallback,
            newcomers=False,
            changes=not (table.group and table.group.is_drawn),
            rematch=False,
            leaving=table.match is None,
            stand_ins=True,
            bot_seed=None,
        )
    # Whoever undid a deal has seen its cards, so reuse decks only if nobody else will play.
    next_players = sum(bool(seat.person or seat.promised_to) for seat in table.seats)
    return Policy(
        hints=table.hints or alone,
        undo=alone,
        reuses_decks=next_players == 1,
        counts_for_statistics=table.origin == "free" and not table.had_fallback,
        newcomers=True,
        changes=True,
        rematch=True,
        leaving=True,
        stand_ins=True,
        bot_seed=None,
    )


def allowed_actions(table: Table, person: Person | None) -> list[Action]:
    """Return what the table allows this viewer, once the match has come to the point for it."""
    policy, is_seated = policy_of(table), table.open_seat_of(person) is not None
    # A daily deal's record is let out by the clock, of which a state knows nothing.
    is_open = not table.duplicate or table.is_released
    allowed: dict[Action, bool] = {
        "invite": policy.newcomers,
        "settings": policy.changes and person is not None and person is table.host,
        "leave": policy.leaving and person is not None,
        "stand-in": policy.stand_ins and is_seated,
        "rematch": policy.rematch and is_seated,
        "review": is_seated and (is_open or table.origin == "daily"),
        "download": is_seated and is_open,
    }
    return [action for action, holds in allowed.items() if holds]


def require(table: Table, allowed: bool) -> None:
    """Refuse what only the policy of a duplicate table or of a group's table forbids."""
    if not allowed and table.duplicate:
        raise Forbidden("duplicate-table", "that cannot be done where others play the same cards")
    if not allowed:
        raise Forbidden("group-table", "that cannot be done at a group's table")


def is_withheld(table: Table, now: float) -> bool:
    """Whether others may still play these cards, so that only the table's seats may see any."""
    if table.duplicate is None:
        return False
    until = table.duplicate.withheld_until
    return not table.is_released if until is None else now < until


def require_released(table: Table, now: float) -> None:
    """Refuse to let the table's cards go any further than its seats while they are withheld."""
    if is_withheld(table, now):
        raise Withheld


def viewer(table: Table, credential: Credential | None, now: float) -> Person | None:
    """Return the credential's person. Without one, return None if spectators are admitted."""
    if credential is not None:
        return table.authenticate(credential)
    require_released(table, now)
    return None


def undo_target(table: Table, person: Person | None) -> MatchCursor | None:
    """Return the point to which this person could go back, or None if there is none."""
    if not person or person.is_locked:
        return None
    if person.undo_targets and not table.rematch and policy_of(table).undo:
        return person.undo_targets[-1]
    return None

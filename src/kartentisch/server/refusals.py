"""Errors with an HTTP status. Any other `BadInput` is well formed but refused: 422."""

from kartentisch.core.errors import BadInput


class Refusal(BadInput):
    """A request that changes nothing."""

    status = 422


class Malformed(Refusal):
    """Not what the route reads."""

    status = 400


class WrongToken(Refusal):
    """No token, or one that this table does not know."""

    status = 401

    def __init__(self) -> None:
        super().__init__("wrong-token", "this needs the token of a seat at this table")


class Forbidden(Refusal):
    """Not for this person to do."""

    status = 403


class NotFound(Refusal):
    """No such thing."""

    status = 404


class TooSlow(Refusal):
    """The client has stalled."""

    status = 408


class WrongMoment(Refusal):
    """It may have been right before, or be right later."""

    status = 409


class TooLarge(Refusal):
    """Past a limit of size."""

    status = 413


class TooMany(Refusal):
    """Past a limit of number or rate."""

    status = 429


class Unavailable(Refusal):
    """The database failed, so nothing is confirmed."""

    status = 503

    def __init__(self) -> None:
        super().__init__("unavailable", "the server cannot store or read games just now; try again")

"""Errors with an HTTP status. Any other `BadInput` is well formed but refused, which is a 422."""

from kartentisch.core.errors import BadInput


class ApiError(BadInput):
    """A request was refused or has failed. Only after `Unavailable` may it have been stored."""

    status = 422


class Malformed(ApiError):
    """The request is not what the route reads."""

    status = 400


class WrongToken(ApiError):
    """The token is missing, or the table does not know it."""

    status = 401

    def __init__(self) -> None:
        super().__init__("wrong-token", "this needs the token of a seat at this table")


class SignedOut(ApiError):
    """The request has no device's key, or one that is unknown or has been signed out."""

    status = 401

    def __init__(self) -> None:
        super().__init__("signed-out", "this needs the key of a device that is signed in here")


class Forbidden(ApiError):
    """This person may not do that."""

    status = 403


class Withheld(Forbidden):
    """Others may still play these cards."""

    def __init__(self) -> None:
        super().__init__("withheld", "these cards stay secret while others can still play them")


class NoSuchTable(ApiError):
    """The table never existed, or has been deleted."""

    status = 404

    def __init__(self) -> None:
        super().__init__("no-such-table", "there is no such table")


class NoSuchPuzzle(ApiError):
    """The puzzle is neither shipped nor the player's own."""

    status = 404

    def __init__(self) -> None:
        super().__init__("no-such-puzzle", "there is no such puzzle")


class NoSuchGroup(ApiError):
    """The group does not exist, or the player is no member. Nobody can tell which."""

    status = 404

    def __init__(self) -> None:
        super().__init__("no-such-group", "you are not a member of such a group")


class NotFound(ApiError):
    """There is no such member, match, pad, link or question."""

    status = 404


class TooSlow(ApiError):
    """The client stalled while sending its request."""

    status = 408


class Conflict(ApiError):
    """The request does not fit the table's present state. It may fit at another time."""

    status = 409


class TooLarge(ApiError):
    """The request is past a limit of size."""

    status = 413


class TooMany(ApiError):
    """The request is past a limit of number or rate."""

    status = 429


class DamagedTable(ApiError):
    """An entry of the table's log cannot be read, or does not follow from those before it."""

    status = 500

    def __init__(self, version: int) -> None:
        message = f"this table's log is damaged at version {version}; tell the server's operator"
        super().__init__("damaged-table", message, version=version)


class AnalysisFailed(ApiError):
    """The search behind a hint or a review failed. Its cause is on standard error."""

    status = 500

    def __init__(self) -> None:
        super().__init__("analysis-failed", "the server could not analyse this; try again")


class Unavailable(ApiError):
    """The database failed, so nothing is confirmed."""

    status = 503

    def __init__(self) -> None:
        super().__init__("unavailable", "the server cannot store or read games just now; try again")

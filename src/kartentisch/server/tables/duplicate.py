"""Deals that several tables play. Their cards and their bots' moves follow from a secret."""

from kartentisch.core.game import all_rules
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.match import shuffle
from kartentisch.match.header import MatchHeader
from kartentisch.match.players import player_names
from kartentisch.match.record import write_record
from kartentisch.server.tokens import digest

RULES = {"deals": 1}


def new_secret() -> str:
    """Return a secret from the operating system, so that nobody can foresee the cards."""
    return shuffle.new_key(None).hex()


def secret_with_dealer(game_name: str, seats: int, dealer: int) -> str:
    """Return a new secret by which this seat deals first."""
    while True:
        secret = new_secret()
        if record_of(secret, game_name, seats, 1)["first_dealer"] == dealer:
            return secret


def record_of(secret: str, game_name: str, seats: int, number: int) -> Json:
    """Return that deal before its first move. The deal passes to the left, as in a match."""
    game, key = load_game(game_name), f"{secret} {game_name}".encode()
    dealer = (shuffle.first_dealer(key, seats) + number - 1) % seats
    header = MatchHeader(game.name, player_names(game, seats), dealer, all_rules(game, RULES))
    return write_record(header, [(shuffle.shuffled(game.deck, key, number), [])])


def bot_seed(secret: str, game: str, number: int) -> int:
    """Return the seed of that deal's bots."""
    return int(digest("bots", secret, game, number)[:15], 16)

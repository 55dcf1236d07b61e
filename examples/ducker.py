"""A bot for Kalter Schlag: ./play arena kalter-schlag examples.ducker:Ducker random"""


class Ducker:
    """Lose the trick with as many points as you can; else play low."""

    def __init__(self, seed):
        pass

    def choose(self, view):
        moves = [move for move in view.legal_moves if not move.doubles]
        ducks = [move for move in moves if view.best and not move.card.beats(view.best.card)]
        if ducks:
            return max(ducks, key=lambda move: move.card.points)
        return min(moves, key=lambda move: move.card.strength)

"""Bots as users write them, good and bad."""

import os
import threading


class First:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return view.legal_moves[0]


class Raises(First):
    def choose(self, view):
        raise KeyError("no idea")


class Cheats(First):
    def choose(self, view):
        return "Z9"


class Hangs(First):
    def choose(self, view):
        threading.Event().wait()


class Crashes(First):
    def choose(self, view):
        os._exit(1)


class Talks(First):
    def __init__(self, seed):
        print("ready")


class Tires:
    """It makes the first move, then the second, and then fails."""

    def __init__(self, seed):
        self.indexes = [1, 0]

    def choose(self, view):
        return view.legal_moves[self.indexes.pop()]

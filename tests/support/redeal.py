"""Making another match that one seat cannot tell from a given one."""

from itertools import count

import kartentisch as kt
from tests.oracle.kalter_schlag import suit


def redealt(match, seat, rng):
    """Return a match in which the cards that the seat cannot see lie elsewhere."""
    shuffle = {"kalter-schlag": _schlag, "krass-kariert": _kariert}[match.game]
    for _ in range(200):
        record = match.record()
        record["deals"][-1] = shuffle(match, record["deals"][-1], seat, rng)
        twin = kt.Match.from_record(record, seed=rng.getrandbits(32))
        # The new cards may leave the player on turn stuck, which all would see.
        if len(twin.record()["deals"]) == len(record["deals"]) and not twin.is_over:
            return twin
    return match.copy()


def _schlag(match, deal, seat, rng):
    hands = [hand.split() for hand in deal["hands"]]
    played = [move[:2] for move in deal["moves"].split()]
    holder = {card: at for at, hand in enumerate(hands) for card in hand}
    led = [suit(played[index - index % 4]) for index in range(len(played))]
    voids = {
        (holder[c], wanted) for c, wanted in zip(played, led, strict=True) if suit(c) != wanted
    }
    hidden = [card for card in holder if holder[card] != seat and card not in played]
    for _ in range(100 if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        if not voids & {(holder[one], suit(other)), (holder[other], suit(one))}:
            holder[one], holder[other] = holder[other], holder[one]
    return deal | {"hands": [" ".join(c for c in holder if holder[c] == at) for at in range(4)]}


def _kariert(match, deal, seat, rng):
    faces, tags = {}, count()

    def tagged(text):
        cards = {next(tags): face for face in text.split()}
        faces.update(cards)
        return list(cards)

    hands, reserves = [tagged(h) for h in deal["hands"]], [tagged(r) for r in deal["reserves"]]
    pile = tagged(deal["pile"])
    seen = {tag for pair in reserves for tag in pair} | set(hands[seat] if seat is not None else ())
    steps, undrawn = _follow(match, deal, hands, reserves, list(pile), faces)
    seen |= {t for mover, what, cards, _ in steps for t in cards if mover == seat or what[0] != "+"}
    if match.view(seat).drawn:
        seen.add(undrawn[0])

    hidden = [tag for tag in faces if tag not in seen]
    faces.update(zip(hidden, rng.sample([faces[tag] for tag in hidden], len(hidden)), strict=True))
    for at, hand in enumerate(hands):
        if at != seat:
            rng.shuffle(hand)
    moves = []
    for mover, what, cards, index in reversed(steps):
        hand = hands[mover]
        if what[0] in "R+":
            index, what = hand.index(cards[0]), what[0] + faces[cards[0]]
            del hand[index]
        else:
            index = index if mover == seat else rng.randint(0, len(hand))
            hand[index:index] = cards
        moves.insert(0, f"{what}@{index + 1}")
    *texts, pile_text = [" ".join(faces[tag] for tag in cards) for cards in (*hands, pile)]
    return deal | {"hands": texts, "pile": pile_text, "moves": " ".join(moves)}


def _follow(match, deal, hands, reserves, pile, faces):
    """Make the deal's moves on the tagged cards."""
    kinds = ("cards-played", "reserve-taken", "card-placed")
    movers = [event.seat for event in match.view(None).history if event.type in kinds]
    steps = []
    for mover, move in zip(movers, deal["moves"].split(), strict=True):
        what, position = move.split("@")
        index = int(position) - 1
        if what[0] in "R+":
            source = pile if what[0] == "+" else reserves[mover]
            cards = [source.pop([faces[tag] for tag in source].index(what[1:]))]
            hands[mover][index:index] = cards
        else:
            cards = [hands[mover].pop(index) for _ in what.split("-")]
        steps.append((mover, what, cards, index))
    return steps, pile

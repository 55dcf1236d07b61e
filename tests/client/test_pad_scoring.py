"""The score pad adds up in the browser, and must agree with the engine in every case."""

import json
import random
from collections import Counter

import pytest

from kartentisch.coach.pad import add_up
from kartentisch.core.errors import BadInput
from kartentisch.core.game import Opening, all_rules
from kartentisch.games import load_game
from scripts import client, pad_table
from tests.support import pad
from tests.support.browser import module_script
from tests.support.positions import ending_rules, random_rules

SCHLAG, KARIERT = "kalter-schlag", "krass-kariert"
MODULES = """export { score } from "SRC/features/pad/score";
export * as "kalter-schlag" from "SRC/games/kalter-schlag/pad/scoring";
export * as "krass-kariert" from "SRC/games/krass-kariert/pad/scoring";"""
RESULTS = list(pad_table.results())
# Ties and seats without a trick are rare among all results, and would hardly be drawn.
RARE = [(points, trickless) for points, trickless in RESULTS if points[2] in (0, points[3])]


@pytest.fixture(scope="module")
def in_node(tmp_path_factory):
    """Return a function that maps cases with JavaScript, in which `client` has the modules."""
    script, answer = (tmp_path_factory.mktemp("pad") / name for name in ("run.cjs", "answer.json"))

    def run(function, cases):
        results = f"JSON.stringify({json.dumps(cases)}.map({function}))"
        save = f"require('fs').writeFileSync(process.argv[2], {results})"
        script.write_text(f"const client = {module_script(MODULES)}; {save}", "utf-8")
        client.npm(client.CLIENT, "exec", "--call", f'node "{script}" "{answer}"')
        return json.loads(answer.read_text("utf-8"))

    return run


def scores(in_node, game, cases):
    """Score cases of people, seats, first dealer, house rules and entries."""
    function = f"""([people, seats, first_dealer, rules, deals]) => client.score(
        client["{game}"].scoring, {{players: Array(people).fill(""), first_dealer, deals}},
        rules, seats)"""
    return in_node(function, cases)


def schlag_entry(rng, points, trickless):
    order = rng.sample(range(4), 4)
    by_seat = [points[order.index(seat)] for seat in range(4)]
    return {"points": by_seat, "trickless": order[:trickless], "calls": rng.randrange(5)}


def as_players_say(entry):
    if "points" not in entry:
        return entry
    most = max(entry["points"])
    who = [seat for seat, points in enumerate(entry["points"]) if points == most]
    trickless = len(entry["trickless"])
    return {"who": who, "most": most, "without_trick": trickless, "calls": entry["calls"]}


def random_entry(rng, game, seats):
    if game == SCHLAG:
        entry = schlag_entry(rng, *rng.choice(rng.choice([RESULTS, RARE, RARE[:9], RARE[-1:]])))
        return entry | {"calls": rng.choice([0, 0, 1, entry["calls"]])}
    winner, *others = rng.sample(range(seats), seats)
    return {"losers": others[: rng.choice([1, rng.randrange(1, seats)])], "winner": winner}


def random_matches(game, tables):
    rng = random.Random(0)
    for people, seats in tables * 60:
        named = random_rules(game, rng)
        entries = [random_entry(rng, game, seats) for _ in range(rng.randrange(14))]
        yield [people, seats, rng.randrange(people), named, entries]


def test_the_table_of_penalties_is_the_one_that_the_engine_writes():
    assert pad_table.PATH.read_text("ascii") == pad_table.text(), "python -m scripts.pad_table"


def test_every_kind_of_schlag_deal_costs_the_same_in_both_forms(in_node):
    rng = random.Random(0)
    # A penalty depends only on the most points, the tie for them, the tricks and the calls.
    kinds = {(each[3], each.count(each[3]), trickless): each for each, trickless in RESULTS}
    entries = [
        schlag_entry(rng, points, trickless) | {"calls": calls}
        for (*_, trickless), points in kinds.items()
        for calls in range(5)
    ]
    positions = (pad_table.GAME.start(pad_table.OPENING) for _ in entries)
    expected = [
        list(position.score_entry(entry, strict=False).penalties)
        for position, entry in zip(positions, entries, strict=True)
    ]
    function = f"entry => client['{SCHLAG}'].scoring.penalties(entry, 4)"
    assert in_node(function, entries) == expected
    assert in_node(function, [*map(as_players_say, entries)]) == expected


def test_the_quick_form_offers_only_points_that_can_be_the_most(in_node):
    cases = {
        (1, 0): [*range(31, 119), 120],
        (1, 1): [*range(41, 119), 120],
        (1, 2): [*range(61, 119), 120],
        (1, 3): [120],
        (2, 0): [*range(31, 61)],
        (2, 2): [60],
        (3, 1): [40],
        (4, 0): [30],
        (2, 3): [],
        (3, 2): [],
        (4, 1): [],
    }
    function = f"pair => client['{SCHLAG}'].possiblePoints(...pair)"
    assert in_node(function, list(cases)) == list(cases.values())


@pytest.mark.parametrize("game", [SCHLAG, KARIERT])
def test_whole_matches_end_as_the_engine_ends_them(in_node, game):
    cases = list(random_matches(game, [(seats, seats) for seats in load_game(game).seats] * 3))
    said = [[*terms, [*map(as_players_say, entries)]] for *terms, entries in cases]
    endings = Counter()
    for case, got in zip(cases, scores(in_node, game, said), strict=True):
        _, seats, dealer, rules, entries = case
        engine = pad.score(load_game(game), rules, seats, dealer, entries, strict=False)
        ending = engine.ended_by and {"rule": engine.ended_by, "losers": list(engine.losers)}
        assert tuple(got["opening"]) == engine.initial_standing
        assert [(tuple(deal["penalties"]), tuple(deal["standing"])) for deal in got["deals"]] == [
            (deal.penalties, deal.standing) for deal in engine.deals
        ]
        assert (got.get("ending"), got["next"]["leader"]) == (ending, engine.leader)
        endings[engine.ended_by] += 1
    # A new ending fails here until the pad knows it.
    assert endings.keys() == {None, *ending_rules(game)}


@pytest.mark.parametrize(("name", "seats"), [(SCHLAG, 4), (KARIERT, 5)])
def test_with_more_people_the_engine_agrees_on_each_deal_of_those_who_play(in_node, name, seats):
    game = load_game(name)
    cases = list(random_matches(name, [(people, seats) for people in range(seats + 1, 9)]))
    for case, got in zip(cases, scores(in_node, name, cases), strict=True):
        people, _, dealer, named, entries = case
        rules, ended_by = all_rules(game, named), None
        standing, counts = [game.initial_standing(rules, seats)[0]] * people, [0] * people
        leader = dealer + 1
        for number, (entry, deal) in enumerate(zip(entries, got["deals"], strict=False), 1):
            assert not ended_by
            out = [(dealer + number - 1 + step) % people for step in range(people - seats)]
            playing = [person for person in range(people) if person not in out]
            before, scored = (tuple(each[p] for p in playing) for each in (standing, counts))
            position = game.start(Opening(number, 0, before, game.deck, rules, scored))
            position.score_entry(entry, strict=False)
            for seat, person in enumerate(playing):
                standing[person] = position.standing[seat]
                counts[person] += position.penalties[seat] > 0
            assert (deal["out"], deal["standing"]) == (out, standing)
            ended_by = position.ended_by
            leader = playing[position.next_leader] if name == KARIERT else dealer + number + 1
        assert got.get("ending", {}).get("rule") == ended_by
        assert ended_by or len(got["deals"]) == len(entries)
        in_turn = [(leader + step) % people for step in range(people)]
        assert got["next"]["leader"] == next(p for p in in_turn if p in got["next"]["playing"])


@pytest.mark.parametrize("name", [SCHLAG, KARIERT])
def test_the_server_adds_up_a_group_s_pad_as_the_browser_does(in_node, name):
    game = load_game(name)
    tables = [(people, min(people, game.seats[-1])) for people in range(game.seats[0], 9)]
    cases = [
        [people, seats, 0, rules, [as_players_say(each) for each in entries if _is_real(each)]]
        for people, seats, _, rules, entries in random_matches(name, tables)
    ]
    for (people, _, _, rules, entries), got in zip(
        cases, scores(in_node, name, cases), strict=True
    ):
        totals = add_up(game, rules, people, entries)
        assert (totals.deals, list(totals.standing)) == (len(got["deals"]), got["standing"])
        assert list(totals.losers) == got.get("ending", {}).get("losers", [])


def test_the_engine_takes_just_those_quick_entries_that_the_form_offers(in_node):
    kinds = [(tied, trickless) for tied in range(1, 5) for trickless in range(4)]
    offered = in_node(f"pair => client['{SCHLAG}'].possiblePoints(...pair)", kinds)
    for (tied, trickless), points in zip(kinds, offered, strict=True):
        entry = {"who": list(range(tied)), "without_trick": trickless}
        assert [most for most in range(122) if _is_taken(entry | {"most": most})] == points


def _is_real(entry):
    return 1 not in entry.get("points", ())


def _is_taken(entry):
    try:
        return bool(add_up(load_game(SCHLAG), {}, 4, [entry]))
    except BadInput:
        return False


def said(who, most=50):
    return {"who": who, "most": most, "without_trick": 0, "calls": 0}


@pytest.mark.parametrize(
    ("game", "rules", "entries", "losers"),
    [
        # Person 1 pays in the first deal, and sits out the last.
        (SCHLAG, {"deals": 2}, [said([0], 90), said([0])], [1]),
        (KARIERT, {"deals": 2}, [{"losers": [0]}, {"losers": [0]}], [0, 1]),
        # Person 0 sits out, and is one of "all the others".
        (SCHLAG, {"scores_to_win": 1}, [said([0, 1])], [0, 3, 4]),
        (SCHLAG, {"scores_to_win": 1}, [said([0, 1, 2, 3], 30)], [1, 2, 3, 4]),
        (SCHLAG, {"limit": 100}, [said([3], 100)], [4]),
        (KARIERT, {"chips": 0}, [{"losers": [4]}], [5]),
    ],
)
def test_those_who_sit_out_the_last_deal_share_in_the_result(in_node, game, rules, entries, losers):
    seats = max(load_game(game).seats)
    case = [seats + 1, seats, 0, dict(all_rules(load_game(game), rules)), entries]
    assert scores(in_node, game, [case])[0]["ending"]["losers"] == losers
    assert list(add_up(load_game(game), rules, seats + 1, entries).losers) == losers

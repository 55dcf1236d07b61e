"""The terminal table, through a pseudo-terminal and through pipes."""

import json
import os
import re
import shlex
import signal

import pexpect
import pytest

import kartentisch as kt
from kartentisch.coach.hints import hint
from tests.support.positions import SHORT, every_game, kariert, schlag
from tests.support.program import COMMAND, complaint, quick_complaint, run

needs_pty = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal: run it under WSL")
STYLE = re.compile(r"\x1b\[[0-9;]*m")


@pytest.fixture
def terminal():
    children = []

    def start(*arguments, **environment):
        usual = {name: value for name, value in os.environ.items() if "COLO" not in name}
        usual |= {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        command = [*COMMAND[1:], *map(str, arguments)]
        options = {"dimensions": (24, 80), "encoding": "utf-8", "timeout": 300}
        # A test run in the background would hand down that Ctrl-C is ignored.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        child = pexpect.spawn(COMMAND[0], command, env=usual | environment, **options)
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def saved(match, tmp_path):
    match.save(tmp_path / "match.json")
    return tmp_path / "match.json"


def answer_from(screen):
    """What a newcomer would type, going by the last lines alone."""
    for advice in (
        r"position (\d+),? [^\n]*\? $",
        r"the X: (\d+)[^\n]*$",
        r"lie, (1) to[^\n]*$",
        r"several moves: (\S+?),? ",
        r"its position \((\d)\)",
        r"have, from (1) to",
        r"Type the cards: ([^|\r]+)",
        r"Take a reserve: (\w+)",
    ):
        if found := re.search(advice, screen):
            return found[1]
    raise AssertionError(screen)


@needs_pty
@every_game
def test_a_whole_match_can_be_played_from_the_prompt_alone(game, terminal, tmp_path):
    ((rule, value),) = SHORT[game].items()
    path = tmp_path / "match.json"
    child = terminal("play", game, "--seed", 1, "--rule", f"{rule}={value}", "--save", path)
    shown = ""
    while child.expect(["lost the match", r"You> ", r"(position|the X)[^\n]*\? "]):
        shown += child.before
        child.sendline(answer_from(STYLE.sub("", child.before + child.after)))
    child.expect(pexpect.EOF)
    assert child.wait() == 0
    assert kt.Match.load(path).is_over
    assert re.search(r"\x1b\[1;3\dm", shown)
    assert max(len(line) for line in STYLE.sub("", shown).splitlines()) <= 80


@needs_pty
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL, "end of input"])
def test_no_way_of_leaving_loses_a_move(ending, terminal, data_folder):
    child = terminal("play", "kalter-schlag", "--seed", 3)
    child.expect("You> ")
    child.sendline("9h!")
    child.expect("You> ")
    child.sendeof() if ending == "end of input" else child.kill(ending)
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    assert ending == signal.SIGKILL or "play --resume" in child.before
    (path,) = (data_folder / "matches").iterdir()
    before = kt.Match.load(path).record()
    assert "9H!" in before["deals"][0]["moves"]
    assert "and called Kontra" in run("play", "--resume").stdout
    assert kt.Match.load(path).record() == before


@needs_pty
def test_people_who_share_a_terminal_do_not_see_each_others_hand(terminal, tmp_path):
    child = terminal("play", "--resume", saved(schlag(), tmp_path), "--humans", 2, NO_COLOR="1")
    child.expect("Only Ada may look")
    assert "hand" not in child.before
    child.sendline()
    child.expect("Ada> ")
    assert "10♣" in child.before
    assert not re.search(r"\x1b\[(\d;)?[39]\dm", child.before)
    child.sendline("7s")
    child.expect("Only Ben may look")
    after_wipe = STYLE.sub("", child.before.split("\x1b[3J")[1])
    assert after_wipe.split() == ["Deal", "1.", "Dora", "dealt.", "Ada", "played", "7♠"]


@every_game
@pytest.mark.parametrize("setting", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "ascii"}])
def test_a_pipe_without_unicode_gets_plain_ascii(game, setting):
    result = run("play", game, "--seed", 3, typed="help\nrules\nmoves\nundo\nquit\n", **setting)
    assert result.returncode == 0
    assert result.stdout.isascii()
    assert "\x1b" not in result.stdout
    for words in ("take back the last move", "House rule", "no move of yours", "is saved"):
        assert words in result.stdout


def test_undo_goes_back_past_the_bots_moves(tmp_path):
    path = saved(schlag(), tmp_path)
    result = run("play", "--resume", path, "--save", path, typed="ah\njc\nundo\n")
    assert "You do not hold the ace of hearts." in result.stdout
    assert "Ben played J♠" in result.stdout
    assert kt.Match.load(path).record()["deals"][0]["moves"] == ""


def test_after_two_undos_the_next_person_sees_the_new_moves(tmp_path):
    turns = (
        "7s",
        "qs",
        "undo\nyes",
        "undo\nyes",
        "as",
        "qs",
    )  # Cem undoes Ben's move, and Ben Ada's.
    typed = "".join(f"\n{each}\n" for each in turns)
    shown = run("play", "--resume", saved(schlag(), tmp_path), "--humans", 3, typed=typed).stdout
    assert "Ada played A♠" in shown.rsplit("Ben> ", 1)[1]


def moves_in(path):
    return kt.Match.load(path).record()["deals"][0]["moves"]


@pytest.mark.parametrize(("answer", "moves"), [("no", "7S"), ("", "7S"), ("Yes", "")])
def test_another_persons_move_is_taken_back_only_if_they_agree(tmp_path, answer, moves):
    path, typed = saved(schlag(), tmp_path), f"\n7s\n\nundo\n{answer}\n\n"
    shown = run("play", "--resume", path, "--save", path, "--humans", 2, typed=typed).stdout
    assert moves_in(path) == moves
    covered = shown.split("Ada, do you take your last move back?")[1].split("may look now")[0]
    assert "hand" not in covered


@needs_pty
def test_the_person_who_is_asked_about_an_undo_does_not_see_the_askers_hand(terminal, tmp_path):
    child = terminal("play", "--resume", saved(schlag(), tmp_path), "--humans", 2)
    child.send("\n7s\n\nundo\n")
    child.expect("Ben> ")
    child.expect("Ada, do you take")
    assert "\x1b[3J" in child.before


@pytest.mark.parametrize("humans", [0, 1])
def test_resuming_never_writes_into_the_users_file(tmp_path, data_folder, humans):
    path = saved(kt.Match.from_record(schlag().record() | {"rules": {"deals": 1}}), tmp_path)
    before = path.read_bytes()
    assert run("play", "--resume", path, "--humans", humans, typed="jc\n").returncode == 0
    assert path.read_bytes() == before
    assert [moves_in(each)[:2] for each in data_folder.glob("matches/*")] == ["JC"] * humans


def test_watching_bots_finish_a_saved_match_leaves_it_to_be_played(data_folder):
    run("play", "kalter-schlag", "--rule", "deals=1")
    (path,) = data_folder.glob("matches/*")
    before = path.read_bytes()
    assert "lost the match" in run("play", "--resume", "--humans", 0).stdout
    assert path.read_bytes() == before


@needs_pty
def test_two_terminals_on_one_match_lose_neithers_moves(terminal, tmp_path, data_folder):
    run("play", "--resume", saved(schlag(), tmp_path))
    forgotten = terminal("play", "--resume")
    forgotten.expect("Ada> ")
    run("play", "--resume", typed="jc\n")
    forgotten.send("7s\nquit\n")
    forgotten.expect(pexpect.EOF)
    assert sorted(moves_in(each)[:2] for each in data_folder.glob("matches/*")) == ["7S", "JC"]


@pytest.mark.parametrize("bot", ["tests.support.own_bots:First", "casual,effort=64"])
def test_resuming_asks_for_a_bot_that_the_record_cannot_name(tmp_path, bot):
    path = tmp_path / "my match.json"
    shown = run("play", "kalter-schlag", "--bots", bot, "--time-limit", 5, "--save", path).stdout
    assert "Amsel, Fink and Meise; say which with --bots" in quick_complaint(
        "play", "--resume", path
    )
    _, *again = shlex.split(shown.splitlines()[-1])
    assert again[3:] == [f"--save={path}", f"--bots={bot}", "--time-limit=5"]
    assert run(*again).stdout.splitlines()[-1] == shown.splitlines()[-1]


def test_resuming_with_save_leaves_the_record_alone(tmp_path):
    path, other = saved(schlag(), tmp_path), tmp_path / "other.json"
    before = path.read_bytes()
    run("play", "--resume", path, "--save", other, typed="jc\n")
    assert path.read_bytes() == before
    assert kt.Match.load(other).record()["deals"][0]["moves"].startswith("JC")


def test_resuming_with_a_number_of_people_keeps_the_other_seats_levels(tmp_path):
    bots = [None, "random", "random", "random"]
    path = saved(kt.Match.from_record(schlag().record() | {"bots": bots}), tmp_path)
    run("play", "--resume", path, "--save", path, "--humans", 2, typed="")
    assert kt.Match.load(path).record()["bots"] == [None, None, "random", "random"]


def test_what_fits_several_moves_gets_a_question(tmp_path):
    match = kariert("X 9 3 9 X", "5 5 7 1 3 1 3 1 3 1", reserves=["2 2", "4 4"])
    path = saved(match, tmp_path)
    typed = "\nx\n1\n4\n\nr4\n2\n"
    result = run("play", "--resume", path, "--save", path, "--humans", 3, typed=typed)
    assert "The X at position 1 or 5?" in result.stdout
    assert "Which number is the X" in result.stdout
    assert "At which position should the 4 lie, 1 to 11?" in result.stdout
    assert kt.Match.load(path).record()["deals"][0]["moves"] == "X4@1 R4@2"


def test_a_new_match_never_replaces_a_saved_one(tmp_path, data_folder):
    path = saved(schlag("JC"), tmp_path)
    assert "exists" in complaint("play", "dealt", "--save", path)
    run("play", "dealt")
    run("play", "dealt")
    assert len(list((data_folder / "matches").iterdir())) == 2


def test_your_own_bot_plays_but_is_not_named_in_the_record(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Last:\n"
        "    def __init__(self, seed): pass\n"
        "    def choose(self, view): return view.legal_moves[-1]\n"
        "class Cheat(Last):\n"
        "    def choose(self, view): return 'ZZ'\n"
    )
    play = ("play", "kalter-schlag", "--seed", 3, "--bots")
    result = run(*play, "mine:Last", "--save", "m.json", cwd=tmp_path)
    assert "called Bock" in result.stdout
    assert "--bots=mine:Last" in result.stdout
    assert json.loads((tmp_path / "m.json").read_text())["bots"] == [None, *["custom"] * 3]
    failure = complaint(*play, "mine:Cheat", cwd=tmp_path)
    assert re.search(r"the bot Amsel failed in deal 1, move \d, seat 1: IllegalMove", failure)


def test_without_a_display_plain_kartentisch_asks_which_game(terminal):
    child = terminal(DISPLAY="", WAYLAND_DISPLAY="", BROWSER="", SSH_CONNECTION="yes")
    child.expect_exact("--lan")
    for typed, shown in (("chess", "Type 1 or 2"), ("2", "Kalter Schlag: You")):
        child.expect_exact("Which game?")
        child.sendline(typed)
        child.expect_exact(shown)


def test_a_hint_and_the_memory_aid(tmp_path):
    path = saved(schlag("JD JS 9D 7H"), tmp_path)
    alone = run("play", "--resume", path, typed="hint\nseen\nreview\n").stdout
    assert re.search(r"Try \S+: \d+% to get the penalty", alone)
    assert "You can review a deal once it is over" in alone
    assert "Cem has no jacks" in alone
    shared = ("play", "--resume", path, "--humans", 2)
    assert "unless you start with --hints" in run(*shared, typed="\nhint\n").stdout
    assert "Try " in run(*shared, "--hints", typed="\nhint\n").stdout


def test_the_memory_aid_says_that_its_cards_are_not_played_yet(tmp_path):
    shown = run("play", "--resume", saved(schlag("JD JS 9D 7H"), tmp_path), typed="seen\n").stdout
    assert "Not played yet" in shown
    assert re.search(r"hearts +8♥ 9♥ Q♥ K♥ 10♥ A♥", shown)
    assert " out" not in shown


def test_every_command_spells_cards_as_the_table_does(tmp_path):
    match = schlag()
    while match.view(None).deal == 1:
        match.play(max(match.legal_moves(), key=lambda move: move.card.strength))
    reviewed = run("play", "--resume", saved(match, tmp_path), typed="review\nshow\n").stdout
    assert re.search(
        r"your rating would be \d+ \(likely between.*After \S+ +After ", reviewed, re.S
    )
    asked = run("play", "--resume", saved(schlag(), tmp_path), typed="hint\nseen\nmoves\n").stdout
    assert re.search(r"Better was \w+[♣♠♥♦]", reviewed)
    assert re.search(r"Try \w+[♣♠♥♦]", asked)
    assert re.findall(r"\b[789TJQKA][CSHD]\b", reviewed + asked) == []


def test_a_hint_says_when_two_moves_are_too_close_to_tell(tmp_path):
    match = kt.Match("kalter-schlag", rules={"limit": 100}, seed=3)
    for move in ("QS!", "7S!", "TC!", "TS"):
        match.play(move)
    shown = run(
        "play", "--resume", saved(match, tmp_path), "--humans=4", "--hints", typed="\nhint\n"
    )
    options = hint(match.view(match.turn)).options
    assert shown.stdout.count("too close to tell") == sum(each.too_close for each in options) > 0


@needs_pty
def test_compiling_shows_a_running_clock_that_is_gone_at_the_prompt(terminal, tmp_path):
    child = terminal("play", "kalter-schlag", KARTENTISCH_CACHE=str(tmp_path / "cold"))
    child.expect("Kalter Schlag: You")
    assert re.search(r"Compiling.*0:00:0\d", child.before)
    child.expect("You> ")
    assert "Compiling" not in child.before


def test_the_table_shows_the_house_rules_and_which_one_ended_the_match():
    play = ("play", "kalter-schlag", "--seed", 1, "--rule", "deals=2", "--rule", "scores_to_win=5")
    prompt, watched = run(*play).stdout, run(*play, "--humans", 0).stdout
    for words in ("Whoever scores in 5 of the deals", "Deal 1 of 2.", "scored (5 wins)"):
        assert words in prompt
    assert "ends with deal 2" in watched.split("lost the match")[1]

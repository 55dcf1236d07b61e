import ast
import os
import shutil
import subprocess
import sys
import time
from itertools import cycle

import pytest

from kartentisch.jit.native.cache import COMPILED_PACKAGES
from tests.support.program import COMMAND, ROOT, run

WATCH = ("play", "kalter-schlag", "--humans", "0", "--rule", "limit=100", "--seed", "1")


def test_the_rules_give_the_same_match_as_plain_python():
    for game, rule in [("kalter-schlag", "limit=300"), ("krass-kariert", "chips=1")]:
        watch = ("play", game, "--humans", "0", "--rule", rule, "--seed", "1", "--bots", "casual")
        plain = run(*watch, NUMBA_DISABLE_JIT="1")
        assert "lost the match" in plain.stdout, plain.stderr
        assert plain.stdout == run(*watch).stdout


def test_it_runs_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "lost the match" in run(*WATCH, KARTENTISCH_CACHE=str(tmp_path / "file" / "x")).stdout


def test_help_does_not_import_numba():
    command = [sys.executable, "-X", "importtime", "-m", "kartentisch", "play", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "typer" in result.stderr
    assert "numba" not in result.stderr


def empty(data):
    return b""


def truncated(data):
    return data[: len(data) // 2]


def garbled(data):
    """The file keeps its size, and still unpickles, but its machine code is wrong."""
    start = data.index(b"\x7fELF") if b"\x7fELF" in data else len(data) // 2
    return data[:start] + bytes(64) + data[start + 64 :]


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    """A cache that one run has filled, and that run's result."""
    cache = tmp_path_factory.mktemp("cache")
    return cache, run(*WATCH, KARTENTISCH_CACHE=str(cache))


def test_the_first_start_says_that_it_compiles_and_the_second_does_not(first_start):
    cache, first = first_start
    second = run(*WATCH, KARTENTISCH_CACHE=str(cache))
    assert first.stderr.count("Compiling") == 1
    assert (second.stderr, second.stdout) == ("", first.stdout)


def test_a_damaged_cache_costs_one_compilation(first_start, tmp_path):
    cache, first = shutil.copytree(first_start[0], tmp_path / "cache"), first_start[1]
    damages = zip(sorted(cache.rglob("*.nbc")), cycle([empty, truncated, garbled]))
    damaged = {path: damage(path.read_bytes()) for path, damage in damages}
    assert len(damaged) >= 3
    for path, data in damaged.items():
        path.write_bytes(data)
    healing, healed = (run(*WATCH, KARTENTISCH_CACHE=str(cache)) for _ in range(2))
    assert (healing.stderr, healing.stdout) == (first.stderr, first.stdout)
    assert (healed.stderr, healed.stdout) == ("", first.stdout)
    assert [path for path, data in damaged.items() if path.read_bytes() == data] == []


def test_code_that_is_unused_for_a_month_is_removed_and_nothing_else(first_start, tmp_path):
    cache = shutil.copytree(first_start[0], tmp_path / "cache")
    (own,) = cache.iterdir()
    old, recent, mixed, foreign, empty, link = (cache / (digit * 16) for digit in "012345")
    named, elsewhere = cache / "my-copy", tmp_path / "elsewhere"
    for folder in (old, recent, mixed, named, elsewhere):
        shutil.copytree(own, folder)
    for folder in (foreign, empty):
        folder.mkdir()
    for folder in (mixed, foreign):
        (folder / "notes.nbc").write_text("mine")
    link.symlink_to(elsewhere)
    (old / f"step-{'a' * 16}.{'b' * 16}.tmp").touch()  # A killed process has left its draft.
    for folder in cache.iterdir():
        then = time.time() - (29 if folder == recent else 31) * 24 * 60 * 60
        os.utime(folder, (then, then))
    before = {folder: sorted(os.listdir(folder)) for folder in cache.iterdir() if folder != old}
    assert run(*WATCH, KARTENTISCH_CACHE=str(cache)).stderr == ""
    after = {folder: sorted(os.listdir(folder)) for folder in cache.iterdir()}
    assert after == before | {mixed: ["notes.nbc"]}
    assert own.stat().st_mtime > recent.stat().st_mtime  # So no other version removes it.


def test_a_running_program_outlives_its_folder(first_start, tmp_path):
    cache = shutil.copytree(first_start[0], tmp_path / "cache")
    program = (
        "import shutil, sys, kartentisch as kt\n"
        "match = kt.Match('kalter-schlag', seed=1)\n"
        "shutil.rmtree(sys.argv[1])\n"
        "match.play(match.legal_moves()[0])\n"
        "kt.Match('krass-kariert', 3)\n"
    )
    environment = os.environ | {"KARTENTISCH_CACHE": str(cache)}
    subprocess.run([sys.executable, "-c", program, cache], env=environment, check=True)
    assert list(cache.rglob("*.nbc"))


def test_a_full_disk_costs_only_time_and_is_left_no_fuller(tmp_path):
    resource = pytest.importorskip("resource", reason="needs Unix: run it under WSL")
    result = subprocess.run(
        [*COMMAND, *WATCH],
        env=os.environ | {"KARTENTISCH_CACHE": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        capture_output=True,
        text=True,
    )
    assert "lost the match" in result.stdout, result.stderr
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_kernels_use_only_names_from_packages_that_the_cache_key_covers():
    """Otherwise an edit to a constant would leave stale machine code in the cache."""
    checked = 0
    for path in (ROOT / "src/kartentisch").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        uncovered = {
            alias.asname or alias.name
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.module.startswith("kartentisch.")
            for alias in node.names
            if node.module.split(".")[1] not in COMPILED_PACKAGES
        }
        for node in tree.body:
            marks = {ast.unparse(mark) for mark in getattr(node, "decorator_list", ())}
            if marks & {"kernel", "typed_entry_point", "template"}:
                nodes = (each for line in node.body for each in ast.walk(line))
                used = {each.id for each in nodes if isinstance(each, ast.Name)}
                assert path.relative_to(ROOT).parts[2] in COMPILED_PACKAGES
                assert not used & uncovered, f"{path}: {node.name}"
                checked += 1
    assert checked > 100

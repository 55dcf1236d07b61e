import ast
import subprocess
import sys

from tests.support.program import ROOT, run

WATCH = ("play", "kalter-schlag", "--humans", "0", "--rule", "limit=100", "--seed", "1")


def test_the_first_start_says_that_it_compiles_and_the_second_does_not(tmp_path):
    first, second = (run(*WATCH, KARTENTISCH_CACHE=str(tmp_path)) for _ in range(2))
    assert first.stderr.count("Compiling") == 1
    assert (second.stderr, second.stdout) == ("", first.stdout)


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


def test_kernels_use_only_names_from_files_that_the_cache_key_covers():
    """Otherwise an edit to a constant would leave stale machine code in the cache."""
    sources = {
        ".".join(path.relative_to(ROOT / "src").with_suffix("").parts): path.read_text("utf-8")
        for path in (ROOT / "src").rglob("*.py")
    }
    covered = {n for n, text in sources.items() if "from kartentisch.core.kernel import" in text}
    checked = 0
    for name in covered:
        tree = ast.parse(sources[name])
        uncovered = {
            alias.asname or alias.name
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.module.startswith("kartentisch")
            for alias in node.names
            if not {node.module, f"{node.module}.{alias.name}"} & covered
        }
        for node in tree.body:
            marks = {ast.unparse(mark) for mark in getattr(node, "decorator_list", ())}
            if any(mark in ("kernel", "direct", "template") for mark in marks):
                used = {
                    n.id for line in node.body for n in ast.walk(line) if isinstance(n, ast.Name)
                }
                assert not used & uncovered, f"{name}.{node.name}"
                checked += 1
    assert checked > 30

"""The files of Python and of the libraries, and their licences.

Pyodide comes from npm, and the two libraries with machine code from PyPI. All others are plain
Python, so the site gets the very files that this installation's server runs.
"""

import re
import sys
import sysconfig
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import kartentisch
from kartentisch.core.errors import BadInput
from kartentisch.site.build.tools import cached, npm, python, run

Files = dict[str, bytes]  # Each has its path from the folder that Python imports from.

PYODIDE = "314.0.8"
_WHEEL_TAGS = "--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"
_NUMPY = "2.6.0"
# Pyodide's own packages lack the text of its licence, and this tool by its makers has it.
_WITH_PYODIDES_LICENCE = "micropip", "0.7.2"
_FOR_TABLES = "alembic", "beautifulsoup4", "fastapi", "pygments", "sqlalchemy"
# These patterns match the paths that no worker imports.
_UNUSED = re.compile(
    r"""(_pyrepl|unittest|xml|xmlrpc|wsgiref|multiprocessing)/
    | (pdb|bdb|pydoc|doctest|pstats|profile|trace|modulefinder|pickletools|optparse)\.py
    | (imaplib|mailbox|smtplib|ftplib|poplib|plistlib|tarfile|wave|webbrowser|_pyio|_pydatetime)\.py
    | http/(server|cookiejar) | urllib/request | anyio/_backends/_trio | pyodide/console
    | encodings/(?!__init__|aliases|ascii|utf|latin_1|idna|punycode|charmap|cp437|cp1252|\w*escape)
    | numpy/(f2py|fft|ma|polynomial|_pyinstaller|random/_examples)/ | numpy/.*_tests\.
    | numpy/(conftest|_core/_simd|linalg/lapack_lite) | (.*/)?(tests|testing)/
    | sqlalchemy/(orm|ext/asyncio|dialects/(mssql|mysql|oracle))/ | alembic/templates/
    | pydantic/(v1/|mypy) | pygments/(formatters|styles)/
    | pygments/lexers/(?!__init__|_mapping|data)
    | kartentisch/(cli|terminal|rl|arena|jit/native|site/build|server/static)/""",
    re.VERBOSE,
)
_PYODIDES_PARTS = """Pyodide is under the Mozilla Public License 2.0, which follows.
Its source is at https://github.com/pyodide/pyodide, which also leads to all that is linked into it:
CPython; Emscripten, musl, libffi, Expat and HACL* (MIT); libc++ (Apache 2.0); bzip2, Zstandard and
mpdecimal (BSD); zlib (zlib); and xz and SQLite (public domain)."""


def pyodide_folder() -> Path:
    """Return the folder of npm's package."""

    def download(folder: Path) -> None:
        command = npm("pack", f"pyodide@{PYODIDE}", "--pack-destination", folder)
        run("download Pyodide", command)
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    (folder / Path(member.name).name).write_bytes(content.read())

    return cached("pyodide", PYODIDE, download)


def _wheel(name: str, version: str) -> Files:
    def download(folder: Path) -> None:
        options = "--no-deps", "--only-binary=:all:", *_WHEEL_TAGS, "--dest", folder
        run(f"download {name}", python("pip", "download", *options, f"{name}=={version}"))

    return _unzipped(next(cached(name, version, download).glob("*.whl")))


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _installed(name: str) -> Files:
    """Leave out the machine code, which these libraries have only for speed."""
    if not (listed := metadata.files(name)):
        raise BadInput("build-failed", f"the files of {name} are unknown; install it with pip")
    files = (each for each in listed if each.parts[0] != "..")
    wanted = (each for each in files if each.suffix not in (".so", ".pyd", ".pyc"))
    return {each.as_posix(): each.read_binary() for each in wanted}


def _with_requirements(names: Iterable[str]) -> set[str]:
    """Return these libraries and all that they need, which differs between their versions."""
    found = set()
    for name in names:
        wanted = map(Requirement, metadata.requires(name) or ())
        needed = (r.name for r in wanted if not r.marker or r.marker.evaluate({"extra": ""}))
        found |= {canonicalize_name(name), *_with_requirements(needed)}
    return found


def _for_tables() -> list[str]:
    return sorted(_with_requirements(_FOR_TABLES) - {"pydantic-core", "typing-extensions"})


def _used(files: Files) -> Files:
    kinds = ".py", ".so", ".json", ".jsonl"
    return {
        name: content
        for name, content in files.items()
        if name.endswith(kinds) and ".dist-info/" not in name and not _UNUSED.match(name)
    }


def _pydantic_core() -> Files:
    return _wheel("pydantic-core", metadata.version("pydantic-core"))


def common_libraries() -> Files:
    """Return what both workers need."""
    files = _unzipped(pyodide_folder() / "python_stdlib.zip") | _wheel("numpy", _NUMPY)
    return _used(files | _pydantic_core() | _installed("typing-extensions"))


def server_libraries() -> Files:
    """Return what only the worker with the tables needs."""
    return _used({path: file for name in _for_tables() for path, file in _installed(name).items()})


def own_package() -> Files:
    """Return Kartentisch's own code and data, without the weights."""
    root = Path(kartentisch.__file__).parent
    paths = filter(Path.is_file, root.rglob("*"))
    return _used({path.relative_to(root.parent).as_posix(): path.read_bytes() for path in paths})


def licences() -> Iterator[str]:
    """Yield the name and the licence of each thing that the workers load."""
    folders = sysconfig.get_path("stdlib"), sys.base_prefix  # Windows has it in the second.
    if not (found := [path for each in folders for path in Path(each).glob("LICENSE.txt")]):
        raise BadInput("build-failed", "this Python lacks its LICENSE.txt, which the site needs")
    yield f"Pyodide\n\n{_PYODIDES_PARTS}\n\n{_licence_in(_wheel(*_WITH_PYODIDES_LICENCE))}"
    yield f"CPython\n\n{found[0].read_text('utf-8')}"
    yield f"numpy\n\n{_licence_in(_wheel('numpy', _NUMPY))}"
    yield f"pydantic-core\n\n{_licence_in(_pydantic_core())}"
    for name in ("kartentisch", "typing-extensions", *_for_tables()):
        yield f"{name}\n\n{_licence_in(_installed(name))}"


def _licence_in(files: Files) -> str:
    is_licence = re.compile(r"[^/]*\.dist-info/(licenses/|LICENSE)").match
    return "\n".join(content.decode() for name, content in files.items() if is_licence(name))

"""Puts the site together, and writes it into its folder."""

import html
import json
import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.core.values import Json
from kartentisch.games import GAMES
from kartentisch.search.weights import shipped_path
from kartentisch.server.api.info import describe
from kartentisch.server.http.static_files import page_build
from kartentisch.site.build import kernels, sources
from kartentisch.site.build.packs import pack
from kartentisch.site.build.sources import Files
from kartentisch.site.build.tools import require_tools
from kartentisch.site.settings import SETTINGS

PAGE = SETTINGS.static_folder / "site"
_PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
_NOT_STORED = "index.html", "service-worker.js", "preview.jpg", "build.txt"
_CONTENTS = "kartentisch-files.json"  # It lists the files that a build has written.


def build_site(folder: Path, say: Callable[[str], None]) -> None:
    """Write the site into a folder that is new, or empty, or holds an earlier site."""
    require_tools()
    earlier = _earlier_files(folder)
    files = site_files(say)
    files[_CONTENTS] = json.dumps([*files, _CONTENTS]).encode()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as drafts:
        for name, content in files.items():
            Path(drafts, name).parent.mkdir(exist_ok=True)
            Path(drafts, name).write_bytes(content)
        # The files that name all others come last, since the folder may be served meanwhile.
        for name in sorted(files, key=_NOT_STORED.__contains__):
            (folder / name).parent.mkdir(exist_ok=True)
            Path(drafts, name).replace(folder / name)
    for path in earlier - {folder / name for name in files}:
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()


def _earlier_files(folder: Path) -> set[Path]:
    """Return an earlier site's files. Others may lie beside them, and stay."""
    if folder.is_file():
        raise BadInput("bad-value", f"{quoted(str(folder))} is a file; the site needs a folder")
    if (folder / _CONTENTS).is_file():
        listed = {folder / name for name in json.loads((folder / _CONTENTS).read_bytes())}
        return listed & {*folder.glob("*"), *folder.glob("pyodide-*/*")}
    if any(folder.glob("[!.]*")):
        raise BadInput("bad-value", f"{quoted(str(folder))} holds other files; name a new folder")
    return set()


def site_files(say: Callable[[str], None]) -> Files:
    """Return all of the site."""
    build = page_build(PAGE)
    files = {path.name: path.read_bytes() for path in PAGE.iterdir()}
    say("[1/3] Downloading and compiling Python and its libraries")
    home = sources.pyodide_folder()
    pyodide = f"pyodide-{sources.PYODIDE}/"
    # Some hosts give .mjs a type that a browser refuses to run.
    files |= {pyodide + n.replace(".mjs", ".js"): (home / n).read_bytes() for n in _PYODIDE_FILES}
    packs = {
        "python": pack("python", sources.common_libraries()),
        "server": pack("server", sources.server_libraries()),
    }
    say("[2/3] Compiling the rules and the bots to WebAssembly")
    own = sources.own_package() | kernels.libraries()
    say("[3/3] Putting the site together")
    packs["own"] = pack("own", own | {"kartentisch/server/static/build.txt": build.encode()})
    for game, path in ((game, shipped_path(game)) for game in GAMES):
        packs[game] = pack(game, {f"kartentisch/search/shipped/{path.name}": path.read_bytes()})
    names = {name: f"{name}-{_digest(content)[:16]}.pack" for name, content in packs.items()}
    files |= {names[name]: content for name, content in packs.items()}
    files["licences.txt"] += "".join(f"\n\n\n{each}" for each in sources.licences()).encode()
    lock = json.loads((home / "pyodide-lock.json").read_bytes())
    contents = {
        "info": describe(SETTINGS, build).model_dump(),
        "pyodide": {"folder": pyodide, "info": lock["info"]},
        "packs": {
            "tables": [*names.values()],
            "search": [file for name, file in names.items() if name != "server"],
        },
    }
    return with_manifest(files, contents)


def with_manifest(files: Files, contents: Json) -> Files:
    """Tell the page and the service worker which files make up this version of the site."""
    stored = [
        {"name": name, "size": len(content), "digest": _digest(content)}
        for name, content in sorted(files.items())
        if name not in _NOT_STORED
    ]
    version = _digest(json.dumps([stored, contents]).encode() + files["index.html"])[:16]
    manifest = json.dumps(contents | {"version": version, "files": stored})
    return files | {
        "index.html": files["index.html"].replace(b"{manifest}", html.escape(manifest).encode()),
        "service-worker.js": f"const MANIFEST = {manifest};\n".encode()
        + files["service-worker.js"],
    }


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()

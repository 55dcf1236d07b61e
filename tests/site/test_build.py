"""`kartentisch site` and the workflow that publishes its folder."""

import gzip
import shutil
import subprocess
from importlib import metadata

import pytest

from kartentisch.core.errors import BadInput
from kartentisch.site.build import tools
from kartentisch.site.build.folder import build_site
from tests.support.program import ROOT, quick_complaint
from tests.support.site import manifest_of


def test_the_whole_download_stays_under_20_megabytes(site_folder):
    files = [
        (site_folder / each["name"]).read_bytes() for each in manifest_of(site_folder)["files"]
    ]
    assert 10e6 < sum(len(gzip.compress(content, 1)) for content in files) < 20e6


def test_every_library_in_a_pack_has_its_licence(site_folder):
    text = (site_folder / "licences.txt").read_text("utf-8")
    indexes = b"".join(
        gzip.decompress(pack.read_bytes()).partition(b"]]")[0]
        for pack in site_folder.glob("*.pack")
    )
    found = {
        names[0].lower().replace("_", "-")
        for module, names in metadata.packages_distributions().items()
        if f'["{module}/'.encode() in indexes
    }
    assert {"numpy", "sqlalchemy", "fastapi", "pydantic-core"} < found
    for name in (*found, "Pyodide", "CPython", "preact"):
        assert len(text.partition(f"\n{name}\n\n")[2].partition("\n\n\n")[0]) > 200, name
    assert "Mozilla Public License Version 2.0" in text


def test_building_again_replaces_the_site_and_keeps_other_files(site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "mein Ordner ä")
    listed = folder / "kartentisch-files.json"
    (folder / "pyodide-1").mkdir()
    for path in (folder / "CNAME", folder / "pyodide-1/old.js", tmp_path / "outside"):
        path.write_text("x")
    listed.write_text(listed.read_text().replace("[", '["pyodide-1/old.js", "../outside", ', 1))
    build_site(folder, print)
    names = [{path.relative_to(each) for path in each.rglob("*")} for each in (folder, site_folder)]
    assert [str(name) for name in names[0] ^ names[1]] == ["CNAME"]
    assert (tmp_path / "outside").exists()
    assert manifest_of(folder) == manifest_of(site_folder)


def test_a_folder_with_other_things_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in quick_complaint("site", str(tmp_path))
    assert "is a file" in quick_complaint("site", str(tmp_path / "index.html"))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_missing_tool_and_a_failed_download_are_named(monkeypatch, tmp_path):
    monkeypatch.setenv("KARTENTISCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with pytest.raises(BadInput, match="cannot download Pyodide"):
        build_site(tmp_path / "site", print)
    monkeypatch.setattr(tools, "find_spec", lambda name: name != "ziglang")
    with pytest.raises(BadInput, match=r"kartentisch\[site\]"):
        build_site(tmp_path / "site", print)
    assert not (tmp_path / "site").exists()


def test_the_workflow_passes_actionlint():
    if not (actionlint := shutil.which("actionlint")):
        pytest.skip("needs actionlint: micromamba install -c conda-forge actionlint")
    subprocess.run([actionlint, ROOT / ".github/workflows/site.yml"], check=True)

"""Lets a benchmark run the server of release 0.1 beside today's."""

import os
import shutil

from benchmarks.baseline import ROOT, source_of

RELEASE = "67f09c4"
STATIC = "kartentisch/server/static"


def environment():
    """Return the variables under which `kartentisch` is that release. It gets today's page."""
    source = source_of(RELEASE)
    shutil.copytree(ROOT / "src" / STATIC, source / STATIC, dirs_exist_ok=True)
    return os.environ | {"PYTHONPATH": str(source)}

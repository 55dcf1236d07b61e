"""The command `kartentisch site`, which writes the app that needs no server."""

from pathlib import Path
from typing import Annotated

import typer


def site(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where it goes.")]) -> None:
    """Write a static site that installs on a phone, and plays with no server and no network."""
    from kartentisch.site.build.folder import build_site

    build_site(folder, lambda step: print(step, flush=True))
    print(f"The site is in {folder}. Put that folder on any host that has HTTPS.")

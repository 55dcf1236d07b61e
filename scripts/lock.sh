#!/bin/sh
# Pin what ./play and ./check install. Needs uv; add --upgrade for newer versions.
set -e
cd "$(dirname "$0")/.."
pin="uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate"
$pin pyproject.toml --extra dask --extra postgresql --group check -o requirements/check.txt "$@"
$pin pyproject.toml --constraint requirements/check.txt -o requirements/play.txt "$@"
$pin pyproject.toml --extra dask --extra postgresql --constraint requirements/check.txt -o requirements/extras.txt "$@"

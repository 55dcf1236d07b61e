#!/bin/sh
# Pin what ./play, ./check and .ci/run install. Needs uv; add --upgrade for newer versions.
set -e
cd "$(dirname "$0")/.."
pin="uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate"
$pin pyproject.toml --extra dask --extra postgresql --extra site --group check -o requirements/check.txt "$@"
$pin pyproject.toml --constraint requirements/check.txt -o requirements/play.txt "$@"
$pin pyproject.toml --extra dask --extra postgresql --constraint requirements/check.txt -o requirements/extras.txt "$@"
$pin pyproject.toml --extra site --constraint requirements/check.txt -o requirements/site.txt "$@"
# The oldest versions that pyproject.toml allows are found afresh, since uv keeps existing pins.
rm -f requirements/oldest.txt
$pin pyproject.toml --resolution lowest-direct -o requirements/oldest.txt

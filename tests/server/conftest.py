import pytest

from kartentisch.server.storage.urls import sqlite_in


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The server's tests run on both."""
    if request.param == "sqlite":
        return sqlite_in(tmp_path / "data")
    return request.getfixturevalue("postgres").new_database()

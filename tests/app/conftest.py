import pytest


@pytest.fixture
def hall(tmp_path, monkeypatch):
    from tests.app.installed import Hall

    return Hall(tmp_path, monkeypatch)

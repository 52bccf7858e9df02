import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def no_user_files(tmp_path_factory):
    """Keep the developer's own printer settings and saved games out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNPKIT_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))
        patch.setenv("PNPKIT_DATA_DIR", str(tmp_path_factory.mktemp("games")))
        yield

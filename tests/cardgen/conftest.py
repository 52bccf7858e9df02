import shutil

import pytest

from tests.cardgen.readback import POND, cardgen


@pytest.fixture
def pond(tmp_path):
    """A copy of the fourth game, to edit."""
    return shutil.copytree(POND, tmp_path / "pond")


@pytest.fixture
def starter(tmp_path):
    assert cardgen("new", tmp_path / "picnic").code == 0
    return tmp_path / "picnic"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"

import pytest


@pytest.fixture(autouse=True)
def dialogs_do_not_pause(no_pauses):
    pass

import gc
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# Other people's data, which is not part of this repository. See docs/testing.md.
OUTSIDE_DATA = Path(__file__).parents[2] / "shared" / "data"


def pytest_collection_finish():
    """As the bot does once it has started. Otherwise every full collection walks all that was imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def real_hands():
    if not (OUTSIDE_DATA / "hands").is_dir():
        pytest.skip(f"no real hands in {OUTSIDE_DATA}")
    return OUTSIDE_DATA / "hands"

from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# Other people's data, which is not part of this repository. See docs/testing.md.
OUTSIDE_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture
def real_hands():
    if not (OUTSIDE_DATA / "hands").is_dir():
        pytest.skip(f"no real hands in {OUTSIDE_DATA}")
    return OUTSIDE_DATA / "hands"

from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from blackjack.site import source
from blackjack.site.build import build
from blackjack.site.runtime import install
from tests.helpers import ROOT

STANDARD_DEFAULTS = (ROOT / "tests/standard_defaults.py").read_bytes()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The long tests start first, so that the short ones can fill the gaps."""
    items.sort(key=lambda item: "browser" not in getattr(item, "fixturenames", ()))


@pytest.fixture(scope="session")
def runtime():
    return install(print)


@pytest.fixture(scope="session")
def site(runtime):
    """The build that `blackjack build` writes, with the standard defaults."""
    sources = source.package_files() | {"blackjack/defaults.py": STANDARD_DEFAULTS}
    with mock.patch.object(source, "package_files", return_value=sources):
        files = build(print)
    assert "service-worker.js" in files, "the build fell back to the CDN"
    return files

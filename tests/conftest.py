import os
from pathlib import Path

import pytest

os.environ.setdefault("OMP_NUM_THREADS", "1")  # tests run tiny models, where more threads only contend
for switch in ("DO_NOT_TRACK", "DVC_NO_ANALYTICS", "HF_HUB_DISABLE_TELEMETRY", "ORT_DISABLE_TELEMETRY"):
    os.environ[switch] = "1"


@pytest.fixture(scope="session")
def bundles():
    """A Chinese and an English bundle of the `smoke` profile, in `zh/` and `en/`. Copy one before changing it."""
    return Path(__file__).parent / "fixtures" / "bundle_v1"


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the developer's registry or feedback."""
    monkeypatch.setenv("MWP_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.delenv("MWP_DATABASE_URL", raising=False)

"""compose.yaml is read here, not run."""

from pathlib import Path

import yaml

COMPOSE = Path(__file__).parents[3] / "compose.yaml"


def test_prefect_needs_a_password_and_nothing_is_published_beyond_loopback():
    services = yaml.safe_load(COMPOSE.read_text())["services"]
    server, deployments, prefect = (services[name]["environment"] for name in ("server", "deployments", "prefect"))
    login = prefect["PREFECT_SERVER_API_AUTH_STRING"]
    assert "${PREFECT_PASSWORD:?" in login  # Compose refuses to start where it is unset or empty
    assert server["PREFECT_API_AUTH_STRING"] == deployments["PREFECT_API_AUTH_STRING"] == login
    assert prefect["PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS"].startswith("http://127.0.0.1:")
    assert server["MWP_ALLOWED_HOSTS"].endswith(":-localhost}")
    assert all(port.startswith("127.0.0.1:") for service in services.values() for port in service.get("ports", ()))

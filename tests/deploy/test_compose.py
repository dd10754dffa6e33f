"""compose.yaml, as Compose itself reads it."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.site import ROOT


@pytest.fixture(scope="module")
def services():
    path = f"{ROOT}/.tools/docker-compose/bin:{os.environ['PATH']}"
    alone = shutil.which("docker-compose", path=path)
    compose = [alone] if alone else ["docker", "compose"]
    command = [*compose, "--file", ROOT / "deploy/compose.yaml", "config", "--format", "json"]
    required = {"PATH": path, "PUZZLES_SECRET_KEY": "key", "POSTGRES_PASSWORD": "password"}
    return json.loads(subprocess.check_output(command, env=required))["services"]


def test_plain_http_stays_on_loopback_and_memory_is_limited(services):
    ports = [port for service in services.values() for port in service.get("ports", [])]
    assert [port.get("host_ip") for port in ports] == ["127.0.0.1"]
    assert all("mem_limit" in service for service in services.values())


def test_nginx_needs_no_running_replica_to_know_its_address(services):
    named = set(re.findall(r"server ([\w-]+):8000", (ROOT / "deploy/nginx.conf").read_text()))
    known = dict(re.split("[=:]", host) for host in services["nginx"]["extra_hosts"])
    assert known == {name: services[name]["networks"]["pages"]["ipv4_address"] for name in named}
    assert "depends_on" not in services["nginx"]


def test_nginx_sees_the_files_that_the_replicas_keep(services):
    for name in ("nginx", "replica-1", "replica-2"):
        mounts = {volume["target"]: volume["source"] for volume in services[name]["volumes"]}
        assert mounts["/data"] == "data"

"""A copy of the project in which real commands run, as a user would run them."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
from builders import ROOT

QUICK = "model.pretrained=false,training.crop_px=64,training.int8=false"
_FILES = (
    "pyproject.toml",
    "dvc.yaml",
    ".gitignore",
    ".telemetry",
    ".dvc/config",
    ".dvc/.gitignore",
)


class Project:
    def __init__(self, folder):
        self.folder = folder
        # Without what fissura itself or CI set, so that a test sees what a user gets.
        hidden = ("TELEMETRY", "MLFLOW_", "KEDRO_", "NNCF_", "PYTEST_", "ROBOFLOW_")
        self.env = {
            k: v for k, v in os.environ.items() if k != "CI" and not any(h in k for h in hidden)
        }
        self.env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{self.env['PATH']}"

    @classmethod
    def create(cls, folder):
        shutil.copytree(ROOT / "conf/base", folder / "conf/base")
        for name in ("src/.gitkeep", "conf/local/.gitkeep", ".dvc/config"):
            (folder / name).parent.mkdir(parents=True)
            (folder / name).touch()
        for name in (*_FILES, "conf/logging.yml"):
            shutil.copy(ROOT / name, folder / name)
        project = cls(folder)
        project.run("git", "init", "-q")
        project.commit()
        return project

    def commit(self):
        self.run("git", "add", "-A")
        self.run(
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.org",
            "commit",
            "-qm",
            "Test",
        )

    def start(self, *command, **options):
        return subprocess.Popen(
            list(map(str, command)), cwd=self.folder, env=self.env, text=True, **options
        )

    def run(self, *command, status=0):
        process = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        out, err = process.communicate(timeout=600)
        assert process.returncode == status, out + err
        return subprocess.CompletedProcess(command, status, out, err)

    def kedro(self, params, *options, status=0):
        return self.run(
            "kedro", "run", "--params", QUICK, "--params", params, *options, status=status
        )

    def json(self, name):
        return json.loads((self.folder / name).read_bytes())

    @property
    def mlflow(self):
        from mlflow import MlflowClient

        return MlflowClient(*[f"sqlite:///{self.folder / 'mlflow.db'}"] * 2)

    @contextmanager
    def serving(self, *command, ready="/"):
        """Starts a server on a free loopback port and yields its address."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        server, address = self.start(*command, "--port", port), f"http://127.0.0.1:{port}"
        try:
            for _ in range(240):
                assert server.poll() is None
                try:
                    httpx.get(address + ready, trust_env=False).raise_for_status()
                    break
                except httpx.HTTPError:
                    time.sleep(0.5)
            yield address
        finally:
            if server.poll() is None:
                for child in psutil.Process(server.pid).children(recursive=True):
                    child.kill()
                server.kill()
            server.wait()


def only_message(result):
    """The one plain message that a failed command ends with."""
    errors = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    assert "Traceback" not in result.stderr + result.stdout
    assert errors == result.stderr.splitlines()[-1:]
    return errors[0]

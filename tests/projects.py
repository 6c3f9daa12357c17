"""A new project in which real commands run, as a user would run them."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path

import httpx
import numpy as np
import psutil

from fissura.commands.init import init

QUICK = "model.pretrained=false,training.crop_px=64,training.int8=false"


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
        with redirect_stdout(None):
            init(folder)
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

    def run(self, *command, status=0, **options):
        process = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        out, err = process.communicate(timeout=600)
        assert process.returncode in np.atleast_1d(status), out + err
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
    def serving(self, *command, ready="/", port=None):
        """Starts a server on a loopback port and yields its address."""
        address = f"http://127.0.0.1:{(port := port or free_port())}"

        def answers():
            with suppress(httpx.HTTPError):
                return httpx.get(address + ready, trust_env=False).is_success

        with running(self.start(*command, "--port", port)) as server:
            wait_for(answers, server)
            yield address


def free_port():
    """Below the range that connections draw from. kedro-viz also refuses most of that."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port := 20_000 + secrets.randbelow(12_000)))
            return port


def wait_for(condition, process):
    end = time.monotonic() + 300
    while not condition():
        assert process.poll() is None and time.monotonic() < end
        time.sleep(0.1)


@contextmanager
def running(process):
    """Afterwards it is killed, with all that it started."""
    try:
        yield process
    finally:
        children = (
            psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
        )
        for one in (process, *children):
            with suppress(psutil.Error):
                one.kill()
        process.wait()


def only_message(result):
    """The one plain message that a failed command ends with."""
    errors = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    assert "Traceback" not in result.stderr + result.stdout
    assert errors == result.stderr.splitlines()[-1:]
    return errors[0]

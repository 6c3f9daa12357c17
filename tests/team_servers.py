"""PostgreSQL, SeaweedFS and Ray on loopback, started for a test."""

import json
import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import boto3
import psutil
from projects import free_port, running, wait_for

ACCESS_KEY, SECRET_KEY = "team", "s3cretStoreKey"
HAS_SERVERS = all(map(shutil.which, ("initdb", "postgres", "weed")))


@contextmanager
def postgres():
    """Yields its URI. It refuses to run as root."""
    options, port = {"user": "nobody"} if os.geteuid() == 0 else {}, free_port()
    with TemporaryDirectory(dir="/tmp") as folder:
        if options:
            shutil.chown(folder, "nobody")
        options |= {"cwd": folder, "stdout": subprocess.DEVNULL}
        subprocess.run(
            ["initdb", "-D", "db", "-U", "mlflow", "-A", "trust", "-N"], check=True, **options
        )
        command = "postgres", "-D", "db", "-h", "127.0.0.1", "-p", str(port), "-k", folder, "-F"
        with running(subprocess.Popen(command, **options)) as server:
            ready = ["pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port)]
            wait_for(lambda: not subprocess.run(ready).returncode, server)
            yield f"postgresql+psycopg2://mlflow@127.0.0.1:{port}/postgres"


@contextmanager
def s3(folder):
    """Yields a client for its bucket `team`, and the variables that lead to it."""
    login = {"accessKey": ACCESS_KEY, "secretKey": SECRET_KEY}
    identity = {
        "name": "team",
        "credentials": [login],
        "actions": ["Admin", "Read", "Write", "List"],
    }
    folder.mkdir()
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    ports = {
        f"-{part}.port{kind}": free_port()
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    }
    command = ["weed", "server", "-s3", "-ip=127.0.0.1", "-dir=.", "-s3.config=s3.json"]
    command += ["-s3.port.iceberg=0", "-master.volumeSizeLimitMB=256", "-volume.max=20"]
    command += ["-master.telemetry=false", *(f"{flag}={port}" for flag, port in ports.items())]
    address = f"http://127.0.0.1:{ports['-s3.port']}"
    client = boto3.session.Session(ACCESS_KEY, SECRET_KEY).client(
        "s3", "us-east-1", endpoint_url=address
    )

    def takes_files():
        with suppress(Exception):
            client.create_bucket(Bucket="team")
        with suppress(Exception):
            return client.put_object(Bucket="team", Key="ready", Body=bytes(5000))

    with running(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)) as server:
        wait_for(takes_files, server)
        yield (
            client,
            {
                "AWS_ENDPOINT_URL": address,
                "AWS_ACCESS_KEY_ID": ACCESS_KEY,
                "AWS_SECRET_ACCESS_KEY": SECRET_KEY,
                "AWS_DEFAULT_REGION": "us-east-1",
                "AWS_EC2_METADATA_DISABLED": "true",
            },
        )


RAY_SETTINGS = {
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(32),
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",  # a head reports even that reports are off
}


@contextmanager
def ray_cluster(project):
    """Two nodes of one core. Yields the address, and a function that lists the busy workers."""
    project.env |= RAY_SETTINGS
    address = f"127.0.0.2:{free_port()}"  # it would swap 127.0.0.1 for the outward address
    with TemporaryDirectory(
        dir="/tmp", ignore_cleanup_errors=True
    ) as home:  # sockets need short paths
        # Without this file a head asks the metadata services of three clouds where it runs.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        common = [
            "ray",
            "start",
            "--block",
            "--num-cpus=1",
            "--num-gpus=0",
            "--node-ip-address=127.0.0.2",
        ]
        common += [f"--object-store-memory={100 * 2**20}", "--dashboard-agent-listen-port=0"]
        common += ["--min-worker-port=0", "--max-worker-port=0"]
        lead = ["--head", f"--port={address.partition(':')[2]}", "--include-dashboard=false"]
        lead += [f"--temp-dir={home}"]

        @contextmanager
        def node(*options):
            log = Path(home, f"{len(options)}.log")
            env = project.env | {"HOME": home, "PYTHONUNBUFFERED": "1"}
            with (
                log.open("w") as out,
                running(subprocess.Popen([*common, *options], env=env, stdout=out)) as process,
            ):
                wait_for(lambda: "runtime started" in log.read_text(), process)
                yield psutil.Process(process.pid)

        with node(*lead) as head, node(f"--address={address}") as other:

            def busy():
                found = []
                for child in head.children(recursive=True) + other.children(recursive=True):
                    with suppress(psutil.Error):
                        found += [child] * ("_on_worker" in "".join(child.cmdline()[:1]))
                return found

            yield address, busy

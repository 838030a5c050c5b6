"""A throwaway NATS server on loopback, without JetStream."""

import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from bot.cluster.local.programs import find_nats
from tests.support.processes import free_port

NATS_PASSWORD = "n4ts/s3cret@tests"
_ENCODED = "n4ts%2Fs3cret%40tests"
_LOGIN = f'authorization {{ user: ddz, password: "{NATS_PASSWORD}" }}'


class NatsServer:
    def __init__(self, config=_LOGIN):
        pytest.importorskip("nats", reason="Workers are not tested: nats-py is not installed")
        self._program = find_nats()
        if self._program is None:
            pytest.skip("Workers are not tested: there is no nats-server")
        self.port = free_port()
        self.url = f"nats://ddz:{_ENCODED}@127.0.0.1:{self.port}"
        self.process = None
        self._folder = tempfile.TemporaryDirectory(prefix="ddz-nats-")
        self._config = Path(self._folder.name, "nats.conf")
        self._config.write_text(f"listen: 127.0.0.1:{self.port}\n{config}\n")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self._folder.cleanup()

    def start(self):
        log = Path(self._folder.name, "log")
        self.process = subprocess.Popen([self._program, "-c", self._config, "-l", log])
        while True:
            assert self.process.poll() is None, log.exists() and log.read_text()
            try:
                socket.create_connection(("127.0.0.1", self.port), 1).close()
                return
            except OSError:
                time.sleep(0.02)

    def stop(self):
        """kill -9."""
        if self.process:
            self.process.kill()
            self.process.wait()
        self.process = None

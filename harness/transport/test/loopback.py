"""An sshd of one's own on the loopback interface, and a wire to it that can be slow or break."""
import os
import queue
import shlex
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

LOOPBACK = "127.0.0.1"
USER = "tester"
NOBODY = 65534


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def make_keys(folder: Path) -> str:
    """Writes `host` and `user` with their public halves. Returns a value for PLUMBLINE_SSH that
    trusts only those, and reads nothing of the real user's."""
    for name in "host", "user":
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name],
                       check=True)
    (folder / "known").write_text("board " + (folder / "host.pub").read_text())
    return shlex.join([
        "ssh", "-F", "/dev/null", "-i", str(folder / "user"), "-oIdentitiesOnly=yes",
        "-oIdentityAgent=none", "-oBatchMode=yes", "-oHostKeyAlias=board",
        "-oKexAlgorithms=curve25519-sha256", f"-oUserKnownHostsFile={folder / 'known'}",
        "-oGlobalKnownHostsFile=/dev/null"])


@dataclass(frozen=True)
class Server:
    port: int
    ssh: str
    home: Path  # Its user may write here.

    def address(self, port: int = 0) -> str:
        return f"ssh://{USER}@{LOOPBACK}:{port or self.port}"


@contextmanager
def sshd(build: Path) -> Iterator[Server]:
    """It is never root, and knows one user of its own."""
    uid, gid = (NOBODY, NOBODY) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        server = Server(free_port(), make_keys(folder), folder / "home")
        server.home.mkdir()
        shutil.copy(build / "sshd/usr/sbin/sshd", folder)
        (folder / "passwd").write_text(f"{USER}:*:{uid}:{gid}::{server.home}:/bin/sh\n")
        (folder / "group").write_text(f"{USER}:*:{gid}:\n")
        (folder / "config").write_text(
            f"ListenAddress {LOOPBACK}:{server.port}\nHostKey {folder}/host\nPidFile none\n"
            f"AuthorizedKeysFile {folder}/user.pub\nStrictModes no\nPasswordAuthentication no\n"
            f"KbdInteractiveAuthentication no\nSetEnv TMPDIR={server.home}\nLogLevel ERROR\n")
        for path in folder, folder / "host", server.home:
            os.chown(path, uid, gid)
        process = subprocess.Popen(
            [folder / "sshd", "-D", "-e", "-f", folder / "config"], user=uid, group=gid,
            extra_groups=[] if os.geteuid() == 0 else None, stderr=subprocess.DEVNULL,
            env={"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_PASSWD": f"{folder}/passwd",
                 "NSS_WRAPPER_GROUP": f"{folder}/group"})
        try:
            while not listens(server.port):
                if process.poll() is not None:
                    raise RuntimeError(f"sshd exited with status {process.returncode}")
                time.sleep(0.02)
            yield server
        finally:
            process.terminate()
            process.wait()


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


class Wire:
    """Passes connections on to a port. The first `faults` of them break once the server has sent
    `good_bytes`: they are cut, or with `silently` only carry nothing more. It takes no more than
    `connections`."""

    def __init__(self, port: int, *, round_trip: float = 0, faults: int = 0, good_bytes: int = 0,
                 silently: bool = False, connections: int = 1000) -> None:
        self.delay, self.good_bytes, self.silently = round_trip / 2, good_bytes, silently
        self.sent = self.received = self.accepted = 0
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port = int(self.listener.getsockname()[1])
        self.sockets = [self.listener]
        threading.Thread(target=self.accept, args=(port, faults, connections), daemon=True).start()

    def __enter__(self) -> "Wire":
        return self

    def __exit__(self, *_: object) -> None:
        hang_up(*self.sockets)
        for each in self.sockets:
            each.close()

    def accept(self, port: int, faults: int, connections: int) -> None:
        with suppress(OSError):
            while self.accepted < connections:
                client = self.listener.accept()[0]
                server = socket.create_connection((LOOPBACK, port))
                self.accepted += 1
                self.sockets += [client, server]
                limit = self.good_bytes if self.accepted <= faults else None
                for way in (client, server, False, None), (server, client, True, limit):
                    way[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self.carry, args=way, daemon=True).start()
        hang_up(self.listener)

    def carry(self, source: socket.socket, sink: socket.socket, returning: bool,
              limit: int | None) -> None:
        line: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()
        threading.Thread(target=deliver, args=(line, source, sink), daemon=True).start()
        carried = 0
        with suppress(OSError):
            while data := source.recv(1 << 18):
                carried += len(data)
                if returning:
                    self.received += len(data)
                else:
                    self.sent += len(data)
                if limit is None or carried <= limit:
                    line.put((time.monotonic() + self.delay, data))
                elif not self.silently:
                    break
        line.put((0, b""))


def deliver(line: "queue.SimpleQueue[tuple[float, bytes]]", source: socket.socket,
            sink: socket.socket) -> None:
    with suppress(OSError):
        for due, data in iter(line.get, (0, b"")):
            time.sleep(max(due - time.monotonic(), 0))
            sink.sendall(data)
    hang_up(source, sink)


def hang_up(*sockets: socket.socket) -> None:
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)

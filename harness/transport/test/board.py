"""Boots the AArch64 machine that `make check-board` has unpacked, with ssh on a loopback port."""
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from loopback import LOOPBACK, USER, Server, free_port, make_keys

MODULES = "virtio_mmio failover net_failover virtio_net".split()
READY = "The board is up."
BOOT_SECONDS = 900
# The addresses are those of qemu's own network, which is closed but for the forwarded port.
INIT = f"""#!/bin/busybox sh
/bin/busybox --install -s /bin
export PATH=/bin:/usr/bin:/usr/sbin
for root in "" /debian; do
    mkdir -p $root/proc $root/sys $root/dev $root/tmp
    mount -t proc proc $root/proc && mount -t sysfs sys $root/sys && mount -t devtmpfs dev $root/dev
    chmod 1777 $root/tmp
done
for module in {' '.join(MODULES)}; do insmod /$module.ko; done
ip address add 10.0.2.15/24 dev eth0 && ip link set eth0 up
chown -R 0:0 /root && chown -R 1000:1000 /home/{USER} && chmod 755 /
dropbearconvert openssh dropbear /host /host.key && dropbear -E -s -r /host.key && echo '{READY}'
exec sleep 1d
"""


def archive(folder: Path, into: Path) -> None:
    with into.open("ab") as file:
        subprocess.run("find . | cpio --quiet -o -H newc -R 0:0", shell=True, cwd=folder,
                       stdout=file, check=True)


def write_extras(extras: Path, keys: Path, board: Path, source: Path) -> None:
    for home in "root", f"home/{USER}":
        (extras / home / ".ssh").mkdir(parents=True)
        shutil.copy(keys / "user.pub", extras / home / ".ssh/authorized_keys")
    shutil.copy(keys / "host", extras)
    (extras / "etc").mkdir()
    (extras / "etc/passwd").write_text(
        f"root:*:0:0::/root:/bin/sh\n{USER}:*:1000:1000::/home/{USER}:/bin/sh\n")
    (extras / "init").write_text(INIT)
    (extras / "init").chmod(0o755)
    for module in MODULES:
        shutil.copy(next(board.glob(f"kernel/**/{module}.ko")), extras)
    checkout = extras / "debian/plumbline"
    shutil.copytree(source, checkout, symlinks=True, ignore=shutil.ignore_patterns(
        ".git", "build*", "latest", "rerun", "__pycache__"))
    # Their lists of dependencies name this machine's folders. The programs are linked there.
    for part in "obj", "lib/mutants":
        shutil.copytree(board / "build" / part, checkout / "build" / part,
                        ignore=shutil.ignore_patterns("*.d"))
    subprocess.run(["chmod", "-R", "go-w", extras], check=True)


@contextmanager
def boot(board: Path, source: Path, scratch: Path) -> Iterator[Server]:
    server = Server(free_port(), make_keys(scratch), Path("/home", USER))
    write_extras(scratch / "extras", scratch, board, source)
    for folder in board / "root", scratch / "extras":
        archive(folder, scratch / "initrd")
    console = scratch / "console"
    console.touch()
    machine = subprocess.Popen([
        "qemu-system-aarch64", "-machine", "virt", "-cpu", "neoverse-n1", "-smp", "2", "-m", "4G",
        "-nodefaults", "-display", "none", "-no-reboot", "-serial", f"file:{console}",
        "-kernel", next(board.glob("kernel/boot/vmlinuz*")), "-initrd", scratch / "initrd",
        "-append", "quiet panic=-1 mitigations=off", "-device", "virtio-net-device,netdev=net",
        "-netdev", f"user,id=net,restrict=on,hostfwd=tcp:{LOOPBACK}:{server.port}-:22"])
    try:
        deadline = time.monotonic() + BOOT_SECONDS
        while READY not in (printed := console.read_text(errors="replace")):
            if machine.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the board did not come up:\n{printed}")
            time.sleep(1)
        (scratch / "initrd").unlink()
        shutil.rmtree(scratch / "extras")
        yield server
    finally:
        machine.terminate()
        machine.wait()

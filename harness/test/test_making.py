"""`make` and CI on a machine that lacks packages. Stand-ins play the package tools."""
import os
import re
import subprocess

import pytest

# It finds the lock held at the first try of each command.
APT_GET = """
    #!/bin/sh
    for word; do case $word in update|install) verb=$word;; esac; done
    echo $verb >> "$0.log"
    [ -e "$0.$verb" ] && exit
    touch "$0.$verb"
    echo "$ERROR" >&2
    exit 100
    """
HELD = "E: Could not get lock /var/lib/apt/lists/lock. It is held by process 7 (apt-get)"


def make(plumbline, *arguments, **environment):
    plain = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    return subprocess.run(
        ["make", "-s", f"BUILD={plumbline.folder}/build", *arguments], cwd=plumbline.root,
        env={**plain, "PATH": f"{plumbline.folder}:{os.environ['PATH']}", **environment},
        capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("error, status, calls", [
    (HELD, 0, ["update", "update", "install", "install"]), ("E: No such package", 2, ["update"])])
def test_deps_waits_for_a_lock_and_for_nothing_else(plumbline, error, status, calls):
    tools = {"apt-get": APT_GET, "dpkg-query": "#!/bin/sh\nexit 1", "sleep": "#!/bin/sh",
             "sudo": '#!/bin/sh\nexec "$@"'}
    for name, text in tools.items():
        (plumbline.folder / plumbline.write(text, name)).chmod(0o755)
    done = make(plumbline, "deps", ERROR=error)
    assert (done.returncode, (plumbline.folder / "apt-get.log").read_text().split()) == (
        status, calls)
    assert error in done.stderr if status else done.stdout.count("Waiting for the package") == 2


@pytest.mark.parametrize("source, words", [
    ("adapters/xnnpack/backend", "(Debian's libxnnpack-dev). 'make deps adapters'"),
    ("harness/cli/main", "(Debian's libyaml-dev). 'make deps all'"),
])
def test_a_missing_header_is_named_with_its_remedy(plumbline, source, words):
    done = make(plumbline, "CPPFLAGS=-nostdinc",
                f"{plumbline.folder}/build/obj/host/{source}.o")
    assert (done.returncode, words in done.stderr, "error:" in done.stderr) == (2, True, False)


def test_the_pinned_actions_run_on_node_24(plumbline):
    first = {"checkout": 5, "upload-artifact": 6, "download-artifact": 7, "setup-micromamba": 3}
    for path in ".github/workflows/ci.yml", "docs/ci.md":
        pins = re.findall(r"uses: \S+/(\S+)@v(\d+)", (plumbline.root / path).read_text())
        assert pins and all(int(major) >= first[action] for action, major in pins)

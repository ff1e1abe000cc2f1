"""Follows a page of the manual as a reader does."""
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline")).parent
END = "-- end of step --"


def pytest_configure(config):
    config.addinivalue_line("markers", "rebuilds: builds the whole product in one more way")


def shell(script, folder, **environment):
    """What the script prints. Make starts afresh in it, as it does for a user."""
    inherited = {name: value for name, value in os.environ.items()
                 if not name.startswith("MAKE") and name != "RUN_FLAGS"}
    done = subprocess.run(["bash", "-ec", script], cwd=folder, env={**inherited, **environment},
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", timeout=1200)
    assert done.returncode == 0, re.sub(r"(?m)^  (CC|LD) .*\n", "", done.stdout)[-3000:]
    return done.stdout


def steps_of(page):
    """Each `sh` block must succeed. Each `console` command must print what follows it."""
    blocks = re.findall(r"^```(sh|console)\n(.*?)^```", (ROOT / "docs" / page).read_text(),
                        re.DOTALL | re.MULTILINE)
    for kind, text in blocks:
        if kind == "sh":
            yield text, "..."
        for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            command, shown = step.split("\n", 1)
            yield f"{command} || true", shown


def follow(page, folder, prefix):
    steps = list(steps_of(page))
    printed = shell("".join(f"{command}\necho '{END}'\n" for command, _ in steps), folder,
                    PATH=f"{prefix}/bin:{os.environ['PATH']}",
                    PKG_CONFIG_PATH=f"{prefix}/share/pkgconfig").split(END + "\n")
    for (command, shown), output in zip(steps, printed):
        pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", shown)))
        assert re.fullmatch(pattern, output, re.DOTALL), f"{command}\n{output}"
    return printed[:-1]


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    shell(f'make install PREFIX="$TO" BUILD={os.path.relpath(BUILD, ROOT)}', ROOT, TO=str(folder))
    return folder

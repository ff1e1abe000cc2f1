"""The harness's own fixture, with the Python that runs these tests as the user's."""
import sys

import pytest

from harness.test.conftest import plumbline  # noqa: F401


@pytest.fixture(autouse=True)
def this_python(monkeypatch):
    monkeypatch.setenv("PLUMBLINE_PYTHON", sys.executable)


@pytest.fixture
def run(plumbline):  # noqa: F811
    """Runs cases on a backend of that source, and returns the records."""
    def run(source, cases, *options, status=0, **environment):
        plumbline.write(source, "mine.py")
        done = plumbline("run", plumbline.write(cases), "--backend", "mine.py", "--jobs", 1,
                         *options, **environment)
        assert done.returncode == status, done.stdout + done.stderr
        return plumbline.records()
    return run

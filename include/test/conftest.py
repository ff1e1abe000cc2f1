from harness.test.conftest import plumbline  # noqa: F401

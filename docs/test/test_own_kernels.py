"""The ways to a first run of a user's own kernel, each from an empty folder."""
import re
import sys

import pytest
import yaml

from conftest import BUILD, ROOT, follow, shell


@pytest.fixture(autouse=True)
def this_python(monkeypatch):
    monkeypatch.setenv("PLUMBLINE_PYTHON", sys.executable)


def test_a_backend_in_python(tmp_path, prefix):
    assert len(follow("python.md", tmp_path, prefix)) == 4
    examples = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/python.md").read_text(),
                          re.DOTALL | re.MULTILINE)
    (tmp_path / "types_lacked.py").write_text(examples[0])
    printed = shell(f"{prefix}/bin/plumbline run --op DequantizeLinear --skip-tag slow --no-fit "
                    "--shard 4/4 --backend types_lacked.py", tmp_path)
    assert re.search(r"\n[1-9]\d+ passed, 0 failed", printed)


def test_the_helper(tmp_path, prefix):
    assert len(follow("helper.md", tmp_path, prefix)) == 6
    assert len((tmp_path / "backend.c").read_text().splitlines()) < 40


def test_init_and_cmake(tmp_path, prefix):
    assert len(follow("init.md", tmp_path, prefix)) == 6
    results = tmp_path / "gemm/build/plumbline/conformance/results.jsonl"
    assert results.read_text().count('"verdict":"pass"') > 1000


@pytest.mark.parametrize("source", ["backend.cpp", "backend.py"])
def test_ctest_fails_a_wrong_kernel_with_a_checkouts_package(tmp_path, source):
    shell(f"{BUILD}/plumbline init . --language {source.split('.')[1]}", tmp_path)
    (tmp_path / "one.yaml").write_text("{op: Relu, inputs: [[9]]}")
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.16)
        project(mine CXX)
        enable_testing()
        find_package(plumbline 0.1 REQUIRED)
        plumbline_add_test(relu SOURCES {source} CASES one.yaml OPTIONS --strict)
        """)
    ctest = "cmake --build b && ctest --test-dir b --output-on-failure"
    shell(f"PATH={BUILD}:$PATH cmake -B b && {ctest}", tmp_path)
    assert "mismatch" in shell(f"sed -i 's/? 0/? 1/; s/x, 0/x, 1/' {source}; {ctest} || true",
                               tmp_path)


@pytest.mark.rebuilds
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a clone")
def test_the_commands_of_the_ci_job(tmp_path):
    shell(f"{BUILD}/plumbline init mine && mkdir runner", tmp_path)
    workflow = yaml.safe_load((tmp_path / "mine/.github/workflows/plumbline.yml").read_text())
    script = "\n".join(step.get("run", "") for step in workflow["jobs"]["check"]["steps"])
    shell(script, tmp_path / "mine", URL=f"file://{ROOT}", RUNNER_TEMP=str(tmp_path / "runner"),
          GITHUB_STEP_SUMMARY=str(tmp_path / "summary"), CFLAGS="-O0", AARCH64_CFLAGS="-O0")
    assert "Relu" in (tmp_path / "summary").read_text()

"""A shared object that cannot be a backend gets a message that says why."""
import platform
import subprocess

import pytest

CASE = "op: Relu\ninputs: [[3]]"
ENTRY = """
const plumb_backend *plumb_backend_entry(void) {
    static plumb_backend it = {sizeof it, %s};
    return &it;
}"""
ON_LOAD = "__attribute__((constructor)) static void load(void) { %s; }"


def refusal(plumbline, backend):
    done = plumbline("run", plumbline.write(CASE), "--backend", backend, "--timeout", 1)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


@pytest.mark.parametrize("source, words", [
    ("int other;", "does not export plumb_backend_entry"),
    (ENTRY % "2", "interface version 2, and this harness has version 1"),
    (ENTRY % "1", "lacks size, create, configure, run or destroy"),
    ("void absent(void);" + ON_LOAD % "absent()", "undefined symbol: absent"),
    (ON_LOAD % "raise(SIGSEGV)", "signal 11 (Segmentation fault) while loading"),
    (ON_LOAD % 'puts("no licence"); exit(3)', "status 3 while loading it, and printed: no licence"),
    (ON_LOAD % "pause()", "hung while loading"),
])
def test_a_broken_backend(plumbline, source, words):
    headers = "".join(f"#include <{name}.h>\n"
                      for name in ("plumbline", "signal", "stdio", "stdlib", "unistd"))
    subprocess.run(["cc", "-shared", "-fPIC", f"-I{plumbline.root}/include", "-o", "it.so",
                    plumbline.write(headers + source, "it.c")], cwd=plumbline.folder, check=True)
    assert words in refusal(plumbline, "it.so")


def test_a_file_that_is_missing_foreign_or_no_library(plumbline):
    assert "No such file" in refusal(plumbline, "it.so")
    assert "not a shared object" in refusal(plumbline, plumbline.write("text", "it.so"))
    with open(plumbline.faulty, "rb") as file:
        image = bytearray(file.read())
    image[18] = 243  # e_machine, for RISC-V.
    (plumbline.folder / "it.so").write_bytes(image)
    assert "a processor (ELF machine 243) that cannot run here" in refusal(plumbline, "it.so")


@pytest.mark.skipif(platform.machine() == "aarch64", reason="nothing is emulated")
@pytest.mark.parametrize("launcher, cpu", [
    ("qemu-aarch64", "neoverse-n1"), ("qemu-aarch64 -cpu a64fx", "a64fx"),
    ("env QEMU_CPU=cortex-a72 qemu-aarch64", "cortex-a72"),
    ("""sh -c 'qemu-aarch64 -cpu cortex-a53 "$@"; true' sh""", "cortex-a53")])
def test_the_results_name_the_processor_that_was_really_emulated(plumbline, monkeypatch, launcher,
                                                                 cpu):
    monkeypatch.delenv("QEMU_CPU", raising=False)
    done = plumbline("run", plumbline.write(CASE), "--backend", "neon", "--launcher", launcher)
    if "was not built" in done.stderr:
        pytest.skip("there is no cross compiler")
    assert plumbline.lines()[0]["backends"][0]["emulated_cpu"] == cpu


@pytest.mark.skipif(platform.machine() == "aarch64", reason="nothing is emulated")
def test_guards_are_laid_by_the_page_size_of_the_worker(plumbline):
    case = plumbline.write("name: relu\nop: Relu\nmatrix: {memory: [dense, padded, far]}\n"
                           "inputs: [[3, 1500]]\n")
    done = plumbline("run", case, "--backend", "neon", "--strict",
                     "--launcher", "qemu-aarch64 -p 65536")
    if "was not built" in done.stderr:
        pytest.skip("there is no cross compiler")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "6 passed" in done.stdout

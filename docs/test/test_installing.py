"""Each way of getting the product ends in one that runs, with its source deleted."""
import os
import platform
import shutil

import pytest

from conftest import BUILD, ROOT, shell

MAKE = f"make -j{os.cpu_count()}"
# What is tested here is which files get where. Optimising would triple the time.
UNOPTIMISED = "CFLAGS=-O0 AARCH64_CFLAGS=-O0"
CASES = "--filter 'pool-nhwc-*' --filter 'reduce*-axes/*' --shard 1/8"
on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs a cross compiler")


@pytest.fixture
def source(tmp_path):
    """The release's tarball, unpacked."""
    shell(f'make dist BUILD="{tmp_path}"', ROOT)
    shell("mkdir source && tar -xf plumbline-0.1.0.tar.gz -C source --strip-components=1", tmp_path)
    return tmp_path / "source"


def install_and_use(source, settings):
    prefix = source.parent / "my tools é"
    shell(f'{MAKE} install PREFIX="{prefix}" {settings}', source)
    shutil.rmtree(source)
    path = f"{prefix}/bin:{os.environ['PATH']}"
    printed = shell(f"mkdir elsewhere && cd elsewhere && plumbline run --strict {CASES}",
                    source.parent, PATH=path)
    assert " neon" in printed and printed.endswith(" passed, 0 failed, 0 skipped\n")
    assert shell("/usr/bin/env plumbline-gen sweep Abs", source.parent, PATH=path) == (
        prefix / "share/plumbline/cases/sweeps/Abs.yaml").read_text()
    return prefix


@pytest.mark.rebuilds
def test_the_tarball_built_with_clang(source):
    install_and_use(source, "CC=clang AARCH64_CFLAGS=-O0")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a clone")
def test_a_clone_from_a_git_url(tmp_path):
    shell(f'git clone -q "file://{ROOT}" source', tmp_path)
    install_and_use(tmp_path / "source", UNOPTIMISED)


def test_a_staged_install_is_whole_and_uninstalls(tmp_path):
    settings = f'DESTDIR="{tmp_path}" PREFIX=/usr BUILD={os.path.relpath(BUILD, ROOT)}'
    shell(f"make install {settings}", ROOT)
    for part in ("bin/plumbline", "include/plumbline.h", "share/pkgconfig/plumbline.pc",
                 "share/plumbline/case.schema.json", "share/man/man1/plumbline.1",
                 "share/bash-completion/completions/plumbline"):
        assert (tmp_path / "usr" / part).is_file()
    shell(f"make uninstall {settings}", ROOT)
    assert [path for path in tmp_path.rglob("*") if not path.is_dir()] == []


@pytest.mark.rebuilds
@on_x86
def test_without_a_cross_compiler_it_builds_the_rest_and_says_so(source):
    assert "neon" in shell(f"{MAKE} {UNOPTIMISED} AARCH64_CC=absent-gcc | grep absent-gcc", source)
    printed = shell(f"build/plumbline run cases {CASES}", source)
    assert "neon" in printed and printed.endswith(" passed, 0 failed, 0 skipped\n")
    assert "neon" in shell(f"! build/plumbline run cases {CASES} --backend neon", source)


@on_x86
def test_without_qemu_it_runs_the_rest_and_says_so(tmp_path):
    run = f"PATH=/nowhere {BUILD}/plumbline run {ROOT}/cases {CASES}"
    printed = shell(run, tmp_path)
    assert "qemu-aarch64" in printed and printed.endswith(" passed, 0 failed, 0 skipped\n")
    assert "qemu-aarch64" in shell(f"! {run} --backend neon", tmp_path)


@pytest.mark.rebuilds
@on_x86
def test_it_builds_for_an_arm_host_and_asks_for_no_emulator_there(source):
    """The whole product runs emulated. The worker gets a wrapper, as the kernel cannot start it."""
    arm = BUILD / "lib/arm64/usr"
    printed = shell(f"""
        {MAKE} -o build/case.schema.json CC=aarch64-linux-gnu-gcc CFLAGS='-O0 -I{arm}/include' \\
            LDFLAGS=-L{arm}/lib/aarch64-linux-gnu
        emulate="$(command -v qemu-aarch64) -L /usr/aarch64-linux-gnu"
        mv build/lib/worker-aarch64 worker
        printf '#!/bin/sh\\nexec %s "%s" "$@"' "$emulate" "$PWD/worker" > build/lib/worker-aarch64
        chmod +x build/lib/worker-aarch64
        PATH=/nowhere $emulate build/plumbline run cases --strict {CASES}
        """, source)
    assert " neon" in printed and printed.endswith(" passed, 0 failed, 0 skipped\n")
    assert not list(source.rglob("*avx2.so"))

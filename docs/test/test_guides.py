"""The guides work as they are written."""
import re
import shutil

import pytest

from conftest import BUILD, ROOT, follow, shell


def test_a_backend_of_your_own(tmp_path, prefix):
    *_, native, emulated = follow("backend.md", tmp_path, prefix)
    for debugged in native, emulated:
        assert re.search(r"#0 .*leaky_relu \([^)]*\)\s+at leaky\.c", debugged), debugged
    assert len((tmp_path / "leaky.c").read_text().splitlines()) < 100


@pytest.mark.parametrize("page, steps", [("first-run.md", 3), ("worked-bound.md", 1)])
def test_a_page_on_the_examples(tmp_path, page, steps):
    (tmp_path / "build").symlink_to(BUILD)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    assert len(follow(page, tmp_path, BUILD)) == steps


def test_a_regression_case(tmp_path, prefix):
    (tmp_path / "build").symlink_to(BUILD)
    shutil.copytree(ROOT / "cases/regressions", tmp_path / "cases/regressions")
    assert len(follow("regression.md", tmp_path, prefix)) == 6


def test_exploring(tmp_path, prefix):
    assert len(follow("explore.md", tmp_path, prefix)) == 2
    assert list(tmp_path.glob("found/cases/explore-maxpool-*.yaml"))


def test_shards_under_gnu_parallel(tmp_path, prefix):
    printed, = follow("ci.md", tmp_path, prefix)
    variants = len(shell(f"{prefix}/bin/plumbline list --tag library", tmp_path).splitlines())
    assert printed.endswith(f"\n{variants} passed, 0 failed, 0 skipped\n")


def test_every_option_is_in_the_manual_the_man_page_and_the_completion(tmp_path, prefix):
    options = set(re.findall("--[a-z-]+", shell(f"{prefix}/bin/plumbline --help", tmp_path)))
    completion = shell(f"""
        . {prefix}/share/bash-completion/completions/plumbline
        COMP_WORDS=(plumbline run --) COMP_CWORD=2
        _plumbline {prefix}/bin/plumbline
        echo "${{COMPREPLY[@]}}"
        """, tmp_path)
    page = shell(f"man --warnings -l {prefix}/share/man/man1/plumbline.1", tmp_path, LC_ALL="C")
    assert "warning" not in page
    for text in (ROOT / "docs/commands.md").read_text(), page, completion:
        assert options <= set(re.findall("--[a-z-]+", text))


def test_every_link_leads_somewhere():
    for page in *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "bench/README.md":
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / (path or page.name)
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall("^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                assert anchor in {re.sub(r"[^\w -]", "", title).replace(" ", "-")
                                  for title in headings}, f"{page.name}: {path}#{anchor}"

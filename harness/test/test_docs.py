"""What the manual shows is what the program does."""
import re
import shutil

import numpy as np


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", page.read_text(), re.DOTALL)[1]


def test_the_readme_shows_a_real_failure(plumbline):
    readme = plumbline.root / "README.md"
    shutil.copytree(plumbline.root / "examples", plumbline.folder / "examples")
    assert block(readme, "yaml") == (plumbline.folder / "examples" / "pool.yaml").read_text()
    command, shown = block(readme, "console").split("\n", 1)
    printed = plumbline(*command.split()[2:]).stdout.replace(plumbline.program, "build/plumbline")
    assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), printed, re.DOTALL)


def test_the_worked_bound_has_the_programs_numbers(plumbline):
    page = plumbline.root / "docs" / "worked-bound.md"
    shutil.copytree(plumbline.root / "examples", plumbline.folder / "examples")
    plumbline(*block(page, "console").split("\n")[0].split()[2:])
    dump, = plumbline.folder.glob("dump/*/sum")
    terms, total, bound, actual = (np.load(dump / f"{name}.npy").astype(float)
                                   for name in ("input0", "expected", "bound", "actual"))
    magnitude = abs(terms).sum()
    assert np.isclose(bound, len(terms) * 2 ** -24 * magnitude, rtol=1e-12, atol=0)
    ends = np.concatenate([total - bound, total + bound])
    rows = terms, total, [magnitude], bound, ends, np.unique(ends.astype(np.float16)), actual
    shown = re.findall(r"\| ([-\d.e, ]+) \|$", page.read_text(), re.MULTILINE)
    assert shown == [", ".join(f"{value:.6g}" for value in row) for row in rows]


def test_the_manuals_case_has_the_id_that_it_quotes(plumbline):
    page = plumbline.root / "docs" / "case-files.md"
    quoted = re.search("`(conv-channel-tails/.*?)`", page.read_text())[1]
    assert quoted in plumbline.ids(block(page, "yaml"))


def test_the_operator_table_is_the_registrys(plumbline):
    page = (plumbline.root / "docs" / "operators.md").read_text()
    assert page[page.index("| Operator |"):] == plumbline("ops", "--markdown").stdout

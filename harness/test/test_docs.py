"""What the manual shows is what the program does."""
import re
import shutil


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", page.read_text(), re.DOTALL)[1]


def test_the_readme_shows_a_real_failure(plumbline):
    readme = plumbline.root / "README.md"
    shutil.copytree(plumbline.root / "examples", plumbline.folder / "examples")
    assert block(readme, "yaml") == (plumbline.folder / "examples" / "pool.yaml").read_text()
    command, shown = block(readme, "console").split("\n", 1)
    printed = plumbline(*command.split()[2:]).stdout.replace(plumbline.program, "build/plumbline")
    assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), printed, re.DOTALL)


def test_the_manuals_case_has_the_id_that_it_quotes(plumbline):
    page = plumbline.root / "docs" / "case-files.md"
    quoted = re.search("`(conv-channel-tails/.*?)`", page.read_text())[1]
    assert quoted in plumbline.ids(block(page, "yaml"))


def test_the_operator_table_is_the_registrys(plumbline):
    page = (plumbline.root / "docs" / "operators.md").read_text()
    assert page[page.index("| Operator |"):] == plumbline("ops", "--markdown").stdout

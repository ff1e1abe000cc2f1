"""A cover holds every combination that the full product holds, in far fewer variants."""
import itertools
import random

import pytest

CONV = """\
name: c
op: Conv
inputs: [[1, C, 4, W], [M, C, K, K]]
invalid: skip
matrix:
  C: {C}
  W: {W}
  M: {M}
  K: [1, 3, 5]
  strides: [[1, 1], [2, 1]]
  layout: [nchw, nhwc]
  threads: [1, 2, 19]
exclude:
  - {{C: 1, threads: 19}}
  - {{M: 2, layout: nhwc, K: 1}}
"""


def combinations(ids, strength):
    rows = ([part for part in name[2:].split(",") if not part.startswith("fill=")] for name in ids)
    return {group for row in rows for group in itertools.combinations(row, strength)}


@pytest.mark.parametrize("strength", [2, 3])
@pytest.mark.parametrize("seed", range(8))
def test_every_possible_combination_is_covered(plumbline, strength, seed):
    draw = random.Random(seed)
    text = CONV.format(**{name: f"1..{draw.randint(3, 5)}" for name in "CWM"})
    full = plumbline.ids(text)
    covered = plumbline.ids(text + f"cover: {strength}\nseed: {seed}\n")
    assert combinations(covered, strength) == combinations(full, strength)
    assert covered == [name for name in full if name in set(covered)]
    assert len(covered) < len(full) / 3
    assert ([name.removesuffix("exact") for name in covered if name.endswith("=exact")]
            == [name.removesuffix("random") for name in covered if name.endswith("=random")])


def test_an_exclusion_of_null_costs_no_other_pair(plumbline):
    text = CONV.format(C="1..4", W="5..8", M="1..4").replace("[[1, 1], [2, 1]]", "[null, [2, 1]]")
    text += "  - {strides: null, W: 5..7}\n"
    text = text.replace("invalid: skip", "invalid: reject")
    assert (combinations(plumbline.ids(text + "cover: 2"), 2)
            == combinations(plumbline.ids(text), 2))


def test_the_choice_follows_the_seed_of_the_case_alone(plumbline):
    text = CONV.format(C="1..4", W="3..6", M="1..4") + "cover: 2\n"
    assert plumbline.ids(text) == plumbline.ids(text, "--seed", "7")
    assert plumbline.ids(text) != plumbline.ids(text + "seed: 7\n")


def test_a_cover_takes_a_product_past_the_limit_of_variants(plumbline):
    ids = plumbline.ids("""
        op: Relu
        inputs: [[A, B, C, D, E, F]]
        cover: 2
        matrix: {A: 1..30, B: 1..30, C: 1..30, D: 1..30, E: 1..30, F: 1..30}
        """)
    assert 2 * 900 <= len(ids) < 2 * 1500


@pytest.mark.parametrize("text, message", [
    ("cover: 4\nA: 1\nB: 1\nC: 1", "3:8: cover is 2 or 3"),
    ("cover: 2\nmatrix: {A: 1..3000, B: 1..3000, C: [1, 2]}", "at most 5000000 combinations"),
    ("cover: 2\nmatrix: {A: 1..2, B: 1..2, C: [1, 2]}\nexclude: [{A: 1..2}]", "no variant is left"),
    ("cover: 2\ninvalid: skip\nmatrix: {A: 1..2, B: 1..2, C: [1, x]}", "5:35: ")])
def test_a_bad_cover_is_refused(plumbline, text, message):
    done = plumbline("list", plumbline.write(f"op: Relu\ninputs: [[A, B, C]]\n{text}\n"))
    assert done.returncode == 2 and message in done.stderr

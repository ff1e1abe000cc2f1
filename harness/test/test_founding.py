"""Each founding case fails on its mutant exactly where the bug lies, and for its reason.

That the same cases pass on neon and avx2 is part of the stock run.
"""
import pytest


def run_on_mutant(plumbline, case, *arguments, mutant=None):
    done = plumbline("run", plumbline.root / "cases" / "regressions" / f"{case}.yaml",
                     "--backend", f"mutant:{mutant or case}", *arguments)
    assert done.returncode == 1, done.stderr
    return plumbline.records()


def check(records, expected_reason):
    for record in records:
        assert record["verdict"] in ("pass", "fail")
        assert record.get("reason") == expected_reason(record["settings"]), record["id"]


def test_the_workspace_wraps_from_19_threads(plumbline):
    records = run_on_mutant(plumbline, "conv-workspace-over-4gib", "--filter", "*fill=exact")
    by_threads = {record["settings"]["threads"]: record for record in records}
    assert sorted(by_threads) == [1, 18, 19, 20, 64]
    assert by_threads[19]["message"].startswith("touched")
    if any(record["verdict"] == "skipped" for record in records):
        pytest.skip("18 threads need 4 GiB of memory")
    check(records, lambda settings: "overrun" if settings["threads"] >= 19 else None)
    assert "past the end of the workspace" in by_threads[19]["message"]
    assert 2**32 * 18 / 19 < by_threads[18]["workspace_bytes"] < 2**32


def test_reducemax_fails_on_padded_input_and_on_padded_output(plumbline):
    reasons = {}
    for record in run_on_mutant(plumbline, "reducemax-padded-rows"):
        settings = record["settings"]
        key = settings["memory"], settings["output"]["memory"]
        reasons.setdefault(key, set()).add((settings["dtype"], record.get("reason")))
    dtypes = ("qu8", "s32", "f32")
    assert reasons["dense", "dense"] == {(dtype, None) for dtype in dtypes}
    assert reasons["padded", "dense"] >= {(dtype, "mismatch") for dtype in dtypes}
    assert reasons["dense", "padded"] >= {(dtype, "overrun") for dtype in dtypes}


def test_too_little_padding_on_any_side_leaves_the_output_unwritten(plumbline):
    def reason(settings):
        outside = settings.get("region", {}).get("start") == [0, 0, 7, 0]
        return None if settings["memory"] == "negotiated" or outside else "unwritten"

    check(run_on_mutant(plumbline, "access-window-padding"), reason)


def test_nhwc_pooling_passes_with_one_channel_and_fails_with_two(plumbline):
    def reason(settings):
        channels = settings["inputs"][0]["shape"][1]
        return "mismatch" if settings["layout"] == "nhwc" and channels > 1 else None

    check(run_on_mutant(plumbline, "pool-nhwc-channels"), reason)


def test_a_retained_descriptor_has_lost_its_layout(plumbline):
    check(run_on_mutant(plumbline, "deconv-layout-retained"),
          lambda settings: "mismatch" if settings["layout"] == "nhwc" else None)


def test_a_refused_configure_must_leave_no_trace(plumbline):
    check(run_on_mutant(plumbline, "deconv-layout-retained", mutant="deconv-stored-unvalidated"),
          lambda settings: "mismatch" if settings["lifecycle"] == "reconfigure" else None)

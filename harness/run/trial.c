#include "harness/run/trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "harness/base/clock.h"
#include "harness/run/attempt.h"
#include "harness/run/disturb.h"

/* A library may open a few descriptors when it first needs them, and keep those. */
#define LEAKING_REPEATS 16
#define FEWEST_LEAKING_REPEATS 3
#define QUICK_WORK 1e7
#define SECONDS_BETWEEN_LOOKS 0.0002

static void clear_suspects(bench *place, subject *it, const variant_spec *variant,
                           suspects *doubtful, verdict *out) {
    verdict second;
    doubtful->found = true;
    run_attempt(place, it, variant, &(attempt){.suspects = doubtful}, &second);
    if (!adopt_failure(out, &second) && (second.kind != VERDICT_PASS || doubtful->unsettled)) {
        verdict_leave_unchecked(out, "whether elements that equal their poison were written");
    }
}

/* After a trial that left more descriptors open than it found. */
static void check_for_leak(bench *place, subject *it, const variant_spec *variant, verdict *out) {
    const int repeats = it->work < QUICK_WORK ? LEAKING_REPEATS : FEWEST_LEAKING_REPEATS;
    int growing = 0;
    int32_t growth = 0;
    for (; growing < repeats; growing++) {
        const int32_t before = place->link.open_descriptors;
        verdict again;
        run_attempt(place, it, variant, &(attempt){0}, &again);
        if (again.kind == VERDICT_FAIL && growing >= FEWEST_LEAKING_REPEATS) {
            free(again.output); /* It has run out of them. */
            break;
        }
        if (adopt_failure(out, &again) || place->link.open_descriptors <= before) {
            /* Unless it has leaked more than the worker counts. */
            if (out->kind == VERDICT_FAIL || before < COUNTED_DESCRIPTORS) {
                return;
            }
            break;
        }
        growth = place->link.open_descriptors - before;
    }
    if (growth > 0) {
        verdict_fail(out, REASON_LEAK, "each time it runs, it leaves %d more descriptor%s open",
                     growth, growth == 1 ? "" : "s");
        bench_retire(place);
    }
}

bool charge_late_access(verdict *out, const late_access *access) {
    if (out->kind == VERDICT_FAIL && out->reason != REASON_UNWRITTEN &&
        out->reason != REASON_MISMATCH) {
        return false;
    }
    verdict_fail(out, REASON_LATE_WRITE,
                 "a thread of the backend touched the %s %d microseconds after run had returned",
                 access->slot == WORKSPACE_SLOT ? "workspace" : "output", access->microseconds);
    return true;
}

static void await_late_access(bench *place, verdict *out) {
    for (bool last_look = false; !last_look;) {
        last_look = !place->link.process || seconds_now() > place->watched_at + place->linger;
        for (late_access access; bench_take_late_access(place, &access);) {
            if (access.trial == place->trials && charge_late_access(out, &access)) {
                return;
            }
        }
        sleep_until(last_look ? 0 : seconds_now() + SECONDS_BETWEEN_LOOKS);
    }
}

static attempt judge_round(bench *place, subject *it, const variant_spec *variant, verdict *out) {
    suspects doubtful = {0};
    attempt first = {.suspects = &doubtful};
    run_attempt(place, it, variant, &first, out);
    if (out->kind == VERDICT_PASS && doubtful.count > 0) {
        clear_suspects(place, it, variant, &doubtful, out);
    }
    suspects_free(&doubtful);
    first.suspects = NULL;
    return first;
}

static void judge_planted_rounds(bench *place, subject *it, const variant_spec *variant,
                                 verdict *out) {
    for (int round = 1; round < it->rounds.count && out->kind == VERDICT_PASS; round++) {
        const planting *planted = &it->rounds.plantings[round - 1];
        verdict further;
        subject_use_round(it, round);
        judge_round(place, it, variant, &further);
        if (further.kind == VERDICT_PASS) {
            out->elements.worst = fmax(out->elements.worst, further.elements.worst);
            free(further.output);
        } else {
            free(out->output);
            *out = further;
            char remark[128];
            snprintf(remark, sizeof remark, PLANTED_REMARK "%s planted in %s)", planted->what,
                     slot_name(&it->oracle, planted->slot));
            verdict_append(out, remark);
        }
    }
    subject_use_round(it, 0);
}

void run_trial(bench *place, subject *it, const variant_spec *variant, verdict *out) {
    place->trials++;
    const attempt first = judge_round(place, it, variant, out);
    if (out->kind == VERDICT_PASS && it->rounds.count > 1) {
        judge_planted_rounds(place, it, variant, out);
    }
    if (out->kind != VERDICT_FAIL && place->link.open_descriptors > place->link.kept_descriptors) {
        check_for_leak(place, it, variant, out);
    }
    place->link.kept_descriptors = place->link.open_descriptors;
    if (out->kind == VERDICT_PASS && variant->schedule == SCHEDULE_REPLAY && !it->spec->forbidden) {
        disturb_timing(place, it, variant, &first, out);
    }
    if (place->linger > 0) {
        await_late_access(place, out);
    }
}

#include "harness/trial/trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "harness/os/clock.h"
#include "harness/trial/attempt.h"
#include "harness/trial/disturb.h"

/* A library may open a few descriptors when it first needs them, and keep those. */
#define LEAKING_REPEATS 16
#define FEWEST_LEAKING_REPEATS 3
#define QUICK_WORK 1e7
#define SECONDS_BETWEEN_LOOKS 0.0002

static void check_written(const trial *t, maybe_unwritten *doubtful, verdict *out) {
    verdict second;
    run_attempt(t, (attempt_options){.to_clear = doubtful}, &second);
    if (!adopt_failure(out, &second) && (second.kind != VERDICT_PASS || doubtful->unsettled)) {
        verdict_leave_unchecked(out, "whether elements that equal their poison were written");
    }
}

/* After a trial that left more descriptors open than it found. */
static void check_for_leak(const trial *t, verdict *out) {
    backend_session *session = t->session;
    const int repeats = t->data->work < QUICK_WORK ? LEAKING_REPEATS : FEWEST_LEAKING_REPEATS;
    int growing = 0;
    int32_t growth = 0;
    for (; growing < repeats; growing++) {
        const int32_t before = session->link.open_descriptors;
        verdict again;
        run_attempt(t, (attempt_options){0}, &again);
        if (again.kind == VERDICT_FAIL && growing >= FEWEST_LEAKING_REPEATS) {
            free(again.output); /* It has run out of them. */
            break;
        }
        if (adopt_failure(out, &again) || session->link.open_descriptors <= before) {
            /* Unless it has leaked more than the worker counts. */
            if (out->kind == VERDICT_FAIL || before < COUNTED_DESCRIPTORS) {
                return;
            }
            break;
        }
        growth = session->link.open_descriptors - before;
    }
    if (growth > 0) {
        verdict_fail(out, REASON_LEAK, "each time it runs, it leaves %d more descriptor%s open",
                     growth, growth == 1 ? "" : "s");
        session_retire(session);
    }
}

bool charge_late_access(verdict *out, const late_access *access) {
    if (out->kind == VERDICT_FAIL && out->reason != REASON_UNWRITTEN &&
        out->reason != REASON_MISMATCH) {
        return false;
    }
    verdict_fail(out, REASON_LATE_WRITE,
                 "a thread of the backend touched the %s %d microseconds after run had returned",
                 access->slot >= WORKSPACE_SLOT ? "workspace" : "output", access->microseconds);
    return true;
}

static void await_late_access(backend_session *session, verdict *out) {
    for (bool last_look = false; !last_look;) {
        last_look =
            !session->link.process || seconds_now() > session->watched_at + session->late_wait;
        for (late_access access; session_take_late_access(session, &access);) {
            if (access.trial == session->trials && charge_late_access(out, &access)) {
                return;
            }
        }
        sleep_until(last_look ? 0 : seconds_now() + SECONDS_BETWEEN_LOOKS);
    }
}

static attempt_findings judge_round(const trial *t, verdict *out) {
    maybe_unwritten doubtful = {0};
    const attempt_findings first = run_attempt(t, (attempt_options){.to_list = &doubtful}, out);
    if (out->kind == VERDICT_PASS && doubtful.count > 0) {
        check_written(t, &doubtful, out);
    }
    unwritten_free(&doubtful);
    return first;
}

/* After a pass, on data that has changed. `what` says how, to a failure. */
static void judge_further_round(const trial *t, const char *what, verdict *out) {
    verdict further;
    judge_round(t, &further);
    if (further.kind == VERDICT_PASS) {
        out->elements.worst = fmax(out->elements.worst, further.elements.worst);
        free(further.output);
        return;
    }
    free(out->output);
    *out = further;
    verdict_append(out, PLANTED_REMARK);
    verdict_append(out, what);
    verdict_append(out, ")");
}

static void judge_planted_rounds(const trial *t, verdict *out) {
    for (int round = 1; round < t->data->inputs.rounds.count && out->kind == VERDICT_PASS;
         round++) {
        const planting *planted = &t->data->inputs.rounds.plantings[round - 1];
        char what[128];
        snprintf(what, sizeof what, "%s planted in %s", planted->what,
                 slot_name(&t->data->oracle, planted->slot));
        test_data_use_round(t->data, round);
        judge_further_round(t, what, out);
    }
    test_data_use_round(t->data, 0);
}

/* The bound of a quantized input would hide a wrong weight, and a wrong rounding. On these values
 * it is 0, and then nearly so. */
static void judge_grid_rounds(const trial *t, verdict *out) {
    static const char *const names[] = {
        "an input that its declared quantization leaves exact",
        "an input just beside the codes of its declared quantization, which rounds to nearest"};
    const ref_arithmetic declared =
        declared_for(&t->session->target->declared, &t->data->oracle).arithmetic;
    if (!test_data_has_grid(t->data, &declared)) {
        return;
    }
    for (int nudged = 0; nudged < 2 && out->kind == VERDICT_PASS; nudged++) {
        test_data_use_grid(t->data, &declared, nudged);
        judge_further_round(t, names[nudged], out);
    }
    test_data_use_grid(t->data, &(ref_arithmetic){0}, false);
}

void run_trial(const trial *t, verdict *out) {
    backend_session *session = t->session;
    session->trials++;
    const attempt_findings first = judge_round(t, out);
    if (out->kind == VERDICT_PASS && t->data->inputs.rounds.count > 1) {
        judge_planted_rounds(t, out);
    }
    if (out->kind == VERDICT_PASS && ref_may_quantize_input(&t->data->oracle)) {
        judge_grid_rounds(t, out);
    }
    if (out->kind != VERDICT_FAIL &&
        session->link.open_descriptors > session->link.kept_descriptors) {
        check_for_leak(t, out);
    }
    session->link.kept_descriptors = session->link.open_descriptors;
    if (out->kind == VERDICT_PASS && t->variant->schedule == SCHEDULE_REPLAY &&
        !t->data->spec->forbidden) {
        disturb_timing(t, &first, out);
    }
    if (session->late_wait > 0) {
        await_late_access(session, out);
    }
}

laps time_trial(const trial *t, double seconds, verdict *out) {
    const attempt_findings found = run_attempt(t, (attempt_options){.timed_seconds = seconds}, out);
    free(out->output);
    out->output = NULL;
    return out->kind == VERDICT_PASS ? found.timed : (laps){0};
}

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

static void clear_suspects(backend_session *session, test_data *data, const variant_spec *variant,
                           suspects *doubtful, verdict *out) {
    verdict second;
    doubtful->found = true;
    run_attempt(session, data, variant, &(attempt){.suspects = doubtful}, &second);
    if (!adopt_failure(out, &second) && (second.kind != VERDICT_PASS || doubtful->unsettled)) {
        verdict_leave_unchecked(out, "whether elements that equal their poison were written");
    }
}

/* After a trial that left more descriptors open than it found. */
static void check_for_leak(backend_session *session, test_data *data, const variant_spec *variant,
                           verdict *out) {
    const int repeats = data->work < QUICK_WORK ? LEAKING_REPEATS : FEWEST_LEAKING_REPEATS;
    int growing = 0;
    int32_t growth = 0;
    for (; growing < repeats; growing++) {
        const int32_t before = session->link.open_descriptors;
        verdict again;
        run_attempt(session, data, variant, &(attempt){0}, &again);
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
                 access->slot == WORKSPACE_SLOT ? "workspace" : "output", access->microseconds);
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

static attempt judge_round(backend_session *session, test_data *data, const variant_spec *variant,
                           verdict *out) {
    suspects doubtful = {0};
    attempt first = {.suspects = &doubtful};
    run_attempt(session, data, variant, &first, out);
    if (out->kind == VERDICT_PASS && doubtful.count > 0) {
        clear_suspects(session, data, variant, &doubtful, out);
    }
    suspects_free(&doubtful);
    first.suspects = NULL;
    return first;
}

static void judge_planted_rounds(backend_session *session, test_data *data,
                                 const variant_spec *variant, verdict *out) {
    for (int round = 1; round < data->rounds.count && out->kind == VERDICT_PASS; round++) {
        const planting *planted = &data->rounds.plantings[round - 1];
        verdict further;
        test_data_use_round(data, round);
        judge_round(session, data, variant, &further);
        if (further.kind == VERDICT_PASS) {
            out->elements.worst = fmax(out->elements.worst, further.elements.worst);
            free(further.output);
        } else {
            free(out->output);
            *out = further;
            char remark[128];
            snprintf(remark, sizeof remark, PLANTED_REMARK "%s planted in %s)", planted->what,
                     slot_name(&data->oracle, planted->slot));
            verdict_append(out, remark);
        }
    }
    test_data_use_round(data, 0);
}

void run_trial(backend_session *session, test_data *data, const variant_spec *variant,
               verdict *out) {
    session->trials++;
    const attempt first = judge_round(session, data, variant, out);
    if (out->kind == VERDICT_PASS && data->rounds.count > 1) {
        judge_planted_rounds(session, data, variant, out);
    }
    if (out->kind != VERDICT_FAIL &&
        session->link.open_descriptors > session->link.kept_descriptors) {
        check_for_leak(session, data, variant, out);
    }
    session->link.kept_descriptors = session->link.open_descriptors;
    if (out->kind == VERDICT_PASS && variant->schedule == SCHEDULE_REPLAY &&
        !data->spec->forbidden) {
        disturb_timing(session, data, variant, &first, out);
    }
    if (session->late_wait > 0) {
        await_late_access(session, out);
    }
}

#include "harness/trial/attempt.h"

#include <stdlib.h>

#include "harness/transport/target.h"
#include "harness/trial/contents.h"
#include "harness/trial/lifecycles.h"

#define MOST_KEPT_BYTES (INT64_C(512) << 20)

static bool begin(attempt *now, const variant_spec *variant) {
    const backend *target = now->session->target;
    const declared_behaviour declared = declared_for(&target->declared, &now->data->oracle);
    now->declared = declared.arithmetic;
    tensors_init(&now->tensors, now->data, &now->data->oracle, variant,
                 target->handshake.page_bytes);
    tensors_allow_overread(&now->tensors, declared.overread_bytes);
    now->tensors.opposite_poison = now->options.to_clear != NULL;
    if (now->session->aligns) {
        tensors_align(&now->tensors);
    }
    return skip_if(now, tensors_lay_out(&now->tensors, NULL)) && start_worker(now);
}

static int64_t longest_span(const placed_tensors *tensors) {
    int64_t longest = 0;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        if (tensors_has(tensors, slot)) {
            longest =
                ref_max(longest, span_of(SLOT_VIEW(tensors->oracle, slot), &tensors->places[slot]));
        }
    }
    return longest;
}

/* What a backend wrote astray, or leaked, must not fail a later variant. */
static bool spoils_worker(const attempt *now, const verdict *out) {
    backend_session *session = now->session;
    /* An exception harms no Python, whose imports would have to be paid for again. */
    const bool raised = now->answer.status == PLUMB_FAILED && session->target->site.is_python;
    const bool harmful = out->reason == REASON_OVERRUN || out->reason == REASON_CLOBBER ||
                         (out->reason == REASON_CRASH && !raised);
    return (out->kind == VERDICT_FAIL && harmful) ||
           link_private_bytes(&session->link) > session->loaded_bytes + MOST_KEPT_BYTES;
}

static attempt_findings attempt_once(const trial *t, attempt_options options, verdict *out) {
    attempt now = {.session = t->session, .data = t->data, .options = options, .out = out};
    const bool timed = options.timed_seconds > 0;
    *out = (verdict){.kind = VERDICT_PASS};
    bool going = begin(&now, t->variant);
    for (step *const *next = steps_of(t, &options); going && *next; next++) {
        going = (*next)(&now);
    }
    call_destroy(&now);
    if (timed && going) {
        tensors_note_intact(&now.tensors, &t->data->inputs, now.plan.padding);
    }
    out->span_bytes = out->elements.compared > 0 ? longest_span(&now.tensors) : 0;
    if (out->kind == VERDICT_FAIL && t->on_failure) {
        t->on_failure(t->context,
                      &(failed_attempt){&now.tensors, &t->data->inputs, &t->data->expected,
                                        now.declared, now.has_output});
    }
    out->output = link_take_output(&t->session->link);
    if (spoils_worker(&now, out)) {
        session_retire(t->session);
    }
    return now.found;
}

/* A thread that strays far from its tensor may land where an earlier run's lay, and look like a
 * late access of that run. A fresh worker has only guards there. */
static void check_for_stray(const trial *t, attempt_options options, verdict *out) {
    backend_session *used = t->session;
    backend_session fresh = {used->target, used->memory, used->timeout, .aligns = used->aligns};
    trial alone = *t;
    alone.session = &fresh;
    verdict again;
    attempt_once(&alone,
                 (attempt_options){.real_threads = options.real_threads,
                                   .stall_pattern = options.stall_pattern},
                 &again);
    link_close(&fresh.link);
    if (again.reason == REASON_OVERRUN && adopt_failure(out, &again)) {
        session_retire_strayed(used);
    } else {
        free(again.output);
    }
}

attempt_findings run_attempt(const trial *t, attempt_options options, verdict *out) {
    attempt_findings found = attempt_once(t, options, out);
    for (int losses = 1; found.lost_link && target_may_try(losses); losses++) {
        free(out->output);
        found = attempt_once(t, options, out);
    }
    if (found.met_late_access && !t->session->target->start.debugger) {
        check_for_stray(t, options, out);
    }
    return found;
}

bool adopt_failure(verdict *out, verdict *further) {
    const bool failed = further->kind == VERDICT_FAIL;
    free(failed ? out->output : further->output);
    if (failed) {
        further->replayed_tasks = out->replayed_tasks;
        *out = *further;
    }
    return failed;
}

#include "harness/trial/attempt.h"

#include <stdlib.h>

#include "harness/data/expected.h"
#include "harness/trial/calls.h"
#include "harness/trial/inspect.h"
#include "harness/trial/prior_data.h"
#include "harness/trial/prior_problem.h"
#include "harness/trial/trial.h"

#define MOST_KEPT_BYTES (INT64_C(512) << 20)

/* A decoy is several times as large as its problem. */
#define MOST_DECOY_WORK 1e6

static bool configure(trial *t, bool negotiating) {
    if (!send_configure(t, &t->tensors, negotiating) || !was_accepted(t, "configure")) {
        return false;
    }
    t->plan = t->answer;
    if (!tensors_in_place(&t->tensors)) {
        return true;
    }
    /* One tensor then has to serve both borders. */
    plumb_padding *border = &t->plan.padding[0];
    const plumb_padding *other = &t->plan.padding[OUTPUT_SLOT];
    *border =
        (plumb_padding){ref_max(border->left, other->left), ref_max(border->right, other->right),
                        ref_max(border->top, other->top), ref_max(border->bottom, other->bottom)};
    if (!t->plan.allows_in_place) {
        return verdict_pass_over(t->out, VERDICT_UNSUPPORTED,
                                 "its plan does not allow running in place");
    }
    return skip_if(t,
                   t->data->holds_inputs ? NULL : "the oracle holds no copy of inputs this large");
}

static bool negotiate(trial *t) {
    return !tensors_negotiates(&t->tensors) ||
           (configure(t, true) && skip_if(t, tensors_lay_out(&t->tensors, t->plan.padding)));
}

static bool take_memory(trial *t) {
    t->out->workspace_bytes = t->plan.workspace_bytes;
    if (!skip_if(t, tensors_set_workspace(&t->tensors, t->plan.workspace_bytes))) {
        return false;
    }
    char *skip_reason = tensors_take_memory(&t->tensors, t->session->memory);
    const bool taken = skip_if(t, skip_reason);
    free(skip_reason);
    test_data_point_at(t->data, t->tensors.views);
    return taken;
}

static bool write_inputs(trial *t) {
    tensors_write_inputs(&t->tensors, t->data);
    if (t->data->scaled) {
        return true;
    }
    /* Inputs too large to hold exist only now, and with them the output's final scale. */
    test_data_fit_scale(t->data);
    return configure(t, false) && take_memory(t);
}

static bool run(trial *t, bool prior_run) {
    if (prior_run || t->tensors.variant->lifecycle != LIFECYCLE_REPEAT) {
        tensors_poison_workspace(&t->tensors);
    }
    tensors_poison_output(&t->tensors, t->data);
    return run_as_placed(t, prior_run);
}

/* For the operator to prepare what it would then keep. The result is not judged. */
static bool run_decoy(trial *t, const placed_tensors *tensors) {
    trial other = *t;
    other.tensors = *tensors;
    if (t->answer.status != PLUMB_OK || t->data->work > MOST_DECOY_WORK ||
        tensors_set_workspace(&other.tensors, t->answer.workspace_bytes)) {
        return true;
    }
    char *skip_reason = tensors_take_memory(&other.tensors, t->session->memory);
    if (skip_reason) {
        free(skip_reason);
        return true;
    }
    tensors_write_constants(&other.tensors, t->data);
    if (run_as_placed(&other, true)) {
        return true;
    }
    verdict_append(t->out, " (on the other problem that this lifecycle begins with)");
    return false;
}

/* Configures and runs another shape in the other layout; or, if `spoilt`, has one refused. */
static bool configure_decoy(trial *t, bool spoilt) {
    if (t->tensors.variant->lifecycle != LIFECYCLE_RECONFIGURE) {
        return true;
    }
    ref_problem prior;
    make_prior_problem(&t->data->oracle, t->tensors.key, &prior);
    if (spoilt) {
        spoil_output_shape(&prior);
    }
    placed_tensors tensors;
    const variant_spec plainly = {.threads = t->tensors.variant->threads};
    tensors_init(&tensors, t->data, &prior, &plainly);
    tensors_allow_overread(&tensors, (int32_t)t->tensors.requests[0].overread);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        tensors.requests[slot].memory = (memory_spec){.kind = MEMORY_DENSE};
        tensors.requests[slot].layout =
            t->tensors.requests[slot].layout == PLUMB_NCHW ? PLUMB_NHWC : PLUMB_NCHW;
    }
    /* The backend may well not support the valid decoy. That changes nothing. */
    return skip_if(t, tensors_lay_out(&tensors, NULL)) &&
           (spoilt ? expect_refusal(t, &tensors, "the output has the wrong shape")
                   : send_configure(t, &tensors, false) && run_decoy(t, &tensors));
}

/* Configures and runs the same inputs, in the same layout, with another attribute. */
static bool configure_retuned(trial *t) {
    if (t->tensors.variant->lifecycle != LIFECYCLE_RETUNE) {
        return true;
    }
    ref_problem prior;
    make_retuned_problem(&t->data->oracle, t->tensors.key, &prior);
    placed_tensors tensors;
    const variant_spec *variant = t->tensors.variant;
    const variant_spec plainly = {.threads = variant->threads, .layout = variant->layout};
    tensors_init(&tensors, t->data, &prior, &plainly);
    tensors_allow_overread(&tensors, (int32_t)t->tensors.requests[0].overread);
    return skip_if(t, tensors_lay_out(&tensors, NULL)) && send_configure(t, &tensors, false) &&
           run_decoy(t, &tensors);
}

/* Runs the operator on other data at other addresses, for it to cache what it should not. */
static bool rehearse(trial *t) {
    if (t->tensors.variant->lifecycle != LIFECYCLE_RERUN) {
        return true;
    }
    write_prior_data(&t->tensors, t->data, t->data->oracle.input_count);
    return run(t, true) && write_inputs(t);
}

/* Runs the operator on the same weights and another first input, for it to keep what it may. */
static bool prepare_weights(trial *t) {
    if (t->tensors.variant->lifecycle != LIFECYCLE_REPEAT) {
        return true;
    }
    write_prior_data(&t->tensors, t->data, 1);
    if (!run(t, true)) {
        return false;
    }
    tensors_restore_input(&t->tensors, t->data, 0);
    return true;
}

static bool judge(trial *t) {
    const uint32_t poison = tensors_poison(&t->tensors, OUTPUT_SLOT);
    if (!inspect_memory(&t->tensors, t->data, t->plan.padding, t->out) ||
        (!t->data->holds_inputs && !judge_known_answer(t->out, t->data))) {
        return false;
    }
    tensors_note_intact(&t->tensors, t->data, t->plan.padding);
    suspects *doubtful = t->how->suspects;
    if (t->tensors.opposite_poison && suspects_rewritten(doubtful, &t->tensors)) {
        return true;
    }
    if (!judge_output(t->out, t->data, &t->tensors.views[OUTPUT_SLOT], tensors_region(&t->tensors),
                      tensors_in_place(&t->tensors) ? NULL : &poison)) {
        return false;
    }
    if (t->tensors.opposite_poison) {
        return suspects_judge(doubtful, &t->tensors, t->out);
    }
    if (doubtful && (t->tensors.poison_may_pass || t->out->elements.poison_collisions > 0)) {
        suspects_find(doubtful, &t->tensors, t->data);
    }
    return true;
}

/* A backend that supports nothing like the problem has not found its fault. */
static bool try_invalid(trial *t) {
    return expect_refusal(t, &t->tensors, t->data->spec->refusal.text) &&
           (t->answer.status == PLUMB_INVALID || was_accepted(t, "configure"));
}

static bool try_valid(trial *t) {
    return (!t->data->holds_inputs || judge_known_answer(t->out, t->data)) &&
           configure_decoy(t, false) && configure_retuned(t) && negotiate(t) &&
           configure(t, false) && take_memory(t) && write_inputs(t) && rehearse(t) &&
           prepare_weights(t) && configure_decoy(t, true) && run(t, false) && judge(t);
}

static bool lay_out_tensors(trial *t, const variant_spec *variant, int32_t overread_bytes) {
    tensors_init(&t->tensors, t->data, &t->data->oracle, variant);
    tensors_allow_overread(&t->tensors, overread_bytes);
    t->tensors.opposite_poison = t->how->suspects && t->how->suspects->found;
    if (t->session->aligns) {
        tensors_align(&t->tensors);
    }
    return skip_if(t, tensors_lay_out(&t->tensors, NULL)) && start_worker(t);
}

void run_attempt(backend_session *session, test_data *data, const variant_spec *variant,
                 attempt *how, verdict *out) {
    trial t = {.session = session, .data = data, .out = out, .how = how};
    *out = (verdict){.kind = VERDICT_PASS};
    const declared_behaviour declared = declared_for(&session->target->declared, &data->oracle);
    test_data_assume(data, &declared.arithmetic);
    if (lay_out_tensors(&t, variant, declared.overread_bytes)) {
        if (data->spec->forbidden) {
            try_invalid(&t);
        } else {
            try_valid(&t);
        }
    }
    destroy_operator(&t);
    for (int slot = 0; out->elements.compared > 0 && slot < TENSOR_SLOTS; slot++) {
        if (tensors_has(&t.tensors, slot)) {
            const int64_t span =
                span_of(SLOT_VIEW(&data->oracle, slot), t.tensors.places[slot].strides);
            out->span_bytes = ref_max(out->span_bytes, span);
        }
    }
    if (out->kind == VERDICT_FAIL && session->on_failure) {
        session->on_failure(session->context, &t.tensors, t.placed);
    }
    out->output = link_take_output(&session->link);
    /* What a backend wrote astray, or leaked, must not fail a later variant. */
    const bool harmed =
        out->kind == VERDICT_FAIL && (out->reason == REASON_OVERRUN ||
                                      out->reason == REASON_CLOBBER || out->reason == REASON_CRASH);
    if (harmed || link_private_bytes(&session->link) > MOST_KEPT_BYTES) {
        session_retire(session);
    }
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

laps time_trial(backend_session *session, test_data *data, const variant_spec *variant,
                double seconds, verdict *out) {
    trial t = {.session = session,
               .data = data,
               .out = out,
               .how = &(attempt){0},
               .timed_seconds = seconds};
    *out = (verdict){.kind = VERDICT_PASS};
    const declared_behaviour declared = declared_for(&session->target->declared, &data->oracle);
    const bool ran = lay_out_tensors(&t, variant, declared.overread_bytes) && negotiate(&t) &&
                     configure(&t, false) && take_memory(&t) && write_inputs(&t) &&
                     run_as_placed(&t, false);
    if (ran) {
        tensors_note_intact(&t.tensors, data, t.plan.padding);
    }
    free(link_take_output(&session->link));
    if (!ran || link_private_bytes(&session->link) > MOST_KEPT_BYTES) {
        link_close(&session->link);
    }
    return ran ? t.answer.timed : (laps){0};
}

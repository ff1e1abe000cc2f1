#include "harness/run/attempt.h"

#include <stdlib.h>

#include "harness/data/expected.h"
#include "harness/run/calls.h"
#include "harness/run/decoy.h"
#include "harness/run/earlier_data.h"
#include "harness/run/inspect.h"
#include "harness/run/trial.h"

#define MOST_KEPT_BYTES (INT64_C(512) << 20)

/* A decoy is several times as large as its problem. */
#define MOST_DECOY_WORK 1e6

static bool configure(trial *t, bool negotiating) {
    if (!send_configure(t, &t->scene, negotiating) || !was_accepted(t, "configure")) {
        return false;
    }
    t->plan = t->answer;
    if (!stage_in_place(&t->scene)) {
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
    return skip_if(t, t->it->holds_inputs ? NULL : "the oracle holds no copy of inputs this large");
}

static bool negotiate(trial *t) {
    return !stage_negotiates(&t->scene) ||
           (configure(t, true) && skip_if(t, stage_lay_out(&t->scene, t->plan.padding)));
}

static bool take_memory(trial *t) {
    t->out->workspace_bytes = t->plan.workspace_bytes;
    if (!skip_if(t, stage_set_workspace(&t->scene, t->plan.workspace_bytes))) {
        return false;
    }
    char *obstacle = stage_take_memory(&t->scene, t->place->memory);
    const bool taken = skip_if(t, obstacle);
    free(obstacle);
    subject_point_at(t->it, t->scene.views);
    return taken;
}

static bool write_inputs(trial *t) {
    stage_write_inputs(&t->scene, t->it);
    if (t->it->scaled) {
        return true;
    }
    /* Inputs too large to hold exist only now, and with them the output's final scale. */
    subject_fit_scale(t->it);
    return configure(t, false) && take_memory(t);
}

static bool run(trial *t, bool rehearsal) {
    if (rehearsal || t->scene.variant->lifecycle != LIFECYCLE_REPEAT) {
        stage_poison_workspace(&t->scene);
    }
    stage_poison_output(&t->scene, t->it);
    return run_as_staged(t, rehearsal);
}

/* For the operator to prepare what it would then keep. The result is not judged. */
static bool run_decoy(trial *t, const stage *scene) {
    trial other = *t;
    other.scene = *scene;
    if (t->answer.status != PLUMB_OK || t->it->work > MOST_DECOY_WORK ||
        stage_set_workspace(&other.scene, t->answer.workspace_bytes)) {
        return true;
    }
    char *obstacle = stage_take_memory(&other.scene, t->place->memory);
    if (obstacle) {
        free(obstacle);
        return true;
    }
    stage_write_constants(&other.scene, t->it);
    if (run_as_staged(&other, true)) {
        return true;
    }
    verdict_append(t->out, " (on the other problem that this lifecycle begins with)");
    return false;
}

/* Configures and runs another shape in the other layout; or, if `spoilt`, has one refused. */
static bool configure_decoy(trial *t, bool spoilt) {
    if (t->scene.variant->lifecycle != LIFECYCLE_RECONFIGURE) {
        return true;
    }
    ref_problem decoy;
    make_decoy(&t->it->oracle, t->scene.key, &decoy);
    if (spoilt) {
        spoil_output_shape(&decoy);
    }
    stage scene;
    const variant_spec plainly = {.threads = t->scene.variant->threads};
    stage_init(&scene, t->it, &decoy, &plainly);
    stage_allow_overread(&scene, (int32_t)t->scene.requests[0].overread);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        scene.requests[slot].memory = (memory_spec){.kind = MEMORY_DENSE};
        scene.requests[slot].layout =
            t->scene.requests[slot].layout == PLUMB_NCHW ? PLUMB_NHWC : PLUMB_NCHW;
    }
    /* The backend may well not support the valid decoy. That changes nothing. */
    return skip_if(t, stage_lay_out(&scene, NULL)) &&
           (spoilt ? expect_refusal(t, &scene, "the output has the wrong shape")
                   : send_configure(t, &scene, false) && run_decoy(t, &scene));
}

/* Configures and runs the same inputs, in the same layout, with another attribute. */
static bool configure_retuned(trial *t) {
    if (t->scene.variant->lifecycle != LIFECYCLE_RETUNE) {
        return true;
    }
    ref_problem decoy;
    make_retuned_decoy(&t->it->oracle, t->scene.key, &decoy);
    stage scene;
    const variant_spec *variant = t->scene.variant;
    const variant_spec plainly = {.threads = variant->threads, .layout = variant->layout};
    stage_init(&scene, t->it, &decoy, &plainly);
    stage_allow_overread(&scene, (int32_t)t->scene.requests[0].overread);
    return skip_if(t, stage_lay_out(&scene, NULL)) && send_configure(t, &scene, false) &&
           run_decoy(t, &scene);
}

/* Runs the operator on other data at other addresses, for it to cache what it should not. */
static bool rehearse(trial *t) {
    if (t->scene.variant->lifecycle != LIFECYCLE_RERUN) {
        return true;
    }
    write_earlier_data(&t->scene, t->it, t->it->oracle.input_count);
    return run(t, true) && write_inputs(t);
}

/* Runs the operator on the same weights and another first input, for it to keep what it may. */
static bool prepare_weights(trial *t) {
    if (t->scene.variant->lifecycle != LIFECYCLE_REPEAT) {
        return true;
    }
    write_earlier_data(&t->scene, t->it, 1);
    if (!run(t, true)) {
        return false;
    }
    stage_restore_input(&t->scene, t->it, 0);
    return true;
}

static bool judge(trial *t) {
    const uint32_t poison = stage_poison(&t->scene, OUTPUT_SLOT);
    if (!inspect_memory(&t->scene, t->it, t->plan.padding, t->out) ||
        (!t->it->holds_inputs && !judge_known_answer(t->out, t->it))) {
        return false;
    }
    stage_note_intact(&t->scene, t->it, t->plan.padding);
    suspects *doubtful = t->how->suspects;
    if (t->scene.opposite_poison && suspects_rewritten(doubtful, &t->scene)) {
        return true;
    }
    if (!judge_output(t->out, t->it, &t->scene.views[OUTPUT_SLOT], stage_region(&t->scene),
                      stage_in_place(&t->scene) ? NULL : &poison)) {
        return false;
    }
    if (t->scene.opposite_poison) {
        return suspects_judge(doubtful, &t->scene, t->out);
    }
    if (doubtful && (t->scene.poison_may_pass || t->out->elements.lookalikes > 0)) {
        suspects_find(doubtful, &t->scene, t->it);
    }
    return true;
}

/* A backend that supports nothing like the problem has not found its fault. */
static bool try_invalid(trial *t) {
    return expect_refusal(t, &t->scene, t->it->spec->refusal.text) &&
           (t->answer.status == PLUMB_INVALID || was_accepted(t, "configure"));
}

static bool try_valid(trial *t) {
    return (!t->it->holds_inputs || judge_known_answer(t->out, t->it)) &&
           configure_decoy(t, false) && configure_retuned(t) && negotiate(t) &&
           configure(t, false) && take_memory(t) && write_inputs(t) && rehearse(t) &&
           prepare_weights(t) && configure_decoy(t, true) && run(t, false) && judge(t);
}

static bool set_stage(trial *t, const variant_spec *variant, int32_t overread_bytes) {
    stage_init(&t->scene, t->it, &t->it->oracle, variant);
    stage_allow_overread(&t->scene, overread_bytes);
    t->scene.opposite_poison = t->how->suspects && t->how->suspects->found;
    if (t->place->aligns) {
        stage_align(&t->scene);
    }
    return skip_if(t, stage_lay_out(&t->scene, NULL)) && start_worker(t);
}

void run_attempt(bench *place, subject *it, const variant_spec *variant, attempt *how,
                 verdict *out) {
    trial t = {.place = place, .it = it, .out = out, .how = how};
    *out = (verdict){.kind = VERDICT_PASS};
    const conduct declared = declared_for(&place->target->declared, &it->oracle);
    subject_assume(it, &declared.arithmetic);
    if (set_stage(&t, variant, declared.overread_bytes)) {
        if (it->spec->forbidden) {
            try_invalid(&t);
        } else {
            try_valid(&t);
        }
    }
    destroy_operator(&t);
    for (int slot = 0; out->elements.compared > 0 && slot < TENSOR_SLOTS; slot++) {
        if (stage_has(&t.scene, slot)) {
            const int64_t span =
                span_of(SLOT_VIEW(&it->oracle, slot), t.scene.places[slot].strides);
            out->span_bytes = ref_max(out->span_bytes, span);
        }
    }
    if (out->kind == VERDICT_FAIL && place->on_failure) {
        place->on_failure(place->context, &t.scene, t.placed);
    }
    out->output = link_take_output(&place->link);
    /* What a backend wrote astray, or leaked, must not fail a later variant. */
    const bool harmed =
        out->kind == VERDICT_FAIL && (out->reason == REASON_OVERRUN ||
                                      out->reason == REASON_CLOBBER || out->reason == REASON_CRASH);
    if (harmed || link_private_bytes(&place->link) > MOST_KEPT_BYTES) {
        bench_retire(place);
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

laps time_trial(bench *place, subject *it, const variant_spec *variant, double seconds,
                verdict *out) {
    trial t = {
        .place = place, .it = it, .out = out, .how = &(attempt){0}, .timed_seconds = seconds};
    *out = (verdict){.kind = VERDICT_PASS};
    const conduct declared = declared_for(&place->target->declared, &it->oracle);
    const bool ran = set_stage(&t, variant, declared.overread_bytes) && negotiate(&t) &&
                     configure(&t, false) && take_memory(&t) && write_inputs(&t) &&
                     run_as_staged(&t, false);
    if (ran) {
        stage_note_intact(&t.scene, it, t.plan.padding);
    }
    free(link_take_output(&place->link));
    if (!ran || link_private_bytes(&place->link) > MOST_KEPT_BYTES) {
        link_close(&place->link);
    }
    return ran ? t.answer.timed : (laps){0};
}

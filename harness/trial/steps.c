#include "harness/trial/steps.h"

#include <stdlib.h>
#include <string.h>

#include "harness/judge/judge.h"
#include "harness/trial/contents.h"
#include "harness/trial/inspect.h"
#include "harness/trial/prior_data.h"
#include "harness/trial/prior_problem.h"

/* A larger prior problem is only configured: the time for a call is that of the real one. */
#define MOST_PRIOR_WORK 2e7

bool check_known_answer(attempt *now) {
    return !now->data->inputs.held || judge_known_answer(now->out, now->data);
}

static bool plan_in_place(attempt *now) {
    /* One tensor has to serve both borders. */
    plumb_padding *border = &now->plan.padding[0];
    const plumb_padding *other = &now->plan.padding[OUTPUT_SLOT];
    *border =
        (plumb_padding){ref_max(border->left, other->left), ref_max(border->right, other->right),
                        ref_max(border->top, other->top), ref_max(border->bottom, other->bottom)};
    if (!now->plan.allows_in_place) {
        return verdict_pass_over(now->out, VERDICT_UNSUPPORTED,
                                 "its plan does not allow running in place");
    }
    return now->data->inputs.held || now->options.only_configures ||
           skip_if(now, "the oracle holds no copy of inputs this large");
}

static bool ask_for_plan(attempt *now, bool negotiating) {
    if (!call_configure(now, &now->tensors, negotiating) || !was_accepted(now, "configure")) {
        return false;
    }
    now->plan = now->answer;
    memcpy(now->out->kernel, now->plan.kernel, sizeof now->out->kernel - 1);
    return !tensors_in_place(&now->tensors) || plan_in_place(now);
}

static bool negotiate_padding(attempt *now) {
    return ask_for_plan(now, true) &&
           skip_if(now, tensors_lay_out(&now->tensors, now->plan.padding));
}

bool configure(attempt *now) {
    return (!tensors_negotiate(&now->tensors) || negotiate_padding(now)) &&
           ask_for_plan(now, false);
}

static bool take_memory(attempt *now) {
    now->out->workspace_bytes = 0;
    for (int part = 0; part < WORKSPACE_SLOTS; part++) {
        now->out->workspace_bytes += now->plan.workspace_bytes[part];
    }
    if (!skip_if(now, tensors_set_workspace(&now->tensors, now->plan.workspace_bytes))) {
        return false;
    }
    char *skip_reason = tensors_take_memory(&now->tensors, now->session->memory);
    const bool taken = skip_if(now, skip_reason);
    free(skip_reason);
    inputs_point_at(&now->data->inputs, now->tensors.views);
    return taken;
}

bool place_tensors(attempt *now) {
    if (!take_memory(now) || !write_inputs(now)) {
        return false;
    }
    if (now->data->scaled) {
        return true;
    }
    /* Inputs too large to hold exist only now, and with them the output's final scale. */
    test_data_fit_scale(now->data);
    return ask_for_plan(now, false) && take_memory(now);
}

bool write_inputs(attempt *now) {
    tensors_write_inputs(&now->tensors, &now->data->inputs);
    return true;
}

bool restore_first_input(attempt *now) {
    tensors_restore_input(&now->tensors, &now->data->inputs, 0);
    return true;
}

bool poison_workspace(attempt *now) {
    tensors_poison_workspace(&now->tensors);
    return true;
}

bool poison_output(attempt *now) {
    tensors_poison_outputs(&now->tensors, &now->data->expected, now->declared);
    return true;
}

bool write_prior_inputs(attempt *now) {
    write_prior_data(&now->tensors, &now->data->inputs, &now->declared,
                     now->data->oracle.input_count);
    return true;
}

bool write_prior_first_input(attempt *now) {
    write_prior_data(&now->tensors, &now->data->inputs, &now->declared, 1);
    return true;
}

static void place_like(const attempt *now, const ref_problem *prior, const variant_spec *variant,
                       placed_tensors *tensors) {
    tensors_init(tensors, now->data, prior, variant, now->tensors.page_bytes);
    tensors_allow_overread(tensors, now->tensors.requests[0].overread);
}

static void place_densely(const attempt *now, const ref_problem *prior, const variant_spec *variant,
                          bool in_other_layout, placed_tensors *tensors) {
    place_like(now, prior, variant, tensors);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const bool is_nchw = now->tensors.requests[slot].layout == PLUMB_NCHW;
        tensors->requests[slot].memory = (memory_spec){.kind = MEMORY_DENSE};
        tensors->requests[slot].layout = is_nchw == in_other_layout ? PLUMB_NHWC : PLUMB_NCHW;
    }
}

/* The backend may well not support it, or there may be no room. That changes nothing. */
static bool run_prior_problem(attempt *now, placed_tensors *tensors) {
    if (!skip_if(now, tensors_lay_out(tensors, NULL)) || !call_configure(now, tensors, false)) {
        return false;
    }
    if (now->answer.status != PLUMB_OK || work_of(tensors->oracle) > MOST_PRIOR_WORK ||
        tensors_set_workspace(tensors, now->answer.workspace_bytes)) {
        return true;
    }
    char *no_room = tensors_take_memory(tensors, now->session->memory);
    if (no_room) {
        free(no_room);
        return true;
    }
    tensors_write_constants(tensors);
    tensors_poison_workspace(tensors);
    if (call_run(now, tensors, (run_kind){.prior_run = true})) {
        return true;
    }
    if (now->out->kind == VERDICT_UNSUPPORTED) {
        *now->out = (verdict){.kind = VERDICT_PASS};
        return true;
    }
    verdict_append(now->out, " (on the other problem that this lifecycle begins with)");
    return false;
}

static bool offer_with_wrong_output(attempt *now, placed_tensors *tensors) {
    return skip_if(now, tensors_lay_out(tensors, NULL)) &&
           expect_refusal(now, tensors, "the output has the wrong shape");
}

/* Goes on to closer problems while they are unsupported, since those leave no state to find. */
static bool offer_other_shapes(attempt *now, bool with_wrong_output) {
    const variant_spec plain = {.threads = now->tensors.variant->threads};
    ref_problem prior;
    placed_tensors tensors;
    for (int choice = 0; make_prior_problem(&now->data->oracle, now->tensors.key, choice, &prior);
         choice++) {
        if (with_wrong_output) {
            spoil_output_shape(&prior);
        }
        for (int in_other_layout = choice == 0; in_other_layout >= 0; in_other_layout--) {
            place_densely(now, &prior, &plain, in_other_layout, &tensors);
            const bool goes_on = with_wrong_output ? offer_with_wrong_output(now, &tensors)
                                                   : run_prior_problem(now, &tensors);
            if (!goes_on || now->answer.status != PLUMB_UNSUPPORTED) {
                return goes_on;
            }
        }
    }
    return true;
}

bool run_another_shape(attempt *now) {
    return offer_other_shapes(now, false);
}

bool offer_wrong_output_shape(attempt *now) {
    return offer_other_shapes(now, true);
}

bool run_another_attribute(attempt *now) {
    const variant_spec *variant = now->tensors.variant;
    const variant_spec plain = {.threads = variant->threads, .layout = variant->layout};
    ref_problem prior;
    placed_tensors tensors;
    for (int choice = 0; make_retuned_problem(&now->data->oracle, now->tensors.key, choice, &prior);
         choice++) {
        place_like(now, &prior, &plain, &tensors);
        const bool goes_on = run_prior_problem(now, &tensors);
        if (!goes_on || now->answer.status != PLUMB_UNSUPPORTED) {
            return goes_on;
        }
    }
    return true;
}

bool run_elsewhere(attempt *now) {
    now->tensors.had_prior_run = call_run(now, &now->tensors, (run_kind){.prior_run = true});
    return now->tensors.had_prior_run;
}

bool run_to_prepare_weights(attempt *now) {
    now->tensors.had_prior_run =
        call_run(now, &now->tensors, (run_kind){.prior_run = true, .same_weights = true});
    return now->tensors.had_prior_run;
}

bool run(attempt *now) {
    return call_run(now, &now->tensors, (run_kind){0});
}

bool run_with_same_weights(attempt *now) {
    return call_run(now, &now->tensors, (run_kind){.same_weights = true});
}

static bool compare(attempt *now) {
    const placed_tensors *tensors = &now->tensors;
    actual_outputs actual = {&tensors->views[OUTPUT_SLOT], .region = tensors_region(tensors)};
    uint32_t poisons[OUTPUT_SLOTS];
    for (int i = tensors_in_place(tensors); i <= tensors->oracle->later_output_count; i++) {
        poisons[i] = tensors_poison(tensors, OUTPUT_SLOT + i);
        actual.poisons[i] = &poisons[i];
    }
    return judge_outputs(now->out, now->data, &now->declared, &actual);
}

bool judge(attempt *now) {
    const placed_tensors *tensors = &now->tensors;
    const test_inputs *inputs = &now->data->inputs;
    if (!inspect_memory(tensors, inputs, now->plan.padding, now->out) ||
        (!inputs->held && !judge_known_answer(now->out, now->data))) {
        return false;
    }
    tensors_note_intact(tensors, inputs, now->plan.padding);
    maybe_unwritten *to_clear = now->options.to_clear;
    if (to_clear) {
        return unwritten_same_output(to_clear, tensors) ||
               (compare(now) && unwritten_judge(to_clear, tensors, now->out));
    }
    if (!compare(now)) {
        return false;
    }
    if (now->options.to_list &&
        (tensors->poison_may_pass || now->out->elements.poison_collisions > 0)) {
        unwritten_find(now->options.to_list, tensors, &now->data->expected, now->declared);
    }
    return true;
}

/* A backend that supports nothing like the problem has not found its fault. */
bool expect_configure_to_refuse(attempt *now) {
    return expect_refusal(now, &now->tensors, now->data->spec->refusal.text) &&
           (now->answer.status == PLUMB_INVALID || was_accepted(now, "configure"));
}

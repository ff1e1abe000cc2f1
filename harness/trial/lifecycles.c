#include "harness/trial/lifecycles.h"

/* clang-format off */
static step *const once[] = {
    check_known_answer,
    configure,
    place_tensors,
    poison_workspace,
    poison_output,
    run,
    judge,
    NULL,
};

/* For what an operator keeps from an earlier problem, or from one that it refused. */
static step *const reconfigure[] = {
    check_known_answer,
    run_another_shape,
    configure,
    place_tensors,
    offer_wrong_output_shape,
    poison_workspace,
    poison_output,
    run,
    judge,
    NULL,
};

/* For what it keeps because the shapes are the same. */
static step *const retune[] = {
    check_known_answer,
    run_another_attribute,
    configure,
    place_tensors,
    poison_workspace,
    poison_output,
    run,
    judge,
    NULL,
};

/* For the data and the addresses that it keeps from an earlier run. */
static step *const rerun[] = {
    check_known_answer,
    configure,
    place_tensors,
    write_prior_inputs,
    poison_workspace,
    poison_output,
    run_elsewhere,
    write_inputs,
    poison_workspace,
    poison_output,
    run,
    judge,
    NULL,
};

/* It may keep its packed weights, in the workspace too, and nothing else. */
static step *const repeat[] = {
    check_known_answer,
    configure,
    place_tensors,
    write_prior_first_input,
    poison_workspace,
    poison_output,
    run_to_prepare_weights,
    restore_first_input,
    poison_output,
    run_with_same_weights,
    judge,
    NULL,
};

static step *const timing[] = {
    configure,
    place_tensors,
    run,
    NULL,
};

static step *const probing[] = {
    configure,
    NULL,
};

/* Of a backend that may refuse only when it runs. */
static step *const probing_by_a_run[] = {
    configure,
    place_tensors,
    poison_workspace,
    run,
    NULL,
};

static step *const refusal[] = {
    expect_configure_to_refuse,
    NULL,
};

/* clang-format on */

step *const *steps_of(const trial *t, const attempt_options *options) {
    /* `inplace` differs from `once` only in where its output lies. */
    static step *const *const lifecycles[] = {[LIFECYCLE_ONCE] = once,
                                              [LIFECYCLE_INPLACE] = once,
                                              [LIFECYCLE_RECONFIGURE] = reconfigure,
                                              [LIFECYCLE_RETUNE] = retune,
                                              [LIFECYCLE_RERUN] = rerun,
                                              [LIFECYCLE_REPEAT] = repeat};
    const bool refuses_in_run =
        t->session->target->handshake.features & PLUMB_FEATURE_REFUSES_IN_RUN;
    return t->data->spec->forbidden     ? refusal
           : options->only_configures   ? (refuses_in_run ? probing_by_a_run : probing)
           : options->timed_seconds > 0 ? timing
                                        : lifecycles[t->variant->lifecycle];
}

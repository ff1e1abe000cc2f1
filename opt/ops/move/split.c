/* Split. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/copy.h"

enum { MOST_PARTS = 8 };

typedef struct {
    opt_copy parts[MOST_PARTS];
} split_state;

/* The extents of all the parts, of which the problem may want only the first few. */
static plumb_status read_extents(const opt_setup *setup, int64_t whole, int64_t *extents) {
    const plumb_attribute *stated = opt_attribute(setup, "split");
    const int wanted = setup->node->output_count;
    const int64_t parts = stated ? stated->count : opt_attribute_int(setup, "num_outputs", wanted);
    if (stated && opt_attribute(setup, "num_outputs")) {
        return opt_invalid(setup->message, "split and num_outputs cannot both be given");
    }
    if (parts < wanted || parts > MOST_PARTS) {
        return opt_invalid(setup->message, "there must be %d to %d parts", wanted, MOST_PARTS);
    }
    for (int64_t i = 0, even = opt_ceil_div(whole, parts); i < parts; i++) {
        extents[i] = opt_clamp(whole - i * even, 0, even);
    }
    OPT_TRY(opt_attribute_ints(setup, "split", (int)parts, 0, extents));
    int64_t total = 0;
    for (int i = 0; i < parts; i++) {
        total = opt_size_add(total, extents[i]);
    }
    return total == whole ? PLUMB_OK
                          : opt_invalid(setup->message, "split must add up to the axis's extent");
}

static plumb_status configure(void *state, const opt_setup *setup) {
    split_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[0];
    int64_t extents[MOST_PARTS] = {0};
    int axis = 0;
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_resolve_axis(setup, opt_attribute_int(setup, "axis", 0), input->rank, &axis));
    OPT_TRY(read_extents(setup, input->shape[axis], extents));
    opt_range taken = {0};
    for (int i = 0; i < node->output_count; i++) {
        taken = (opt_range){taken.end, taken.end + extents[i]};
        if (!node->outputs[i]) {
            continue;
        }
        opt_copy *part = &self->parts[i];
        *part = (opt_copy){{*node->outputs[i], *input}, .output = i};
        opt_copy_narrow(part, OPT_COPY_FROM, axis, taken);
        if (!opt_tensor_has_shape(node->outputs[i], input->rank,
                                  part->views[OPT_COPY_FROM].shape)) {
            return opt_invalid(setup->message, "output %d has the wrong shape", i);
        }
        if (i > 0) {
            OPT_TRY(opt_expect_type(setup, node->outputs[i], opt_types_like(input->dtype)));
        }
        opt_copy_plan(part, i == 0 ? &node->region : NULL);
    }
    return PLUMB_OK;
}

static plumb_status run(const opt_call *call) {
    const split_state *self = call->state;
    return opt_copies_run(call, self->parts, MOST_PARTS);
}

static const opt_attribute_rule attributes[] = {
    {"axis", OPT_INT}, {"split", OPT_INTS}, {"num_outputs", OPT_INT}, {0}};

const opt_operator opt_split_operator = {
    .name = "Split",
    .min_inputs = 1,
    .max_inputs = 1,
    .optional_outputs = MOST_PARTS - 1,
    .attributes = attributes,
    .state_size = sizeof(split_state),
    .configure = configure,
    .run = run,
};

#include "opt/core/checks.h"

#include "opt/core/attributes.h"

plumb_status opt_expect_type(const opt_setup *setup, const opt_tensor *tensor, unsigned types) {
    if (!opt_dtype_is_in(tensor->dtype, types)) {
        return opt_invalid(setup->message, "%s cannot have this tensor in %s",
                           setup->node->op->name, opt_dtype_name(tensor->dtype));
    }
    return PLUMB_OK;
}

plumb_status opt_expect_input_type(const opt_setup *setup, int position, unsigned types) {
    const opt_tensor *input = opt_input(setup->node, position);
    if (input && input->quantized_axis >= 0) {
        return opt_invalid(setup->message, "input %d cannot have a scale for each channel",
                           position);
    }
    return input ? opt_expect_type(setup, input, types) : PLUMB_OK;
}

plumb_status opt_expect_output_type(const opt_setup *setup, unsigned types) {
    const bool runs_on = setup->node->is_followed && (types & OPT_REAL_TYPES);
    const unsigned allowed = setup->node->is_step ? OPT_FLOAT_TYPES | OPT_SCALED_TYPES
                             : runs_on            ? 1U << PLUMB_F32
                                                  : types;
    return opt_expect_type(setup, &setup->node->output, allowed);
}

plumb_status opt_expect_like_types(const opt_setup *setup, unsigned types) {
    const opt_node *node = setup->node;
    const unsigned alike = types & opt_types_like(node->inputs[0]->dtype);
    for (int i = 0; i < node->input_count; i++) {
        OPT_TRY(opt_expect_input_type(setup, i, node->is_step && i > 0 ? OPT_REAL_TYPES : alike));
    }
    return opt_expect_output_type(setup, alike);
}

plumb_status opt_attribute_axes(const opt_setup *setup, const char *name, int64_t fallback_count,
                                opt_axis_list *list) {
    const plumb_attribute *stated = opt_attribute(setup, name);
    *list = (opt_axis_list){0};
    for (int64_t i = 0; i < (stated ? stated->count : fallback_count); i++) {
        int axis = 0;
        OPT_TRY(opt_resolve_axis(setup, stated ? stated->ints[i] : i, setup->node->inputs[0]->rank,
                                 &axis));
        if (list->set >> axis & 1) {
            return opt_invalid(setup->message, "%s names axis %d twice", name, axis);
        }
        list->set |= 1U << axis;
        list->axes[list->count++] = axis;
    }
    return PLUMB_OK;
}

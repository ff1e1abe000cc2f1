#include "opt/operators.h"

#include "opt/core/attributes.h"

#define OPT_OPERATOR(symbol) extern const opt_operator symbol;
#include "opt/operator_list.h"
#undef OPT_OPERATOR

static const opt_operator *const operators[] = {
#define OPT_OPERATOR(symbol) &(symbol),
#include "opt/operator_list.h"
#undef OPT_OPERATOR
    NULL,
};

plumb_status opt_find_operator(const char *name, size_t length, const opt_operator **op,
                               plumb_message *message) {
    for (const opt_operator *const *row = operators; *row; row++) {
        if (strlen((*row)->name) == length && memcmp((*row)->name, name, length) == 0) {
            *op = *row;
            return PLUMB_OK;
        }
    }
    return opt_unsupported(message, "operator %.*s is not implemented", (int)length, name);
}

static plumb_status check_counts(const opt_node *node, plumb_message *message) {
    const opt_operator *op = node->op;
    if (node->input_count < op->min_inputs || node->input_count > op->max_inputs) {
        return opt_invalid(message, "%s cannot take %d inputs", op->name, node->input_count);
    }
    const int required = op->max_inputs == OPT_VARIADIC ? node->input_count : op->min_inputs;
    for (int i = 0; i < required; i++) {
        if (!node->inputs[i]) {
            return opt_invalid(message, "%s needs input %d", op->name, i);
        }
    }
    if (node->output_count > 1 + op->optional_outputs) {
        return opt_invalid(message, "%s cannot give %d outputs", op->name, node->output_count);
    }
    return PLUMB_OK;
}

static plumb_status check_scales(const opt_tensor *tensor, bool is_input, const opt_setup *setup) {
    const opt_operator *op = setup->node->op;
    if (!tensor) {
        return PLUMB_OK;
    }
    if (!op->takes_blocks && (tensor->block_size > 0 || tensor->offsets)) {
        return opt_invalid(setup->message, "%s takes no blocks or offsets", op->name);
    }
    const int64_t count = is_input && op->takes_blocks ? 0 : opt_tensor_scale_count(tensor);
    for (int64_t i = 0; i < count; i++) {
        if (tensor->scales[i] <= 0) {
            return opt_invalid(setup->message, "this tensor's scales must be positive");
        }
    }
    return PLUMB_OK;
}

plumb_status opt_check_node(const opt_setup *setup) {
    const opt_node *node = setup->node;
    OPT_TRY(check_counts(node, setup->message));
    OPT_TRY(opt_check_attributes(setup));
    for (int i = 0; i < node->input_count; i++) {
        OPT_TRY(check_scales(node->inputs[i], true, setup));
    }
    for (int i = 0; i < node->output_count; i++) {
        OPT_TRY(check_scales(node->outputs[i], false, setup));
    }
    return PLUMB_OK;
}

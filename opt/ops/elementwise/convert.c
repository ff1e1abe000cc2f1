/* QuantizeLinear, DequantizeLinear and Cast. Loading and storing a line is the whole conversion. */
#include "opt/core/checks.h"
#include "opt/ops/elementwise/map.h"

/* A store would round to the nearest integer. */
OPT_UNARY_KERNEL(truncate_f32, vf32, vf32_trunc(a))

typedef struct {
    unsigned from, to;
} conversion;

static plumb_status configure(void *state, const opt_setup *setup) {
    opt_map *self = state;
    const conversion *types = setup->node->op->variant;
    const opt_tensor *input = setup->node->inputs[0];
    const opt_tensor *output = &setup->node->output;
    OPT_TRY(opt_expect_type(setup, input, types->from));
    OPT_TRY(opt_expect_type(setup, output, types->to));
    if (output->dtype == PLUMB_S32) {
        if (opt_dtype_is_quantized(input->dtype)) {
            return opt_unsupported(setup->message, "a cast from codes to s32 is not implemented");
        }
        self->domain = input->dtype == PLUMB_S32 ? OPT_INTEGERS : OPT_REALS;
        self->unary = input->dtype == PLUMB_S32 ? NULL : truncate_f32;
    }
    return opt_map_configure(self, setup);
}

#define CONVERSION(title, from, to)                                                                \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1,                                         \
        .variant = &(const conversion){from, to}, .state_size = sizeof(opt_map),                   \
        .configure = configure, .run = opt_map_run                                                 \
    }

const opt_operator opt_quantize_linear =
    CONVERSION("QuantizeLinear", OPT_FLOAT_TYPES, OPT_CODE_TYPES);
const opt_operator opt_dequantize_linear =
    CONVERSION("DequantizeLinear", OPT_CODE_TYPES, OPT_FLOAT_TYPES);
const opt_operator opt_cast = CONVERSION("Cast", OPT_NUMBER_TYPES, OPT_NUMBER_TYPES);

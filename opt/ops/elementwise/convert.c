/* QuantizeLinear, DequantizeLinear and Cast. Loading and storing a line is the whole conversion. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/run.h"
#include "opt/ops/elementwise/map.h"
#include "opt/ops/move/mover.h"

/* A store would round to the nearest integer. */
OPT_UNARY_KERNEL(truncate_f32, vf32, vf32_trunc(a))

typedef struct {
    unsigned from, to;
} conversion;

/* Tensors that rows can reach go through the map, and the others by runs. */
typedef struct {
    union {
        opt_map map;
        opt_mover mover;
    };
    bool by_runs, truncates;
    opt_tensor input, output; /* With the rules of their rounding. */
} convert_state;

static void convert_run(const opt_call *call, const opt_destination *line) {
    const convert_state *self = call->state;
    const opt_run from = opt_run_at(&self->input, call->inputs[0], line->index, line->axis);
    const opt_run to = opt_run_at(&self->output, call->output, line->index, line->axis);
    static const opt_map no_constants;
    opt_buffer buffer;
    if (opt_row_holds_lanes(OPT_REALS, &line->row)) {
        opt_run_load(&from, line->count, (float *)line->row.address);
        return;
    }
    opt_run_load(&from, line->count, buffer.reals);
    if (self->truncates) {
        opt_map_line(&no_constants, truncate_f32, &buffer, &buffer, &buffer, line->count);
    }
    opt_run_store(&to, line->count, buffer.reals);
}

static plumb_status plan_runs(convert_state *self, const opt_setup *setup) {
    OPT_TRY(opt_expect_output_shape(setup, self->input.rank, self->input.shape));
    setup->plan->allows_in_place = 1;
    return opt_mover_configure(&self->mover, setup,
                               (opt_mover_rules){convert_run, .mapped_axes = OPT_ALL_AXES});
}

static plumb_status plan_map(convert_state *self, const opt_setup *setup) {
    const plumb_dtype from = self->input.dtype;
    const plumb_dtype to = self->output.dtype;
    if (opt_dtype_is_integer(from) && opt_dtype_is_in(to, OPT_INTEGER_TYPES)) {
        self->map.domain = from == to ? opt_domain_of(to) : OPT_INTEGERS;
    }
    self->map.unary = self->truncates ? truncate_f32 : NULL;
    OPT_TRY(opt_map_configure(&self->map, setup));
    self->map.tensors[0].overflows = self->output.overflows;
    self->map.tensors[1].rounds_to_odd = self->input.rounds_to_odd;
    return PLUMB_OK;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    convert_state *self = state;
    const conversion *types = setup->node->op->variant;
    bool saturates = true;
    self->input = *setup->node->inputs[0];
    self->output = setup->node->output;
    const plumb_dtype from = self->input.dtype;
    const plumb_dtype to = self->output.dtype;
    OPT_TRY(opt_expect_type(setup, &self->input, types->from));
    OPT_TRY(opt_expect_type(setup, &self->output, types->to));
    OPT_TRY(opt_attribute_flag(setup, "saturate", &saturates));
    if (opt_dtype_is_integer(to) && self->input.has_scales) {
        return opt_unsupported(setup->message, "a cast from scaled %s to %s is not implemented",
                               opt_dtype_name(from), opt_dtype_name(to));
    }
    self->output.overflows = !saturates;
    self->input.rounds_to_odd = opt_dtype_is_float(to) && to != PLUMB_F32;
    self->truncates = opt_dtype_is_float(from) && opt_dtype_is_in(to, OPT_INTEGER_TYPES);
    self->by_runs = opt_tensor_needs_runs(&self->input) || opt_tensor_needs_runs(&self->output);
    return self->by_runs ? plan_runs(self, setup) : plan_map(self, setup);
}

static plumb_status run(const opt_call *call) {
    const convert_state *self = call->state;
    return self->by_runs ? opt_mover_run(call) : opt_map_run(call);
}

static const opt_attribute_rule saturate[] = {{"saturate", OPT_INT}, {0}};

#define CONVERSION(title, rules, from, to)                                                         \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .attributes = (rules),                  \
        .takes_blocks = true, .variant = &(const conversion){from, to},                            \
        .state_size = sizeof(convert_state), .configure = configure, .run = run                    \
    }

const opt_operator opt_quantize_linear =
    CONVERSION("QuantizeLinear", saturate, OPT_FLOAT_TYPES, OPT_SCALED_TYPES);
const opt_operator opt_dequantize_linear =
    CONVERSION("DequantizeLinear", NULL, OPT_SCALED_TYPES, OPT_FLOAT_TYPES);
const opt_operator opt_cast = CONVERSION("Cast", saturate, OPT_ALL_TYPES, OPT_ALL_TYPES);

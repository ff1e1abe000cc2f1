/* LRN. Each window is summed afresh: a running sum would carry the error of a large channel, or a
 * NaN, into all that follow it. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/line.h"
#include "opt/core/schedule.h"
#include "opt/core/sheet.h"
#include "opt/vector/elementary.h"

#define CHANNEL 1

/* Nearly every network has these, so they get loops of their own. */
#define USUAL_SIZE 5
#define USUAL_BETA 0.75F

#define STAGED_PIXELS 8

typedef struct {
    int64_t before, after; /* Channels of the window on either side. */
    float weight, beta, bias;
    opt_walk walk;
    int64_t stage_pitch; /* In elements. */
    opt_work work;
} lrn_state;

/* A stage holds the channels of some pixels between zeros, or a line of each tap. */
static void plan_stage(lrn_state *self, const opt_node *node) {
    opt_walk *walk = &self->walk;
    const int64_t reach = opt_size_add(self->before, self->after);
    int64_t lines = opt_reals_run_along(node->inputs[0], walk->axis) ? 0 : opt_size_add(reach, 1);
    self->stage_pitch = opt_min(opt_walk_row_length(walk), OPT_LINE);
    if (walk->axis == CHANNEL) {
        lines = walk->most_rows = opt_reals_run_along(&node->output, CHANNEL) ? STAGED_PIXELS : 1;
        self->stage_pitch = opt_size_add(self->stage_pitch, reach);
    } else if (lines == 0 && opt_reals_run_along(&node->output, walk->axis)) {
        walk->longest_line = INT64_MAX;
    }
    self->work = (opt_work){walk->steps,
                            opt_size_mul(opt_size_mul(lines, self->stage_pitch), sizeof(float))};
}

static plumb_status configure(void *state, const opt_setup *setup) {
    lrn_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[0];
    const int64_t size = opt_attribute_int(setup, "size", 0);
    OPT_TRY(opt_expect_like_types(setup, OPT_FLOAT_TYPES));
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    if (size < 1 || input->rank <= CHANNEL) {
        return opt_invalid(setup->message, "LRN needs a positive size and an axis of channels");
    }
    self->before = opt_min((size - 1) / 2, input->shape[CHANNEL]);
    self->after = opt_min(size / 2, input->shape[CHANNEL]);
    self->weight = (float)((float)opt_attribute_float(setup, "alpha", 1e-4) / (double)size);
    self->beta = (float)opt_attribute_float(setup, "beta", USUAL_BETA);
    self->bias = (float)opt_attribute_float(setup, "bias", 1);
    const opt_tensor tensors[] = {*input, node->output};
    self->walk =
        opt_walk_plan(&node->region, (opt_walk_rules){tensors, 2, OPT_AXIS_BIT(CHANNEL), OPT_STEP});
    plan_stage(self, node);
    return opt_request_scratch(setup, self->work);
}

/* Lines of f32. Each is the first tap of a window whose other taps follow at equal distances. */
typedef struct {
    opt_sheet lines;
    int64_t taps, tap_pitch;
    int64_t own_tap; /* That of the output's own channel. */
} windows;

/* base^(-3/4). A guess t of the inverse fourth root leaves t^3 (1 + miss)^(-3/4), and three terms
 * of that series are enough. The square of the miss joins `misses`. */
VEC_INLINE vf32 usual_power(vf32 base, vf32 *misses) {
    static const float series[] = {21.0F / 32, -3.0F / 4, 1};
    const vf32 t = vf32_guess_inverse_root(vf32_mul(base, vf32_guess_inverse_root(base)));
    const vf32 square = vf32_mul(t, t);
    const vf32 miss = vf32_fma(vf32_mul(base, square), square, vf32_splat(-1));
    *misses = vf32_fma(miss, miss, *misses);
    return vf32_mul(vf32_mul(t, square),
                    vf32_polynomial(miss, series, sizeof series / sizeof *series));
}

static __attribute__((noinline)) vf32 over_any_power(vf32 x, vf32 base, float beta) {
    return vf32_div(x, vf32_pow(base, vf32_splat(beta)));
}

typedef struct {
    float weight, beta, bias;
} constants;

VEC_INLINE vf32 base_of(constants given, windows from, const float *first_tap, int64_t lanes) {
    vf32 sum = vf32_zero();
#pragma GCC unroll 5
    for (int64_t tap = 0; tap < from.taps; tap++) {
        const vf32 x = vf32_load_part(first_tap + tap * from.tap_pitch, lanes);
        sum = vf32_fma(x, x, sum);
    }
    return vf32_fma(sum, vf32_splat(given.weight), vf32_splat(given.bias));
}

/* False if a guess was poor, as it is unless the base is positive, normal and finite. */
VEC_INLINE bool normalize_usual_span(opt_span span, constants given, windows from,
                                     const float *line, float *results) {
    VEC_ARRAY(vs32, bits, OPT_SPAN_VECTORS);
    vf32 misses = vf32_zero();
    VEC_UNROLL
    for (int64_t i = 0; i < span.vectors; i++) {
        const float *first_tap = line + opt_span_start(span, i);
        const vf32 power = usual_power(base_of(given, from, first_tap, span.lanes), &misses);
        VEC_AT(bits, i) = vf32_bits(
            vf32_mul(vf32_load_part(first_tap + from.own_tap * from.tap_pitch, span.lanes), power));
    }
    opt_span_store(span, results, bits);
    return !vmask_any(vmask_not(vf32_less(misses, vf32_splat(0x1p-14F))));
}

VEC_INLINE void normalize_span(opt_span span, constants given, windows from, const float *line,
                               float *results) {
    if (given.beta == USUAL_BETA &&
        __builtin_expect(normalize_usual_span(span, given, from, line, results), true)) {
        return;
    }
    for (int64_t i = 0; i < span.vectors; i++) {
        const int64_t first = opt_span_start(span, i);
        const vf32 x = vf32_load_part(line + first + from.own_tap * from.tap_pitch, span.lanes);
        const vf32 base = base_of(given, from, line + first, span.lanes);
        vf32_store_part(results + first, over_any_power(x, base, given.beta), span.lanes);
    }
}

VEC_INLINE void normalize_rows(constants given, windows from, opt_sheet results, opt_line size) {
    for (int64_t row = 0; row < size.rows; row++) {
        OPT_EACH_SPAN(size.count, normalize_span, given, from, opt_sheet_line(from.lines, row),
                      opt_sheet_line(results, row));
    }
}

static __attribute__((noinline)) void normalize(const lrn_state *self, windows from,
                                                opt_sheet results, const opt_line *line) {
    if (self->beta == USUAL_BETA && from.taps == USUAL_SIZE) {
        from.taps = USUAL_SIZE;
        normalize_rows((constants){self->weight, USUAL_BETA, self->bias}, from, results, *line);
    } else {
        normalize_rows((constants){self->weight, self->beta, self->bias}, from, results, *line);
    }
}

/* The channels that the windows of a line's first `count` reach. */
static opt_range reached(const opt_call *call, const opt_line *line, int64_t count) {
    const lrn_state *self = call->state;
    const int64_t own = line->index[CHANNEL];
    return opt_range_within(own - self->before, own + count + self->after,
                            (opt_range){0, call->node->inputs[0]->shape[CHANNEL]});
}

static opt_row row_from(const opt_call *call, opt_line line, int64_t channel) {
    const lrn_state *self = call->state;
    line.index[CHANNEL] = channel;
    return opt_row_at(call->node->inputs[0], call->inputs[0], line.index, self->walk.axis);
}

/* `filled` is the part of each line of the stage that is not 0. */
static windows along_channels(const opt_call *call, const opt_line *line, float *stage,
                              opt_range *filled) {
    const lrn_state *self = call->state;
    const opt_range channels = reached(call, line, line->count);
    const int64_t origin = line->index[CHANNEL] - self->before;
    if (filled->begin != channels.begin - origin || filled->end != channels.end - origin) {
        *filled = (opt_range){channels.begin - origin, channels.end - origin};
        memset(stage, 0, (size_t)self->work.scratch_bytes);
    }
    const opt_sheet pixels =
        opt_sheet_at(call->node->inputs[0], call->inputs[0], &self->walk, line);
    const opt_row first = row_from(call, *line, channels.begin);
    for (int64_t pixel = 0; pixel < line->rows; pixel++) {
        opt_row row = first;
        row.address += pixel * pixels.pitch;
        opt_row_load(&row, opt_range_length(channels),
                     stage + pixel * self->stage_pitch + filled->begin);
    }
    return (windows){{(char *)stage, self->stage_pitch * (int64_t)sizeof(float), false},
                     self->before + 1 + self->after,
                     1,
                     self->before};
}

static windows across_channels(const opt_call *call, const opt_line *line, float *stage) {
    const lrn_state *self = call->state;
    const opt_tensor *input = call->node->inputs[0];
    const opt_range channels = reached(call, line, 1);
    windows found = {{.address = (char *)stage},
                     opt_range_length(channels),
                     self->stage_pitch,
                     line->index[CHANNEL] - channels.begin};
    if (opt_reals_run_along(input, self->walk.axis)) {
        found.lines.address = row_from(call, *line, channels.begin).address;
        found.tap_pitch = input->strides[CHANNEL] / (int64_t)sizeof(float);
        return found;
    }
    for (int64_t tap = 0; tap < found.taps; tap++) {
        const opt_row row = row_from(call, *line, channels.begin + tap);
        opt_row_load(&row, line->count, stage + tap * self->stage_pitch);
    }
    return found;
}

static void normalize_share(const opt_call *call, opt_share share) {
    const lrn_state *self = call->state;
    const opt_tensor *output = &call->node->output;
    opt_buffer buffer;
    opt_range filled = {0, 0};
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const windows from = self->walk.axis == CHANNEL
                                 ? along_channels(call, &line, share.scratch, &filled)
                                 : across_channels(call, &line, share.scratch);
        const opt_row to = opt_row_at(output, call->output, line.index, self->walk.axis);
        opt_sheet results = opt_sheet_at(output, call->output, &self->walk, &line);
        results.address = opt_line_target(OPT_REALS, &to, &buffer);
        normalize(self, from, results, &line);
        opt_line_store(OPT_REALS, &to, line.count, results.address);
    }
}

static plumb_status run(const opt_call *call) {
    const lrn_state *self = call->state;
    return opt_parallel(call, self->work, normalize_share);
}

static const opt_attribute_rule attributes[] = {
    {"size", OPT_INT}, {"alpha", OPT_FLOAT}, {"beta", OPT_FLOAT}, {"bias", OPT_FLOAT}, {0}};

const opt_operator opt_lrn = {
    .name = "LRN",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(lrn_state),
    .configure = configure,
    .run = run,
};

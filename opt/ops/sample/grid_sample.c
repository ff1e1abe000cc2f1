/* GridSample. Places are doubles, so they stay exact on axes longer than 2^24. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/sample/sampler.h"

enum { X, GRID };
enum { FIRST_SPATIAL = 2, MOST_SPATIAL = PLUMB_MAX_RANK - FIRST_SPATIAL };
enum { LINEAR, NEAREST, CUBIC };
enum { ZEROS, BORDER, REFLECTION };

typedef struct {
    opt_sampler sampler;
    int mode, padding;
    bool aligns_corners;
} grid_state;

/* An axis of the image, from edge to edge. */
typedef struct {
    double low, high, last;
} edges;

VEC_INLINE vmask are_equal(vf64 a, vf64 b) {
    return vf32_equal(vf32_from_f64(vf64_sub(a, b)), vf32_zero());
}

VEC_INLINE vf64 reflect(vf64 x, edges axis) {
    const vf64 width = vf64_splat(axis.high - axis.low);
    const vf64 period = vf64_add(width, width);
    const vf64 from_low = vf64_sub(x, vf64_splat(axis.low));
    const vf64 phase = vf64_sub(from_low, vf64_mul(period, vf64_floor(vf64_div(from_low, period))));
    return vf64_within(vf64_sub(vf64_splat(axis.high), vf64_abs(vf64_sub(phase, width))), axis.low,
                       axis.high);
}

/* A place beyond an edge moves to the last element. One between the two stays where it is. */
VEC_INLINE vf64 hold_at_border(vf64 x, edges axis) {
    const vf64 at_edge = vf64_within(x, axis.low, axis.high);
    const vf32 inward = vf32_from_f64(vf64_sub(vf64_within(x, 0, axis.last), at_edge));
    return vf64_add(at_edge,
                    vf64_from_f32(vf32_select(are_equal(x, at_edge), vf32_zero(), inward)));
}

static vf64 place_of(const grid_state *self, vf32 coordinates, edges axis) {
    const vf64 share =
        vf64_mul(vf64_add(vf64_from_f32(coordinates), vf64_splat(1)), vf64_splat(0.5));
    vf64 x = vf64_add(vf64_mul(share, vf64_splat(axis.high - axis.low)), vf64_splat(axis.low));
    x = vf64_within(self->mode == NEAREST ? vf64_round(x) : x, -0x1p52, 0x1p52);
    return self->padding == BORDER       ? hold_at_border(x, axis)
           : self->padding == REFLECTION ? reflect(x, axis)
                                         : x;
}

/* Keys' kernel for a = -0.75, in the factors that keep its zeros exact. */
VEC_INLINE vf32 cubic_weight(int tap, vf32 past, vf32 before) {
    const vf32 t = tap < 2 ? past : before;
    const vf32 rest = tap < 2 ? before : past;
    if (tap == 0 || tap == 3) {
        return vf32_mul(vf32_mul(t, vf32_splat(-0.75F)), vf32_mul(rest, rest));
    }
    return vf32_mul(rest,
                    vf32_fma(t, vf32_fma(t, vf32_splat(-1.25F), vf32_splat(1)), vf32_splat(1)));
}

static void list_taps(const opt_sample_tile *tile, int axis, const float *coordinates,
                      opt_point_taps *taps) {
    static const int counts[] = {[LINEAR] = 2, [NEAREST] = 1, [CUBIC] = 4};
    const grid_state *self = tile->call->state;
    const double last = (double)(tile->call->node->inputs[X]->shape[axis] - 1);
    const double margin = self->aligns_corners ? 0 : 0.5;
    const edges ends = {-margin, last + margin, last};
    taps->count = counts[self->mode];
    for (int64_t first = 0; first < opt_range_length(tile->points); first += VEC_LANES) {
        const vf64 x = place_of(self, vf32_load(coordinates + first), ends);
        const vf64 low = vf64_floor(x);
        const vf32 past = vf32_from_f64(vf64_sub(x, low));
        const vf32 before = vf32_from_f64(vf64_sub(vf64_add(low, vf64_splat(1)), x));
        for (int tap = 0; tap < taps->count; tap++) {
            vf64 index = vf64_add(low, vf64_splat(tap - (self->mode == CUBIC)));
            vf32 weight = self->mode == CUBIC ? cubic_weight(tap, past, before)
                          : tap == 0          ? before
                                              : past;
            if (self->padding == ZEROS) {
                weight =
                    vf32_select(are_equal(index, vf64_within(index, 0, last)), weight, vf32_zero());
            } else if (self->padding == REFLECTION) {
                index = reflect(index, ends);
            }
            opt_set_taps(tile, axis, taps, tap, first, index, weight);
        }
    }
}

/* The grid lists the axes from the last to the first. */
static void sample(opt_sample_tile *tile) {
    const opt_call *call = tile->call;
    const opt_walk *walk = &((const grid_state *)call->state)->sampler.points;
    const opt_tensor *grid = call->node->inputs[GRID];
    const int axes = grid->rank - FIRST_SPATIAL;
    float coordinates[MOST_SPATIAL][OPT_TILE_POINTS] = {0};
    opt_point_taps taps[MOST_SPATIAL];
    int64_t done = 0;
    for (opt_line line = opt_walk_first(walk, tile->points); line.count > 0;
         done += line.count, opt_walk_next(walk, &line)) {
        int64_t index[PLUMB_MAX_RANK] = {tile->sample};
        memcpy(index + 1, line.index + FIRST_SPATIAL, (size_t)axes * sizeof *index);
        for (int i = 0; i < axes; i++) {
            index[axes + 1] = axes - 1 - i;
            const opt_row row =
                opt_row_at(grid, call->inputs[GRID], index, (int)opt_max(walk->axis - 1, 0));
            opt_row_load(&row, line.count, coordinates[i] + done);
        }
    }
    for (int i = 0; i < axes; i++) {
        list_taps(tile, FIRST_SPATIAL + i, coordinates[i], &taps[i]);
    }
    opt_sample_products(tile, taps, axes);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    static const char *const modes[] = {"linear", "nearest", "cubic", NULL};
    static const char *const paddings[] = {"zeros", "border", "reflection", NULL};
    grid_state *self = state;
    const opt_tensor *input = setup->node->inputs[X];
    const opt_tensor *grid = setup->node->inputs[GRID];
    const int axes = input->rank - FIRST_SPATIAL;
    OPT_TRY(opt_expect_input_type(setup, X, OPT_REAL_TYPES));
    OPT_TRY(opt_expect_input_type(setup, GRID, OPT_FLOAT_TYPES));
    OPT_TRY(opt_expect_output_type(setup, opt_types_like(input->dtype)));
    OPT_TRY(opt_attribute_choice(setup, "mode", modes, &self->mode));
    OPT_TRY(opt_attribute_choice(setup, "padding_mode", paddings, &self->padding));
    OPT_TRY(opt_attribute_flag(setup, "align_corners", &self->aligns_corners));
    if (axes < 1 || grid->rank != input->rank || grid->shape[0] != input->shape[0] ||
        grid->shape[axes + 1] != axes) {
        return opt_invalid(
            setup->message,
            "grid needs X's rank and samples, and a coordinate for each spatial axis");
    }
    int64_t shape[PLUMB_MAX_RANK] = {input->shape[0], input->shape[1]};
    memcpy(shape + FIRST_SPATIAL, grid->shape + 1, (size_t)axes * sizeof *shape);
    OPT_TRY(opt_expect_output_shape(setup, input->rank, shape));
    self->sampler.sample = sample;
    return opt_sampler_configure(&self->sampler, setup);
}

static const opt_attribute_rule attributes[] = {
    {"mode", OPT_TEXT}, {"padding_mode", OPT_TEXT}, {"align_corners", OPT_INT}, {0}};

const opt_operator opt_grid_sample = {
    .name = "GridSample",
    .min_inputs = 2,
    .max_inputs = 2,
    .attributes = attributes,
    .state_size = sizeof(grid_state),
    .configure = configure,
    .run = opt_sampler_run,
};

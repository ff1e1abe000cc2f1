/* RoiAlign. A point is a bin, and the bins of a region have equally many samples. A batch index out
 * of range takes the nearest image. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/lookup.h"
#include "opt/ops/sample/sampler.h"

#include <math.h>

enum { X, ROIS, IMAGES };
enum { FIRST_SPATIAL = 2, AXES = 2, CORNERS = 2 * AXES };

typedef struct {
    opt_sampler sampler;
    int whole_pixels; /* The older coordinates, with no shift by half a pixel. */
    float scale;
    int64_t ratio;
} roi_state;

/* The bins of a tile along one axis. */
typedef struct {
    int axis;
    double spacing; /* Of the samples. */
    double samples; /* Of a bin. */
    int64_t visited;
    double firsts[OPT_TILE_POINTS]; /* The place of each bin's first sample that is visited. */
} bin_axis;

static void number_bins(const opt_sample_tile *tile, int axis, double *numbers) {
    const opt_walk *walk = &((const roi_state *)tile->call->state)->sampler.points;
    int64_t done = 0;
    for (opt_line line = opt_walk_first(walk, tile->points); line.count > 0;
         opt_walk_next(walk, &line)) {
        for (int64_t i = 0; i < line.count; i++) {
            numbers[done++] = (double)(line.index[axis] + (axis == walk->axis ? i : 0));
        }
    }
}

/* Samples outside the image are all 0. So of a huge bin, it is enough to visit a run that holds
 * those inside, and one more. */
static bin_axis place_bins(const opt_sample_tile *tile, int axis, float from, float to) {
    const roi_state *self = tile->call->state;
    const opt_node *node = tile->call->node;
    const float shift = self->whole_pixels ? 0 : 0.5F;
    const float start = from * self->scale - shift;
    const float length = to * self->scale - shift - start;
    const float bin =
        (self->whole_pixels && length < 1 ? 1 : length) / (float)node->output.shape[axis];
    bin_axis bins = {axis, .samples = self->ratio > 0 ? (double)self->ratio : fmax(ceilf(bin), 0)};
    bins.samples = fmin(bins.samples, 0x1p52);
    bins.spacing = bin / bins.samples;
    const double enough = 2 * (double)node->inputs[X]->shape[axis] + 8;
    bins.visited = (int64_t)(self->ratio > 0 ? bins.samples : fmin(bins.samples, enough));
    number_bins(tile, axis, bins.firsts);
    const vf64 spacing = vf64_splat(bins.spacing);
    for (int64_t i = 0; i < OPT_TILE_POINTS; i += VEC_LANES) {
        const vf64 edge =
            vf64_add(vf64_mul(vf64_load(bins.firsts + i), vf64_splat(bin)), vf64_splat(start));
        const vf64 skipped =
            vf64_within(vf64_floor(vf64_div(vf64_sub(vf64_splat(-2), edge), spacing)), 0,
                        bins.samples - (double)bins.visited);
        vf64_store(bins.firsts + i,
                   vf64_add(edge, vf64_mul(vf64_add(skipped, vf64_splat(0.5)), spacing)));
    }
    return bins;
}

static void list_taps(const opt_sample_tile *tile, const bin_axis *bins, int64_t sample,
                      opt_point_taps *taps) {
    const roi_state *self = tile->call->state;
    const double extent = (double)tile->call->node->inputs[X]->shape[bins->axis];
    const vf64 share = vf64_splat(self->sampler.takes_largest ? 1 : 1 / bins->samples);
    taps->count = 2;
    for (int64_t first = 0; first < opt_range_length(tile->points); first += VEC_LANES) {
        const vf64 place =
            vf64_add(vf64_load(bins->firsts + first), vf64_splat((double)sample * bins->spacing));
        const vmask counts =
            vf32_equal(vf32_from_f64(vf64_sub(place, vf64_within(place, -1, extent))), vf32_zero());
        const vf64 x = vf64_within(place, 0, extent - 1);
        const vf64 low = vf64_floor(x);
        const vf64 high = vf64_add(low, vf64_splat(1));
        const vf32 before = vf32_from_f64(vf64_mul(vf64_sub(high, x), share));
        const vf32 past = vf32_from_f64(vf64_mul(vf64_sub(x, low), share));
        opt_set_taps(tile, bins->axis, taps, 0, first, low,
                     vf32_select(counts, before, vf32_zero()));
        opt_set_taps(tile, bins->axis, taps, 1, first, high,
                     vf32_select(counts, past, vf32_zero()));
    }
}

static void sample(opt_sample_tile *tile) {
    enum { LEFT, TOP, RIGHT, BOTTOM };
    const opt_call *call = tile->call;
    const opt_tensor *const *inputs = call->node->inputs;
    const int64_t index[PLUMB_MAX_RANK] = {tile->sample};
    const opt_row row = opt_row_at(inputs[ROIS], call->inputs[ROIS], index, 1);
    float roi[CORNERS];
    opt_row_load(&row, CORNERS, roi);
    tile->image = opt_clamp(opt_index_at(inputs[IMAGES], call->inputs[IMAGES], index), 0,
                            inputs[X]->shape[0] - 1);
    const bin_axis rows = place_bins(tile, FIRST_SPATIAL, roi[TOP], roi[BOTTOM]);
    const bin_axis columns = place_bins(tile, FIRST_SPATIAL + 1, roi[LEFT], roi[RIGHT]);
    opt_point_taps taps[AXES];
    for (int64_t y = 0; y < rows.visited; y++) {
        list_taps(tile, &rows, y, &taps[0]);
        for (int64_t x = 0; x < columns.visited; x++) {
            list_taps(tile, &columns, x, &taps[1]);
            opt_sample_products(tile, taps, AXES);
        }
    }
}

static plumb_status configure(void *state, const opt_setup *setup) {
    static const char *const modes[] = {"avg", "max", NULL};
    static const char *const coordinates[] = {"half_pixel", "output_half_pixel", NULL};
    roi_state *self = state;
    const opt_tensor *const *inputs = setup->node->inputs;
    int mode = 0;
    OPT_TRY(opt_expect_input_type(setup, X, OPT_REAL_TYPES));
    OPT_TRY(opt_expect_input_type(setup, ROIS, OPT_FLOAT_TYPES));
    OPT_TRY(opt_expect_input_type(setup, IMAGES, OPT_INDEX_TYPES));
    OPT_TRY(opt_expect_output_type(setup, opt_types_like(inputs[X]->dtype)));
    OPT_TRY(opt_attribute_choice(setup, "mode", modes, &mode));
    OPT_TRY(opt_attribute_choice(setup, "coordinate_transformation_mode", coordinates,
                                 &self->whole_pixels));
    const int64_t regions = inputs[IMAGES]->shape[0];
    if (inputs[X]->rank != FIRST_SPATIAL + AXES || inputs[IMAGES]->rank != 1 ||
        !opt_tensor_has_shape(inputs[ROIS], 2, (const int64_t[]){regions, CORNERS})) {
        return opt_invalid(setup->message,
                           "X needs 4 axes, and each region 4 corners and a batch index");
    }
    int64_t shape[] = {regions, inputs[X]->shape[1], 1, 1};
    OPT_TRY(opt_attribute_ints(setup, "output_height", 1, 1, &shape[FIRST_SPATIAL]));
    OPT_TRY(opt_attribute_ints(setup, "output_width", 1, 1, &shape[FIRST_SPATIAL + 1]));
    OPT_TRY(opt_attribute_ints(setup, "sampling_ratio", 1, 0, &self->ratio));
    OPT_TRY(opt_expect_output_shape(setup, FIRST_SPATIAL + AXES, shape));
    self->scale = (float)opt_attribute_float(setup, "spatial_scale", 1);
    self->sampler.sample = sample;
    self->sampler.takes_largest = mode == 1;
    return opt_sampler_configure(&self->sampler, setup);
}

static const opt_attribute_rule attributes[] = {{"mode", OPT_TEXT},
                                                {"coordinate_transformation_mode", OPT_TEXT},
                                                {"output_height", OPT_INT},
                                                {"output_width", OPT_INT},
                                                {"sampling_ratio", OPT_INT},
                                                {"spatial_scale", OPT_FLOAT},
                                                {0}};

const opt_operator opt_roi_align = {
    .name = "RoiAlign",
    .min_inputs = 3,
    .max_inputs = 3,
    .attributes = attributes,
    .state_size = sizeof(roi_state),
    .configure = configure,
    .run = opt_sampler_run,
};

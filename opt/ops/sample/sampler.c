#include "opt/ops/sample/sampler.h"

#include "opt/core/schedule.h"
#include "opt/core/sliding.h"
#include "opt/vector/long.h"

#include <math.h>

void opt_set_taps(const opt_sample_tile *tile, int axis, opt_point_taps *taps, int tap,
                  int64_t first, vf64 indices, vf32 weights) {
    const opt_tensor *input = tile->call->node->inputs[0];
    const vf64 inside = vf64_within(indices, 0, (double)(input->shape[axis] - 1));
    vf64_store_whole(&taps->offsets[tap][first],
                     vf64_mul(inside, vf64_splat((double)input->strides[axis])));
    vf32_store(&taps->weights[tap][first], weights);
}

static void flush(opt_sample_tile *tile) {
    const opt_sampler *self = tile->call->state;
    const int64_t index[PLUMB_MAX_RANK] = {tile->image, tile->channels.begin};
    const opt_row line =
        opt_row_at(tile->call->node->inputs[0], tile->call->inputs[0], index, OPT_CHANNEL);
    const int64_t points = opt_range_length(tile->points);
    const int64_t channels = opt_range_length(tile->channels);
    opt_taps taps = {tile->batch.count, OPT_TILE_POINTS, tile->batch.offsets[0],
                     tile->batch.weights[0], self->takes_largest};
    for (int64_t i = 0; self->across && i < points; i++, taps.offsets++, taps.weights++) {
        opt_blend_lines(line, taps, channels, tile->sums + i * OPT_LINE);
    }
    for (int64_t i = 0; !self->across && i < channels; i++) {
        opt_blend_points(opt_row_skip(line, i), taps, points, tile->sums + i * OPT_TILE_POINTS);
    }
    tile->batch.count = 0;
}

static void add_product(opt_sample_tile *tile, const opt_point_taps *lists, const opt_box *choices,
                        const int64_t *choice) {
    const int tap = tile->batch.count++;
    for (int64_t first = 0; first < opt_range_length(tile->points); first += VEC_LANES) {
        vs64 low = vs64_splat(0);
        vs64 high = low;
        vf32 weights = vf32_splat(1);
        for (int i = 0; i < choices->rank; i++) {
            const int64_t *own = &lists[i].offsets[choice[i]][first];
            low = vs64_add(low, vs64_load(own));
            high = vs64_add(high, vs64_load(own + VEC_LONG_LANES));
            weights = vf32_mul(weights, vf32_load(&lists[i].weights[choice[i]][first]));
        }
        vs64_store(&tile->batch.offsets[tap][first], low);
        vs64_store(&tile->batch.offsets[tap][first + VEC_LONG_LANES], high);
        vf32_store(&tile->batch.weights[tap][first], weights);
    }
}

void opt_sample_products(opt_sample_tile *tile, const opt_point_taps *lists, int count) {
    opt_box choices = {.rank = count};
    int64_t choice[PLUMB_MAX_RANK] = {0};
    for (int i = 0; i < count; i++) {
        choices.axes[i].end = lists[i].count;
    }
    do {
        if (tile->batch.count == OPT_BATCH_TAPS) {
            flush(tile);
        }
        add_product(tile, lists, &choices, choice);
    } while (opt_box_next(&choices, choice));
}

/* A tile that met no tap is 0. A sum starts from -0, which keeps the sign of a single tap. */
static void clear(opt_sample_tile *tile, float value) {
    const opt_sampler *self = tile->call->state;
    const int64_t points = opt_range_length(tile->points);
    const int64_t channels = opt_range_length(tile->channels);
    for (int64_t row = 0; row < (self->across ? points : channels); row++) {
        float *line = tile->sums + row * (self->across ? OPT_LINE : OPT_TILE_POINTS);
        for (int64_t i = 0; i < (self->across ? channels : points); i += VEC_LANES) {
            vf32_store(line + i, vf32_splat(value));
        }
    }
}

static void store(const opt_sample_tile *tile) {
    const opt_call *call = tile->call;
    const opt_sampler *self = call->state;
    const opt_walk *walk = &self->points;
    const int64_t channels = opt_range_length(tile->channels);
    int64_t done = 0;
    for (opt_line line = opt_walk_first(walk, tile->points); line.count > 0;
         done += line.count, opt_walk_next(walk, &line)) {
        opt_line at = line;
        at.index[OPT_BATCH] = tile->sample;
        at.index[OPT_CHANNEL] = tile->channels.begin;
        opt_row row = opt_row_at(&call->node->output, call->output, at.index,
                                 self->across ? OPT_CHANNEL : walk->axis);
        const int64_t pitch = call->node->output.strides[self->across ? walk->axis : OPT_CHANNEL];
        for (int64_t i = 0; i < (self->across ? line.count : channels); i++, row.address += pitch) {
            opt_row_store(&row, self->across ? channels : line.count,
                          tile->sums +
                              (self->across ? (done + i) * OPT_LINE : i * OPT_TILE_POINTS + done));
        }
    }
}

static void sample_share(const opt_call *call, opt_share share) {
    const opt_sampler *self = call->state;
    const opt_range channels = call->node->region.axes[OPT_CHANNEL];
    opt_sample_tile *tile = share.scratch;
    int64_t index[3];
    opt_box_index(&self->steps, share.steps.begin, index);
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        const int64_t point = index[1] * OPT_TILE_POINTS;
        const int64_t channel = channels.begin + index[2] * OPT_LINE;
        tile->call = call;
        tile->sample = tile->image = index[0];
        tile->points =
            opt_range_within(point, point + OPT_TILE_POINTS, opt_walk_all(&self->points));
        tile->channels = opt_range_within(channel, channel + OPT_LINE, channels);
        tile->batch.count = 0;
        clear(tile, self->takes_largest ? -INFINITY : -0.0F);
        if (opt_tensor_elements(call->node->inputs[0]) > 0) {
            self->sample(tile);
        }
        if (tile->batch.count > 0) {
            flush(tile);
        } else {
            clear(tile, 0);
        }
        store(tile);
        opt_box_next(&self->steps, index);
    }
}

static opt_work work_of(const opt_sampler *self) {
    return (opt_work){opt_box_elements(&self->steps), sizeof(opt_sample_tile)};
}

plumb_status opt_sampler_configure(opt_sampler *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[0];
    const int64_t channels = opt_range_length(node->region.axes[OPT_CHANNEL]);
    if (node->output.quantized_axis >= 0) {
        return opt_unsupported(setup->message, "per-channel output scales are not implemented");
    }
    opt_box points = node->region;
    points.axes[OPT_BATCH] = points.axes[OPT_CHANNEL] = (opt_range){0, 1};
    self->points = opt_walk_plan(&points, (opt_walk_rules){&node->output, 1, OPT_ALL_AXES, 1});
    self->steps = (opt_box){3,
                            {node->region.axes[OPT_BATCH],
                             {0, opt_ceil_div(self->points.steps, OPT_TILE_POINTS)},
                             {0, opt_ceil_div(channels, OPT_LINE)}}};
    const bool are_adjacent = input->strides[OPT_CHANNEL] == opt_dtype_size(input->dtype);
    self->across = channels >= VEC_LANES && (are_adjacent || self->points.steps < VEC_LANES);
    return opt_request_scratch(setup, work_of(self));
}

plumb_status opt_sampler_run(const opt_call *call) {
    return opt_parallel(call, work_of(call->state), sample_share);
}

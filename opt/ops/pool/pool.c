/* The rules of the pools, and the choice of their path. */
#include "opt/ops/pool/pool.h"

#include "opt/core/attributes.h"
#include "opt/core/checks.h"

#define HIGHEST_POWER 16

#define SPATIAL_SET (OPT_ALL_AXES & ~(OPT_AXIS_BIT(OPT_BATCH) | OPT_AXIS_BIT(OPT_CHANNEL)))

typedef enum { MAXIMUM, AVERAGE, NORM } pooling;

static plumb_status choose_fold(opt_pool *self, const opt_setup *setup) {
    const pooling kind = *(const pooling *)setup->node->op->variant;
    self->divides = kind == AVERAGE;
    OPT_TRY(opt_attribute_flag(setup, "mean", &self->divides));
    OPT_TRY(opt_attribute_flag(setup, "count_include_pad", &self->counts_padding));
    self->root = kind == NORM ? opt_attribute_int(setup, "p", 2) : 1;
    if (self->root < 1 || self->root > HIGHEST_POWER) {
        return opt_invalid(setup->message, "p must be 1 to %d", HIGHEST_POWER);
    }
    static const opt_fold_kind folds[] = {
        [MAXIMUM] = OPT_FOLD_MAX, [AVERAGE] = OPT_FOLD_SUM, [NORM] = OPT_FOLD_SQUARES};
    self->raises_terms = kind == NORM && self->root != 2;
    self->kind = self->raises_terms ? OPT_FOLD_SUM : folds[kind];
    return PLUMB_OK;
}

static bool is_global(const opt_pool *self) {
    bool global = !self->raises_terms;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &self->sliding.axes[i];
        global = global && axis->kernel == axis->input && opt_sliding_reach(axis) == axis->input &&
                 axis->pad_begin == 0 && axis->pad_end == 0;
    }
    return global;
}

static plumb_status reduce(opt_pool *self, const opt_setup *setup) {
    const opt_formula formula = {self->kind, self->divides, .takes_root = self->root == 2};
    return opt_reduce_configure(&self->global, setup, formula, SPATIAL_SET);
}

static plumb_status choose_path(opt_pool *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    self->input = opt_tensor_as_volume(node->inputs[0]);
    self->output = opt_tensor_as_volume(&node->output);
    const opt_box region = opt_box_as_volume(&node->region);
    self->walk = opt_walk_plan(&region, (opt_walk_rules){&self->input, 1, OPT_ALL_AXES, OPT_STEP});
    if (opt_output(node, 1)) {
        self->path = opt_pool_with_indices;
    } else if (is_global(self)) {
        return reduce(self, setup);
    } else if (opt_pool_fits_channels(self)) {
        self->path = opt_pool_along_channels;
        opt_walk_lift_limits(&self->walk);
    } else if (opt_pool_fits_width(self)) {
        self->path = opt_pool_along_width;
        self->walk.most_rows = INT64_MAX;
    } else {
        self->path = opt_pool_by_lines;
    }
    return PLUMB_OK;
}

/* An index counts the batch and the channel in row-major order, whatever the order of the rest. */
static plumb_status plan_indices(opt_pool *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const opt_tensor input = opt_tensor_as_volume(node->inputs[0]);
    bool column_major = false;
    OPT_TRY(opt_attribute_flag(setup, "storage_order", &column_major));
    OPT_TRY(opt_expect_later_output(setup, 1, PLUMB_S64, node->output.shape));
    if (opt_output(node, 1)) {
        self->indices = opt_tensor_as_volume(node->outputs[1]);
    }
    int64_t step = 1;
    for (int place = OPT_WIDTH; place >= 0; place--) {
        const int axis = column_major && place >= OPT_DEPTH ? OPT_DEPTH + OPT_WIDTH - place : place;
        self->index_steps[axis] = step;
        step *= input.shape[axis];
    }
    return PLUMB_OK;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    opt_pool *self = state;
    const bool picks = *(const pooling *)setup->node->op->variant == MAXIMUM;
    OPT_TRY(opt_expect_like_types(setup, OPT_REAL_TYPES | (picks ? OPT_SHORT_TYPES : 0)));
    OPT_TRY(opt_sliding_configure(&self->sliding, setup, NULL, setup->node->inputs[0]->shape[1]));
    OPT_TRY(choose_fold(self, setup));
    OPT_TRY(plan_indices(self, setup));
    return choose_path(self, setup);
}

static plumb_status configure_global(void *state, const opt_setup *setup) {
    opt_pool *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    OPT_TRY(opt_expect_like_types(setup, OPT_REAL_TYPES));
    OPT_TRY(choose_fold(self, setup));
    if (input->rank <= OPT_DEPTH) {
        return opt_invalid(setup->message, "the input needs a batch, channels and a spatial axis");
    }
    if (input->rank > OPT_VOLUME_RANK || opt_tensor_elements(input) == 0) {
        return reduce(self, setup);
    }
    const int64_t shape[] = {input->shape[OPT_BATCH], input->shape[OPT_CHANNEL], 1, 1, 1};
    OPT_TRY(opt_expect_output_shape(setup, input->rank, shape));
    const opt_tensor volume = opt_tensor_as_volume(input);
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const int64_t extent = volume.shape[OPT_DEPTH + i];
        self->sliding.axes[i] = (opt_sliding_axis){
            .input = extent, .output = 1, .kernel = extent, .stride = 1, .dilation = 1};
    }
    return choose_path(self, setup);
}

static plumb_status run(const opt_call *call) {
    const opt_pool *self = call->state;
    return self->path ? opt_parallel(call, (opt_work){.steps = self->walk.steps}, self->path)
                      : opt_reduction_run(call);
}

#define POOL(title, kind, ...)                                                                     \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .optional_outputs = (kind) == MAXIMUM,  \
        .attributes = (const opt_attribute_rule[]){{"auto_pad", OPT_TEXT},                         \
                                                   {"ceil_mode", OPT_INT},                         \
                                                   {"dilations", OPT_INTS},                        \
                                                   {"kernel_shape", OPT_INTS},                     \
                                                   {"pads", OPT_INTS},                             \
                                                   {"strides", OPT_INTS},                          \
                                                   __VA_ARGS__},                                   \
        .variant = &(const pooling){kind}, .state_size = sizeof(opt_pool), .configure = configure, \
        .run = run                                                                                 \
    }

const opt_operator opt_max_pool = POOL("MaxPool", MAXIMUM, {"storage_order", OPT_INT}, {0});
const opt_operator opt_average_pool =
    POOL("AveragePool", AVERAGE, {"count_include_pad", OPT_INT}, {0});
const opt_operator opt_lp_pool =
    POOL("LpPool", NORM, {"p", OPT_INT}, {"mean", OPT_INT}, {"count_include_pad", OPT_INT}, {0});

#define GLOBAL_POOL(title, kind)                                                                   \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .variant = &(const pooling){kind},      \
        .state_size = sizeof(opt_pool), .configure = configure_global, .run = run                  \
    }

const opt_operator opt_global_max_pool = GLOBAL_POOL("GlobalMaxPool", MAXIMUM);
const opt_operator opt_global_average_pool = GLOBAL_POOL("GlobalAveragePool", AVERAGE);

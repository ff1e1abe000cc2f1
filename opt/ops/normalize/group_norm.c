/* GroupNormalization. A step takes some groups of one sample. It sums by channel and joins the sums
 * by group, so its vectors follow the input's memory in either layout. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/core/sliding.h"
#include "opt/ops/normalize/scaling.h"
#include "opt/ops/reduce/totals.h"

#include <math.h>

enum { X, SCALE, BIAS };
enum { CENTRES, SPREADS, SCALES, BIASES, PARAMETERS };

typedef struct {
    double epsilon;
    int64_t group_channels, step_channels;
    int64_t room;               /* For a step's channels, in whole vectors. */
    opt_range channels;         /* Of the groups that the region meets. */
    opt_box steps;              /* Sample, run of groups. */
    opt_walk measured, written; /* Over the spatial axes. */
    bool across;                /* Lines run along the channels. */
    opt_work work;
} group_norm_state;

typedef enum { SUM, DEVIATE, SCALE_OUT } pass;

typedef struct {
    const opt_call *call;
    int64_t sample;
    opt_range channels;
    /* One for each of those channels. */
    double *totals;
    float *parameters[PARAMETERS];
} step;

OPT_SCALING_KERNEL(scale_scores, vf32_fma(vf32_mul(vf32_sub(x, centre), spread), scale, bias))

/* Lines of some channels and positions, with the first channel's place in the step. */
static void take_sheet(const step *self, pass kind, const opt_terms *x, opt_sheet results,
                       int64_t channel) {
    const bool across = ((const group_norm_state *)self->call->state)->across;
    if (kind != SCALE_OUT) {
        const opt_fold *fold =
            opt_fold_for(kind == SUM ? OPT_FOLD_SUM : OPT_FOLD_DEVIATIONS, PLUMB_F32, false);
        opt_terms terms = *x;
        terms.centres = self->parameters[CENTRES] + channel;
        (across ? fold->across : fold->along)(self->totals + channel, &terms);
        return;
    }
    opt_sheet of[PARAMETERS];
    for (int i = 0; i < PARAMETERS; i++) {
        of[i] = (opt_sheet){(char *)(self->parameters[i] + channel),
                            across ? 0 : (int64_t)sizeof(float), !across};
    }
    scale_scores(&(opt_scaling){results, x->sheet, of[CENTRES], of[SPREADS], of[SCALES], of[BIASES],
                                x->rows, x->count});
}

/* `rows` by `count` elements from `index`, on two axes. Lines run along the second. */
static void take_patch(const step *self, pass kind, opt_line patch, const int axes[2]) {
    const opt_call *call = self->call;
    const opt_tensor *input = call->node->inputs[X];
    const opt_tensor *output = &call->node->output;
    const opt_row from = opt_row_at(input, call->inputs[X], patch.index, axes[1]);
    const opt_row to =
        kind == SCALE_OUT ? opt_row_at(output, call->output, patch.index, axes[1]) : from;
    const opt_sheet lines = {from.address, input->strides[axes[0]], false};
    const opt_sheet results = {to.address, output->strides[axes[0]], false};
    const int64_t channel = patch.index[OPT_CHANNEL] - self->channels.begin;
    if (opt_row_holds_lanes(OPT_REALS, &from) && opt_row_holds_lanes(OPT_REALS, &to)) {
        take_sheet(self, kind, &(opt_terms){lines, patch.rows, .count = patch.count}, results,
                   channel);
        return;
    }
    opt_buffer batch[OPT_BATCH_LINES];
    for (int64_t row = 0; row < patch.rows; row += OPT_BATCH_LINES) {
        for (int64_t first = 0; first < patch.count; first += OPT_LINE) {
            const opt_terms terms = opt_terms_in(batch, opt_min(patch.rows - row, OPT_BATCH_LINES),
                                                 opt_min(patch.count - first, OPT_LINE));
            for (int64_t i = 0; i < terms.rows; i++) {
                opt_row line = opt_row_skip(from, first);
                line.address += (row + i) * lines.pitch;
                opt_row_load(&line, terms.count, batch[i].reals);
            }
            take_sheet(self, kind, &terms, terms.sheet,
                       channel + (axes[0] == OPT_CHANNEL ? row : first));
            for (int64_t i = 0; kind == SCALE_OUT && i < terms.rows; i++) {
                opt_row line = opt_row_skip(to, first);
                line.address += (row + i) * results.pitch;
                opt_row_store(&line, terms.count, batch[i].reals);
            }
        }
    }
}

static void take_all(const step *self, pass kind, opt_range channels) {
    const group_norm_state *plan = self->call->state;
    const opt_walk *walk = kind == SCALE_OUT ? &plan->written : &plan->measured;
    const int axes[] = {plan->across ? walk->axis : OPT_CHANNEL,
                        plan->across ? OPT_CHANNEL : walk->axis};
    for (opt_line line = opt_walk_first(walk, opt_walk_all(walk)); line.count > 0;
         opt_walk_next(walk, &line)) {
        opt_line patch = line;
        patch.index[OPT_BATCH] = self->sample;
        patch.index[OPT_CHANNEL] = channels.begin;
        patch.rows = plan->across ? line.count : opt_range_length(channels);
        patch.count = plan->across ? opt_range_length(channels) : line.count;
        take_patch(self, kind, patch, axes);
    }
}

/* Gives each channel the mean of its group, or the reciprocal of its deviation. */
static void measure(const step *self, pass kind) {
    const group_norm_state *plan = self->call->state;
    const double members =
        (double)plan->group_channels * (double)opt_box_elements(&plan->measured.box);
    float *measures = self->parameters[kind == SUM ? CENTRES : SPREADS];
    opt_totals_fill(self->totals, plan->room, 0);
    take_all(self, kind, self->channels);
    for (int64_t first = 0; first < opt_range_length(self->channels);
         first += plan->group_channels) {
        double total = 0;
        for (int64_t i = first; i < first + plan->group_channels; i++) {
            total += self->totals[i];
        }
        const float found =
            (float)(kind == SUM ? total / members : 1 / sqrt(total / members + plan->epsilon));
        for (int64_t i = first; i < first + plan->group_channels; i++) {
            measures[i] = found;
        }
    }
}

static void normalize_share(const opt_call *call, opt_share share) {
    const group_norm_state *plan = call->state;
    const opt_range written = call->node->region.axes[OPT_CHANNEL];
    step self = {call, .totals = share.scratch};
    for (int i = 0; i < PARAMETERS; i++) {
        self.parameters[i] = (float *)(self.totals + plan->room) + i * plan->room;
    }
    memset(self.parameters[CENTRES], 0, (size_t)plan->room * sizeof(float));
    for (int64_t number = share.steps.begin; number < share.steps.end; number++) {
        int64_t index[2];
        opt_box_index(&plan->steps, number, index);
        const int64_t first = plan->channels.begin + index[1] * plan->step_channels;
        self.sample = index[0];
        self.channels = opt_range_within(first, first + plan->step_channels, plan->channels);
        for (int i = SCALE; i <= BIAS; i++) {
            const opt_row row = opt_row_at(call->node->inputs[i], call->inputs[i], &first, 0);
            opt_row_load(&row, opt_range_length(self.channels),
                         self.parameters[SCALES + i - SCALE]);
        }
        measure(&self, SUM);
        measure(&self, DEVIATE);
        take_all(&self, SCALE_OUT, opt_range_within(written.begin, written.end, self.channels));
    }
}

static plumb_status run(const opt_call *call) {
    return opt_parallel(call, ((const group_norm_state *)call->state)->work, normalize_share);
}

static opt_walk spatial_walk(opt_box box, const opt_node *node) {
    const opt_tensor tensors[] = {*node->inputs[X], node->output};
    box.axes[OPT_BATCH] = box.axes[OPT_CHANNEL] = (opt_range){0, 1};
    opt_walk walk = opt_walk_plan(&box, (opt_walk_rules){tensors, 2, .step = OPT_LINE});
    walk.longest_line = INT64_MAX;
    return walk;
}

static plumb_status plan_steps(group_norm_state *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[X];
    const opt_range written = node->region.axes[OPT_CHANNEL];
    const int64_t size = self->group_channels;
    self->channels =
        (opt_range){written.begin / size * size, opt_ceil_div(written.end, size) * size};
    self->measured = spatial_walk(opt_box_clamp(NULL, input), node);
    self->written = spatial_walk(node->region, node);
    self->across = opt_walk_row_length(&self->measured) == 1 ||
                   (input->shape[OPT_CHANNEL] >= VEC_LANES &&
                    input->strides[OPT_CHANNEL] < input->strides[self->measured.axis]);
    /* Along the channels, a step takes as many as leaves every thread some. */
    const int64_t groups = opt_range_length(self->channels) / size;
    const int64_t runs =
        opt_ceil_div(node->threads, opt_range_length(node->region.axes[OPT_BATCH]));
    const int64_t fills_a_line = opt_ceil_div(OPT_ACROSS_STEP, size);
    const int64_t together =
        opt_clamp(opt_ceil_div(groups, runs), fills_a_line, opt_ceil_div(OPT_LINE, size));
    self->step_channels = (self->across ? together : 1) * size;
    self->room = opt_size_round_up(self->step_channels, VEC_LANES);
    self->steps = (opt_box){
        2, {node->region.axes[OPT_BATCH], {0, opt_ceil_div(groups * size, self->step_channels)}}};
    self->work = (opt_work){opt_box_elements(&self->steps),
                            opt_size_mul(self->room, sizeof(double) + PARAMETERS * sizeof(float))};
    return opt_request_scratch(setup, self->work);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    group_norm_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[X];
    const int64_t groups = opt_attribute_int(setup, "num_groups", 0);
    OPT_TRY(opt_expect_like_types(setup, OPT_FLOAT_TYPES));
    if (input->rank <= OPT_CHANNEL || groups < 1 || input->shape[OPT_CHANNEL] % groups != 0) {
        return opt_invalid(setup->message, "num_groups is required, and must divide the channels");
    }
    if (!opt_tensor_has_shape(node->inputs[SCALE], 1, &input->shape[OPT_CHANNEL]) ||
        !opt_tensor_has_shape(node->inputs[BIAS], 1, &input->shape[OPT_CHANNEL])) {
        return opt_invalid(setup->message, "a parameter needs one element for each channel");
    }
    if (opt_attribute_int(setup, "stash_type", 1) != 1) {
        return opt_unsupported(setup->message, "a stash_type other than 1 is not implemented");
    }
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    self->epsilon = (float)opt_attribute_float(setup, "epsilon", 1e-5);
    self->group_channels = input->shape[OPT_CHANNEL] / groups;
    setup->plan->allows_in_place = 1;
    return opt_box_is_empty(&node->region) ? PLUMB_OK : plan_steps(self, setup);
}

static const opt_attribute_rule attributes[] = {
    {"num_groups", OPT_INT}, {"epsilon", OPT_FLOAT}, {"stash_type", OPT_INT}, {0}};

const opt_operator opt_group_normalization = {
    .name = "GroupNormalization",
    .min_inputs = 3,
    .max_inputs = 3,
    .can_be_step = true,
    .attributes = attributes,
    .state_size = sizeof(group_norm_state),
    .configure = configure,
    .run = run,
};

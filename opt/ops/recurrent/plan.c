/* The rules that LSTM and GRU share, and the layout of their workspace. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/recurrent/recurrence.h"

/* The rows of inputs that are multiplied at once. */
enum { PROJECTED_ROWS = 96 };

/* A thread that has fewer products in a time step spends longer meeting the others. */
enum { LEAST_SLICE_PRODUCTS = 16384 };

/* In a tensor, and in a box of it. */
static void move_first_axis(opt_tensor *view, opt_box *box, int position) {
    for (int axis = 0; axis < position; axis++) {
        const opt_tensor before = *view;
        const opt_range range = box->axes[axis];
        box->axes[axis] = box->axes[axis + 1];
        box->axes[axis + 1] = range;
        for (int i = 0; i < 2; i++) {
            view->shape[axis + i] = before.shape[axis + 1 - i];
            view->strides[axis + i] = before.strides[axis + 1 - i];
        }
    }
}

/* With `layout` 1, the samples come first, and not just before the last axis. */
static opt_tensor by_time(const opt_tensor *tensor, bool samples_first, opt_box *region) {
    opt_tensor view = tensor ? *tensor : (opt_tensor){0};
    opt_box unused = {0};
    move_first_axis(&view, region ? region : &unused, samples_first ? view.rank - 2 : 0);
    return view;
}

static plumb_status expect(const opt_setup *setup, const char *name, const opt_tensor *tensor,
                           int rank, const int64_t *shape) {
    if (tensor && !opt_tensor_has_shape(tensor, rank, shape)) {
        return opt_invalid(setup->message, "%s has the wrong shape", name);
    }
    return PLUMB_OK;
}

static plumb_status check_parameters(const opt_recurrence *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const int64_t rows = opt_size_mul(self->gates, self->units);
    const int64_t ways = self->directions;
    OPT_TRY(expect(setup, "W", node->inputs[OPT_W], 3, (int64_t[]){ways, rows, self->features}));
    OPT_TRY(expect(setup, "R", node->inputs[OPT_R], 3, (int64_t[]){ways, rows, self->units}));
    OPT_TRY(
        expect(setup, "B", opt_input(node, OPT_B), 2, (int64_t[]){ways, opt_size_mul(2, rows)}));
    OPT_TRY(expect(setup, "P", opt_input(node, OPT_PEEPHOLES), 2,
                   (int64_t[]){ways, rows - self->units}));
    return expect(setup, "sequence_lens", opt_input(node, OPT_LENGTHS), 1, &self->samples);
}

static plumb_status read_shapes(opt_recurrence *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    bool samples_first = false;
    OPT_TRY(opt_attribute_flag(setup, "layout", &samples_first));
    if (node->inputs[OPT_X]->rank != 3 || node->inputs[OPT_R]->rank != 3) {
        return opt_invalid(setup->message, "X and R need 3 axes");
    }
    self->region = node->region;
    self->input = by_time(node->inputs[OPT_X], samples_first, NULL);
    self->output = by_time(&node->output, samples_first, &self->region);
    self->times = self->input.shape[0];
    self->samples = self->input.shape[1];
    self->features = self->input.shape[2];
    self->units = opt_attribute_int(setup, "hidden_size", node->inputs[OPT_R]->shape[2]);
    OPT_TRY(check_parameters(self, setup));
    const int64_t shape[] = {self->times, self->directions, self->samples, self->units};
    for (int i = 0; i < 2; i++) {
        const opt_tensor *first = opt_input(node, OPT_FIRST_H + i);
        const opt_tensor *last = opt_output(node, OPT_LAST_H + i);
        self->firsts[i] = by_time(first, samples_first, NULL);
        self->lasts[i] = by_time(last, samples_first, NULL);
        OPT_TRY(expect(setup, "an initial state", first ? &self->firsts[i] : NULL, 3, shape + 1));
        OPT_TRY(expect(setup, "a last state", last ? &self->lasts[i] : NULL, 3, shape + 1));
    }
    return expect(setup, "Y", &self->output, 4, shape);
}

static plumb_status check_types(const opt_setup *setup) {
    const opt_node *node = setup->node;
    const unsigned alike = OPT_FLOAT_TYPES & 1U << node->inputs[OPT_X]->dtype;
    for (int i = 0; i < node->input_count; i++) {
        OPT_TRY(opt_expect_input_type(setup, i, i == OPT_LENGTHS ? OPT_INDEX_TYPES : alike));
    }
    for (int i = OPT_LAST_H; i <= OPT_LAST_C; i++) {
        if (opt_output(node, i)) {
            OPT_TRY(opt_expect_type(setup, node->outputs[i], alike));
        }
    }
    return opt_expect_output_type(setup, alike);
}

static void form_teams(opt_recurrence *self, int threads) {
    const int64_t wanted = opt_min(threads / self->directions, self->samples / opt_tile_f32.rows);
    const int64_t blocks = opt_max(opt_ceil_div(self->samples, OPT_MOST_TEAM_SAMPLES), wanted);
    self->team_samples = opt_ceil_div(self->samples, blocks);
    self->teams = self->directions * opt_ceil_div(self->samples, self->team_samples);
    self->times_at_once = opt_max(opt_min(PROJECTED_ROWS / self->team_samples, self->times), 1);
    const double products =
        (double)self->team_samples * self->gates * (double)self->units * (double)self->units;
    int64_t slices = opt_min(threads / self->teams, self->panels);
    while (slices > 1 && products < (double)slices * LEAST_SLICE_PRODUCTS) {
        slices--;
    }
    self->slices = (int)opt_max(slices, 1);
}

static int64_t reserve_lines(opt_recurrence *self, int64_t lines, int64_t pitch) {
    return opt_reserve(&self->team_work, opt_size_mul(opt_size_mul(lines, pitch), sizeof(float)));
}

static plumb_status lay_out(opt_recurrence *self, const opt_setup *setup) {
    /* Packing turns whole squares, so the steps of W and of R are rounded up. */
    self->feature_pitch = opt_size_round_up(self->features, OPT_PANEL_COLUMNS);
    self->unit_pitch = opt_size_mul(self->panels, OPT_PANEL_COLUMNS);
    self->sums_pitch = opt_size_add(opt_size_mul(self->gates, self->unit_pitch), OPT_PANEL_COLUMNS);
    self->gate_floats = opt_size_mul(
        opt_size_add(opt_size_add(self->feature_pitch, self->unit_pitch), OPT_GATE_TERMS),
        OPT_PANEL_COLUMNS);
    const int64_t rows = self->times_at_once * self->team_samples;
    self->scratch.inputs = reserve_lines(self, rows, self->feature_pitch);
    self->scratch.sums = reserve_lines(self, rows, self->sums_pitch);
    self->scratch.hidden[0] = reserve_lines(self, self->team_samples, self->unit_pitch);
    self->scratch.hidden[1] = reserve_lines(self, self->team_samples, self->unit_pitch);
    self->scratch.memory = reserve_lines(self, self->team_samples, self->unit_pitch);
    self->team_work.steps = self->teams;
    self->weights_at = opt_size_mul(
        self->teams, opt_size_round_up(self->team_work.scratch_bytes, PLUMB_WORKSPACE_ALIGNMENT));
    const int64_t floats =
        opt_size_mul(opt_size_mul(self->directions * self->gates, self->panels), self->gate_floats);
    return opt_request_workspace(
        setup, opt_size_add(self->weights_at, opt_size_mul(floats, sizeof(float))));
}

plumb_status opt_recurrence_configure(opt_recurrence *self, const opt_setup *setup) {
    enum { FORWARD, REVERSE, BOTH };
    static const char *const directions[] = {"forward", "reverse", "bidirectional", NULL};
    int direction = FORWARD;
    OPT_TRY(check_types(setup));
    OPT_TRY(opt_attribute_choice(setup, "direction", directions, &direction));
    self->directions = direction == BOTH ? 2 : 1;
    self->first_is_reversed = direction == REVERSE;
    OPT_TRY(read_shapes(self, setup));
    OPT_TRY(opt_gates_configure(self->activations, (int)self->directions * self->activation_count,
                                self->default_activations, setup));
    if (self->samples == 0 || self->units == 0) {
        return PLUMB_OK;
    }
    self->panels = opt_ceil_div(self->units, OPT_PANEL_COLUMNS);
    setup->plan->kernel = opt_tile_f32.name;
    form_teams(self, setup->node->threads);
    return lay_out(self, setup);
}

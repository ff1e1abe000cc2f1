#include "opt/ops/recurrent/recurrence.h"

#include "opt/core/turn.h"
#include "opt/ops/move/lookup.h"

/* The packed weights of a panel's first gate. */
static float *weights_of(const opt_call *call, const opt_recurrence *plan, int64_t direction,
                         int64_t panel) {
    return (float *)((char *)call->workspace + plan->weights_at) +
           (direction * plan->panels + panel) * plan->gates * plan->gate_floats;
}

static opt_range units_of(const opt_recurrence *plan, opt_range panels) {
    return opt_range_within(panels.begin * OPT_PANEL_COLUMNS, panels.end * OPT_PANEL_COLUMNS,
                            (opt_range){0, plan->units});
}

/* `index` is that of the first unit's row. */
static void pack_matrix(const opt_call *call, int input, const int64_t *index, int64_t units,
                        float *panel) {
    const opt_tensor *matrix = call->node->inputs[input];
    float lines[OPT_PANEL_COLUMNS][OPT_STEP] = {0};
    for (int64_t first = 0; first < matrix->shape[2]; first += OPT_STEP) {
        const int64_t count = opt_min(matrix->shape[2] - first, OPT_STEP);
        opt_row row = opt_row_skip(opt_row_at(matrix, call->inputs[input], index, 2), first);
        for (int64_t unit = 0; unit < units; unit++, row.address += matrix->strides[1]) {
            opt_row_load(&row, count, lines[unit]);
        }
        opt_turn(lines[0], OPT_STEP, OPT_PANEL_COLUMNS, count, panel + first * OPT_PANEL_COLUMNS,
                 OPT_PANEL_COLUMNS);
    }
}

static void pack_term(const opt_call *call, int input, const int64_t *index, int64_t units,
                      float *step) {
    const opt_tensor *terms = opt_input(call->node, input);
    memset(step, 0, OPT_PANEL_COLUMNS * sizeof *step);
    if (terms && index[1] < terms->shape[1]) {
        const opt_row row = opt_row_at(terms, call->inputs[input], index, 1);
        opt_row_load(&row, units, step);
    }
}

/* A step is one gate of one panel. */
static void pack_share(const opt_call *call, opt_share share) {
    const opt_recurrence *plan = call->state;
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        const int64_t panel = step / plan->gates % plan->panels;
        const opt_range units = units_of(plan, (opt_range){panel, panel + 1});
        const int64_t count = opt_range_length(units);
        int64_t index[PLUMB_MAX_RANK] = {step / plan->gates / plan->panels,
                                         step % plan->gates * plan->units + units.begin};
        float(*steps)[OPT_PANEL_COLUMNS] =
            (void *)(weights_of(call, plan, 0, 0) + step * plan->gate_floats);
        pack_matrix(call, OPT_W, index, count, steps[OPT_GATE_TERMS]);
        pack_matrix(call, OPT_R, index, count, steps[OPT_GATE_TERMS + plan->feature_pitch]);
        pack_term(call, OPT_PEEPHOLES, index, count, steps[OPT_PEEPHOLE]);
        pack_term(call, OPT_B, index, count, steps[OPT_INPUT_BIAS]);
        index[1] += plan->gates * plan->units;
        pack_term(call, OPT_B, index, count, steps[OPT_HIDDEN_BIAS]);
    }
}

void opt_gate_multiply(const opt_cell *cell, int gate, const float *lines, float *apart) {
    const opt_recurrence *plan = cell->plan;
    float *sums = opt_gate_sums(cell, gate, 0);
    const float *panel =
        opt_gate_term(cell, gate, OPT_GATE_TERMS) + plan->feature_pitch * OPT_PANEL_COLUMNS;
    opt_tile_f32.multiply(&(opt_strip){
        .rows = (const char *)lines,
        .row_pitch = plan->unit_pitch * OPT_WORD_BYTES,
        .row_count = cell->samples,
        .panel = (const int32_t *)panel,
        .halves = 2,
        .steps = plan->units,
        .start = (const int32_t *)(apart ? opt_gate_term(cell, gate, OPT_HIDDEN_BIAS) : sums),
        .start_pitch = apart ? 0 : plan->sums_pitch,
        .sums = (int32_t *)(apart ? apart : sums),
        .sums_pitch = apart ? OPT_PANEL_COLUMNS : plan->sums_pitch});
}

/* A team's part in one stage of the work. A reversed direction counts its turns from the end. */
typedef struct task task;
typedef void stage_function(const task *self);

struct task {
    const opt_call *call;
    const opt_recurrence *plan;
    stage_function *stage;
    opt_range turns; /* Whose inputs are multiplied together. */
    int64_t turn;
    int phase;
    int64_t direction;
    opt_range samples, panels;
    char *scratch;
};

static float *lines_at(const task *self, int64_t start) {
    return (float *)(self->scratch + start);
}

/* The time step of a sample's turn. Past the sample's length it is the turn itself, and the answer
 * is false. */
static bool time_of(const task *self, int64_t sample, int64_t turn, int64_t *time) {
    const opt_tensor *lengths = opt_input(self->call->node, OPT_LENGTHS);
    const int64_t length =
        lengths ? opt_clamp(opt_index_at(lengths, self->call->inputs[OPT_LENGTHS], &sample), 0,
                            self->plan->times)
                : self->plan->times;
    const bool is_reversed = self->direction == 1 || self->plan->first_is_reversed;
    *time = is_reversed && turn < length ? length - 1 - turn : turn;
    return turn < length;
}

/* The hidden state before a turn, or the memory. */
static float *state_at(const task *self, int which, int64_t turn, int64_t sample) {
    const opt_recurrence *plan = self->plan;
    return lines_at(self, which == 0 ? plan->scratch.hidden[turn % 2] : plan->scratch.memory) +
           (sample - self->samples.begin) * plan->unit_pitch +
           self->panels.begin * OPT_PANEL_COLUMNS;
}

static void load_states(const task *self) {
    const opt_range units = units_of(self->plan, self->panels);
    for (int which = 0; which < 2; which++) {
        for (int64_t sample = self->samples.begin; sample < self->samples.end; sample++) {
            const int64_t index[PLUMB_MAX_RANK] = {self->direction, sample, units.begin};
            float *line = state_at(self, which, 0, sample);
            memset(line, 0,
                   (size_t)opt_range_length(self->panels) * OPT_PANEL_COLUMNS * sizeof *line);
            if (opt_input(self->call->node, OPT_FIRST_H + which)) {
                const opt_row row = opt_row_at(&self->plan->firsts[which],
                                               self->call->inputs[OPT_FIRST_H + which], index, 2);
                opt_row_load(&row, opt_range_length(units), line);
            }
        }
    }
}

/* Stores each last state that belongs before this turn. */
static void store_last_states(const task *self, int64_t sample, int64_t turn) {
    const opt_range units = units_of(self->plan, self->panels);
    const int64_t index[PLUMB_MAX_RANK] = {self->direction, sample, units.begin};
    for (int which = 0; which < 2; which++) {
        if (opt_output(self->call->node, OPT_LAST_H + which)) {
            const opt_row row = opt_row_at(&self->plan->lasts[which],
                                           self->call->outputs[OPT_LAST_H + which], index, 2);
            opt_row_store(&row, opt_range_length(units), state_at(self, which, turn, sample));
        }
    }
}

static void start(const task *self) {
    int64_t time = 0;
    load_states(self);
    for (int64_t sample = self->samples.begin; sample < self->samples.end; sample++) {
        if (!time_of(self, sample, 0, &time)) {
            store_last_states(self, sample, 0);
        }
    }
}

/* The slices share the rows as they do the panels. */
static void load_inputs(const task *self) {
    const opt_recurrence *plan = self->plan;
    const int64_t samples = opt_range_length(self->samples);
    const int64_t rows = opt_range_length(self->turns) * samples;
    for (int64_t row = rows * self->panels.begin / plan->panels;
         row < rows * self->panels.end / plan->panels; row++) {
        int64_t index[PLUMB_MAX_RANK] = {0, self->samples.begin + row % samples};
        time_of(self, index[1], self->turns.begin + row / samples, &index[0]);
        const opt_row from = opt_row_at(&plan->input, self->call->inputs[OPT_X], index, 2);
        opt_row_load(&from, plan->features,
                     lines_at(self, plan->scratch.inputs) + row * plan->feature_pitch);
    }
}

static void multiply_inputs(const task *self) {
    const opt_recurrence *plan = self->plan;
    for (int64_t i = self->panels.begin * plan->gates; i < self->panels.end * plan->gates; i++) {
        const float *weights =
            weights_of(self->call, plan, self->direction, 0) + i * plan->gate_floats;
        opt_tile_f32.multiply(&(opt_strip){
            .rows = self->scratch + plan->scratch.inputs,
            .row_pitch = plan->feature_pitch * OPT_WORD_BYTES,
            .row_count = opt_range_length(self->turns) * opt_range_length(self->samples),
            .panel = (const int32_t *)weights + (int64_t)OPT_GATE_TERMS * OPT_PANEL_COLUMNS,
            .halves = 2,
            .steps = plan->features,
            .start = (const int32_t *)weights + (int64_t)OPT_INPUT_BIAS * OPT_PANEL_COLUMNS,
            .sums = (int32_t *)lines_at(self, plan->scratch.sums) + i * OPT_PANEL_COLUMNS,
            .sums_pitch = plan->sums_pitch});
    }
}

/* A sample that has ended still takes its turns, but gives zeros. */
static void store_turn(const task *self, int64_t sample) {
    const opt_recurrence *plan = self->plan;
    const opt_range units = units_of(plan, self->panels);
    const opt_range kept = opt_range_within(units.begin, units.end, plan->region.axes[3]);
    int64_t index[PLUMB_MAX_RANK] = {0, self->direction, sample, kept.begin};
    int64_t next = 0;
    float *line = state_at(self, 0, self->turn + 1, sample);
    if (!time_of(self, sample, self->turn, &index[0])) {
        memset(line, 0, (size_t)opt_range_length(units) * sizeof *line);
    } else if (!time_of(self, sample, self->turn + 1, &next)) {
        store_last_states(self, sample, self->turn + 1);
    }
    bool is_kept = kept.end > kept.begin;
    for (int axis = 0; axis < 3; axis++) {
        is_kept &= index[axis] >= plan->region.axes[axis].begin &&
                   index[axis] < plan->region.axes[axis].end;
    }
    if (is_kept) {
        const opt_row row = opt_row_at(&plan->output, self->call->output, index, 3);
        opt_row_store(&row, opt_range_length(kept), line + (kept.begin - units.begin));
    }
}

static void take_turn(const task *self) {
    const opt_recurrence *plan = self->plan;
    const int64_t samples = opt_range_length(self->samples);
    float *sums = lines_at(self, plan->scratch.sums) +
                  (self->turn - self->turns.begin) * samples * plan->sums_pitch;
    for (int64_t panel = self->panels.begin; panel < self->panels.end; panel++) {
        plan->phases[self->phase](
            &(opt_cell){plan, plan->activations + self->direction * plan->activation_count, samples,
                        weights_of(self->call, plan, self->direction, panel),
                        sums + panel * plan->gates * OPT_PANEL_COLUMNS, panel * OPT_PANEL_COLUMNS,
                        lines_at(self, plan->scratch.hidden[self->turn % 2]),
                        lines_at(self, plan->scratch.hidden[1 - self->turn % 2]),
                        lines_at(self, plan->scratch.memory)});
    }
    const bool is_last = self->phase == 1 || !plan->phases[1];
    for (int64_t sample = self->samples.begin; is_last && sample < self->samples.end; sample++) {
        store_turn(self, sample);
    }
}

static void assign(task *self, int64_t team, int slice) {
    const opt_recurrence *plan = self->plan;
    const int64_t first = team / plan->directions * plan->team_samples;
    self->direction = team % plan->directions;
    self->samples = (opt_range){first, opt_min(first + plan->team_samples, plan->samples)};
    self->panels = opt_split(plan->panels, plan->slices, slice);
    self->scratch = opt_scratch_of(self->call, plan->team_work, team);
}

static void stage_share(const opt_call *call, opt_share share) {
    task own = *(const task *)call->state;
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        assign(&own, step / own.plan->slices, (int)(step % own.plan->slices));
        own.stage(&own);
    }
}

/* With slices, a stage is for all teams. Otherwise it is for the one that `self` is assigned. */
static plumb_status perform(task *self, stage_function *stage) {
    if (self->plan->slices == 1) {
        stage(self);
        return PLUMB_OK;
    }
    opt_call own = *self->call;
    own.state = self;
    self->stage = stage;
    return opt_parallel(&own, (opt_work){.steps = self->plan->teams * self->plan->slices},
                        stage_share);
}

static plumb_status perform_all(task *self) {
    const opt_recurrence *plan = self->plan;
    OPT_TRY(perform(self, start));
    for (int64_t first = 0; first < plan->times; first += plan->times_at_once) {
        self->turns = (opt_range){first, opt_min(first + plan->times_at_once, plan->times)};
        OPT_TRY(perform(self, load_inputs));
        OPT_TRY(perform(self, multiply_inputs));
        for (self->turn = first; self->turn < self->turns.end; self->turn++) {
            for (self->phase = 0; self->phase < 2 && plan->phases[self->phase]; self->phase++) {
                OPT_TRY(perform(self, take_turn));
            }
        }
    }
    return PLUMB_OK;
}

static void team_share(const opt_call *call, opt_share share) {
    for (int64_t team = share.steps.begin; team < share.steps.end; team++) {
        task own = {.call = call, .plan = call->state};
        assign(&own, team, 0);
        perform_all(&own);
    }
}

plumb_status opt_recurrence_run(const opt_call *call) {
    const opt_recurrence *plan = call->state;
    if (!call->same_weights) {
        OPT_TRY(opt_parallel(
            call, (opt_work){.steps = plan->directions * plan->panels * plan->gates}, pack_share));
    }
    return plan->slices > 1 ? perform_all(&(task){.call = call, .plan = plan})
                            : opt_parallel(call, (opt_work){.steps = plan->teams}, team_share);
}

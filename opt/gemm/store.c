/* The ways from a block's sums to the output. */
#include "opt/gemm/step.h"

static bool channels_are_rows(const opt_gemm_step *step) {
    return step->plan->column_side == OPT_SIDE_POSITIONS;
}

static float *terms_at(const opt_gemm_step *step, int64_t at, int64_t column) {
    return (float *)(step->scratch + at) + (channels_are_rows(step) ? 0 : column);
}

static void spread_biases(const opt_gemm_step *step) {
    const float *biases = terms_at(step, step->plan->scratch.biases, 0);
    float *starts = (float *)(step->scratch + step->plan->scratch.starts);
    for (int64_t i = 0; i < opt_step_rows(step) * OPT_PANEL_COLUMNS; i += VEC_LANES) {
        vf32_store(starts + i, vf32_splat(biases[i / OPT_PANEL_COLUMNS]));
    }
}

void opt_store_prepare(opt_gemm_step *step, bool has_totals) {
    const opt_gemm_plan *plan = step->plan;
    const int along = plan->column_side;
    const opt_sheet bias = opt_matrix_sheet(&step->product.bias, step->block);
    const plumb_dtype dtype = step->product.output.origin.dtype;
    step->output = opt_matrix_sheet(&step->product.output, step->block);
    step->store = OPT_STORE_GENERAL;
    if (has_totals || !opt_finish_takes(dtype) || bias.strides[OPT_SIDE_POSITIONS] != 0 ||
        step->output.strides[along] != opt_dtype_size(dtype) ||
        step->output.lengths[0] != opt_range_length(step->block[0])) {
        return;
    }
    const opt_range channels = step->block[OPT_SIDE_CHANNELS];
    const opt_row biases = opt_sheet_row(&bias, OPT_SIDE_CHANNELS, 0);
    opt_finish_terms(plan->problem.epilogue, &biases, step->product.first_channel + channels.begin,
                     opt_range_length(channels), terms_at(step, plan->scratch.multipliers, 0),
                     terms_at(step, plan->scratch.biases, 0));
    step->store = plan->finish.only_adds ? OPT_STORE_DIRECT : OPT_STORE_QUICK;
    if (step->store == OPT_STORE_DIRECT && channels_are_rows(step)) {
        spread_biases(step);
    }
}

static int64_t panel_columns(const opt_gemm_step *step, int64_t column) {
    return opt_min(opt_step_columns(step) - column, OPT_PANEL_COLUMNS);
}

static bool is_direct(const opt_gemm_step *step, int64_t column) {
    return step->store == OPT_STORE_DIRECT &&
           panel_columns(step, column) % (OPT_PANEL_COLUMNS / 2) == 0;
}

void opt_store_start(const opt_gemm_step *step, int64_t column, opt_strip *strip) {
    static const int32_t zeros[OPT_PANEL_COLUMNS];
    strip->start = zeros;
    strip->start_pitch = 0;
    if (is_direct(step, column) && channels_are_rows(step)) {
        strip->start = opt_step_words(step, step->plan->scratch.starts);
        strip->start_pitch = OPT_PANEL_COLUMNS;
    } else if (is_direct(step, column)) {
        strip->start = opt_step_words(step, step->plan->scratch.biases) + column;
    }
}

void opt_store_panel(const opt_gemm_step *step, int64_t column, opt_strip *strip) {
    const opt_gemm_plan *plan = step->plan;
    if (step->store == OPT_STORE_GENERAL) {
        plan->kernel->multiply(strip);
        return;
    }
    char *output = step->output.origin.address + column * step->output.strides[plan->column_side];
    const int64_t pitch = step->output.strides[1 - plan->column_side];
    if (is_direct(step, column)) {
        strip->sums = (int32_t *)output;
        strip->sums_pitch = pitch / OPT_WORD_BYTES;
        plan->kernel->multiply(strip);
        return;
    }
    plan->kernel->multiply(strip);
    opt_finish_panel(&plan->finish,
                     &(opt_panel_sums){
                         .sums = strip->sums,
                         .sums_pitch = strip->sums_pitch,
                         .sums_are_s32 = plan->finish.quantized,
                         .rows = strip->row_count,
                         .columns = panel_columns(step, column),
                         .multipliers = terms_at(step, plan->scratch.multipliers, column),
                         .biases = terms_at(step, plan->scratch.biases, column),
                         .channels_are_rows = channels_are_rows(step),
                         .output = output,
                         .output_pitch = pitch,
                     });
}

void opt_store_totals(const opt_gemm_step *step, bool first) {
    const opt_gemm_plan *plan = step->plan;
    for (int64_t row = 0; row < opt_step_rows(step); row++) {
        const int32_t *sums = opt_step_words(step, plan->scratch.sums) + row * plan->sums_pitch;
        float *totals = (float *)(step->scratch + plan->scratch.totals) + row * plan->sums_pitch;
        for (int64_t i = 0; i < opt_step_columns(step); i += VEC_LANES) {
            const vf32 values = vf32_from_s32(vs32_load(sums + i));
            vf32_store(totals + i, first ? values : vf32_add(vf32_load(totals + i), values));
        }
    }
}

/* Finishes the sheet of the output that starts where `part` does, and answers it. */
static opt_sheet store_sheet(const opt_gemm_step *step, const opt_range part[2]) {
    const opt_gemm_plan *plan = step->plan;
    const int along = plan->column_side;
    const opt_sheet output = opt_matrix_sheet(&step->product.output, part);
    const opt_sheet bias = opt_matrix_sheet(&step->product.bias, part);
    const int32_t *totals =
        opt_step_words(step, plan->scratch.totals) +
        (part[1 - along].begin - step->block[1 - along].begin) * plan->sums_pitch +
        (part[along].begin - step->block[along].begin);
    opt_sum_row row = {
        .count = output.lengths[along],
        .channel = step->product.first_channel + part[OPT_SIDE_CHANNELS].begin,
        .along_channels = along == OPT_SIDE_CHANNELS,
    };
    for (int64_t i = 0; i < output.lengths[1 - along]; i++) {
        row.sums = totals + i * plan->sums_pitch;
        row.bias = opt_sheet_row(&bias, along, i);
        row.output = opt_sheet_row(&output, along, i);
        opt_epilogue_apply(plan->problem.epilogue, &row);
        row.channel += !row.along_channels;
    }
    return output;
}

/* The channels are one axis, so only the positions can fall into several sheets. */
void opt_store_block(const opt_gemm_step *step) {
    opt_range rest[2] = {step->block[0], step->block[1]};
    while (opt_range_length(rest[OPT_SIDE_POSITIONS]) > 0) {
        rest[OPT_SIDE_POSITIONS].begin += store_sheet(step, rest).lengths[OPT_SIDE_POSITIONS];
    }
}

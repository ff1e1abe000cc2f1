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
    const opt_sheet bias = opt_matrix_sheet(&step->product.to.bias, step->block);
    step->output = opt_matrix_sheet(&step->product.to.output, step->block);
    step->store = OPT_STORE_GENERAL;
    if (has_totals || bias.strides[OPT_SIDE_POSITIONS] != 0 ||
        !opt_finish_takes(&plan->finish, &step->output, step->block, along)) {
        return;
    }
    const opt_range channels = step->block[OPT_SIDE_CHANNELS];
    const opt_row biases = opt_sheet_row(&bias, OPT_SIDE_CHANNELS, 0);
    opt_finish_terms(plan->problem.epilogue, &biases,
                     step->product.to.first_channel + channels.begin, opt_range_length(channels),
                     terms_at(step, plan->scratch.multipliers, 0),
                     terms_at(step, plan->scratch.biases, 0));
    step->store = plan->finish.only_adds ? OPT_STORE_DIRECT : OPT_STORE_QUICK;
    if (step->store == OPT_STORE_DIRECT && channels_are_rows(step)) {
        spread_biases(step);
    }
}

static bool is_direct(const opt_gemm_step *step, int64_t column) {
    const int64_t written =
        step->plan->kernel->narrow_bits > 0 ? OPT_PANEL_COLUMNS : OPT_PANEL_COLUMNS / 2;
    return step->store == OPT_STORE_DIRECT &&
           (step->plan->kernel->trims ||
            (opt_step_tile_columns(step, column) & (written - 1)) == 0);
}

/* Multiplies some columns by the scales of their positions, and leaves f32. `sums` is their first.
 */
static void scale_positions(const opt_gemm_step *step, opt_range columns, int32_t *sums,
                            int64_t pitch, bool are_s32) {
    const float *scales = step->product.operands[OPT_SIDE_POSITIONS].matrix.origin.scales +
                          step->block[OPT_SIDE_POSITIONS].begin;
    const int64_t count = opt_range_length(columns);
    for (int64_t row = 0; row < opt_step_rows(step); row++, sums += pitch) {
        for (int64_t i = 0; i < count; i += VEC_LANES) {
            const vf32 scale =
                channels_are_rows(step)
                    ? vf32_load_part(scales + columns.begin + i, opt_min(count - i, VEC_LANES))
                    : vf32_splat(scales[row]);
            const vs32 words = vs32_load(sums + i);
            vs32_store(
                sums + i,
                vf32_bits(vf32_mul(are_s32 ? vf32_from_s32(words) : vf32_from_bits(words), scale)));
        }
    }
}

void opt_store_start(const opt_gemm_step *step, int64_t column, opt_strip *strip) {
    static const int32_t zeros[OPT_WIDEST_TILE];
    strip->start = zeros;
    strip->start_pitch = 0;
    if (is_direct(step, column) && channels_are_rows(step)) {
        strip->start = opt_step_words(step, step->plan->scratch.starts);
        strip->start_pitch = OPT_PANEL_COLUMNS;
    } else if (is_direct(step, column)) {
        strip->start = opt_step_words(step, step->plan->scratch.biases) + column;
    }
}

void opt_store_strip(const opt_gemm_step *step, int64_t column, opt_strip *strip) {
    const opt_gemm_plan *plan = step->plan;
    if (step->store == OPT_STORE_GENERAL) {
        plan->kernel->multiply(strip);
        return;
    }
    char *output = step->output.origin.address + column * step->output.strides[plan->column_side];
    const int64_t pitch = step->output.strides[1 - plan->column_side];
    const int64_t columns = opt_step_tile_columns(step, column);
    if (is_direct(step, column)) {
        strip->sums = (int32_t *)output;
        strip->sums_pitch = pitch / OPT_WORD_BYTES;
        strip->spare_columns = (int)(-columns & (OPT_PANEL_COLUMNS / 2 - 1));
        plan->kernel->multiply(strip);
        return;
    }
    plan->kernel->multiply(strip);
    const bool scales_positions = opt_mix_scales_positions(&plan->problem.epilogue->mix);
    if (scales_positions) {
        scale_positions(step, (opt_range){column, column + columns}, strip->sums, strip->sums_pitch,
                        true);
    }
    for (int64_t first = 0; first < columns; first += plan->finish.columns) {
        opt_finish_panel(
            &plan->finish,
            &(opt_panel_sums){
                .sums = strip->sums + first,
                .sums_pitch = strip->sums_pitch,
                .sums_are_s32 = opt_gemm_sums_codes(plan) && !scales_positions,
                .rows = strip->row_count,
                .columns = opt_min(columns - first, plan->finish.columns),
                .multipliers = terms_at(step, plan->scratch.multipliers, column + first),
                .biases = terms_at(step, plan->scratch.biases, column + first),
                .channels_are_rows = channels_are_rows(step),
                .output = output + first * step->output.strides[plan->column_side],
                .output_pitch = pitch,
            });
    }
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

void opt_store_add_part(const opt_gemm_step *step, const char *scratch, bool are_totals) {
    const opt_gemm_plan *plan = step->plan;
    const int64_t at = are_totals ? plan->scratch.totals : plan->scratch.sums;
    const bool are_real = are_totals || plan->problem.epilogue->mix.sums == OPT_SUM_REALS;
    for (int64_t row = 0; row < opt_step_rows(step); row++) {
        int32_t *own = opt_step_words(step, at) + row * plan->sums_pitch;
        const int32_t *other = (const int32_t *)(scratch + at) + row * plan->sums_pitch;
        for (int64_t i = 0; i < opt_step_columns(step); i += VEC_LANES) {
            const vs32 a = vs32_load(own + i);
            const vs32 b = vs32_load(other + i);
            vs32_store(own + i, are_real ? vf32_bits(vf32_add(vf32_from_bits(a), vf32_from_bits(b)))
                                         : vs32_add(a, b));
        }
    }
}

void opt_store_block(const opt_gemm_step *step) {
    const opt_gemm_plan *plan = step->plan;
    if (opt_gemm_converts_sums(plan) && opt_mix_scales_positions(&plan->problem.epilogue->mix)) {
        scale_positions(step, (opt_range){0, opt_step_columns(step)},
                        opt_step_words(step, plan->scratch.totals), plan->sums_pitch, false);
    }
    const opt_sum_block totals = {opt_step_words(step, plan->scratch.totals), plan->sums_pitch,
                                  plan->column_side};
    opt_epilogue_apply_block(plan->problem.epilogue, &step->product.to, step->block, &totals);
}

/* The products of a strip of 16 rows, which are the columns of the GEMM's tile. So the keys and the
 * values are its rows, and are read as they lie. */
#include "opt/core/turn.h"
#include "opt/ops/attention/attention.h"

static void start(const opt_attention *plan, const opt_attention_strip *strip) {
    opt_turn(strip->queries, plan->pitch, OPT_WIDEST_STRIP, plan->depth, strip->query_panel,
             OPT_PANEL_COLUMNS);
    memset(strip->result_panel, 0, (size_t)plan->value_pitch * OPT_PANEL_COLUMNS * sizeof(float));
}

static void score(const opt_attention *plan, const opt_attention_strip *strip, opt_key_lines keys,
                  opt_score_tile *scores) {
    static const int32_t zeros[OPT_PANEL_COLUMNS];
    opt_tile_f32.multiply(&(opt_strip){.rows = keys.address,
                                       .row_pitch = keys.pitch,
                                       .row_count = keys.count,
                                       .panel = (const int32_t *)strip->query_panel,
                                       .halves = 2,
                                       .steps = plan->depth,
                                       .start = zeros,
                                       .sums = (int32_t *)scores->at,
                                       .sums_pitch = OPT_PANEL_COLUMNS});
}

static void rescale(float *panel, int64_t steps, opt_row_values factors) {
    for (int64_t step = 0; step < steps; step++, panel += OPT_PANEL_COLUMNS) {
        VEC_UNROLL
        for (int i = 0; i < OPT_PANEL_COLUMNS; i += VEC_LANES) {
            vf32_store(panel + i, vf32_mul(vf32_load(panel + i), vf32_load(factors.at + i)));
        }
    }
}

static void gather(const opt_attention *plan, const opt_attention_strip *strip,
                   opt_key_lines values, const opt_score_tile *weights,
                   const opt_row_values *factors) {
    if (factors) {
        rescale(strip->result_panel, plan->value_depth, *factors);
    }
    opt_multiply_turned(&(opt_strip){.rows = values.address,
                                     .row_pitch = sizeof(float),
                                     .step_pitch = values.pitch,
                                     .row_count = plan->value_depth,
                                     .panel = (const int32_t *)weights->at,
                                     .halves = 2,
                                     .steps = values.count,
                                     .start = (const int32_t *)strip->result_panel,
                                     .start_pitch = OPT_PANEL_COLUMNS,
                                     .sums = (int32_t *)strip->result_panel,
                                     .sums_pitch = OPT_PANEL_COLUMNS});
}

static void finish(const opt_attention *plan, const opt_attention_strip *strip) {
    opt_turn(strip->result_panel, OPT_PANEL_COLUMNS, plan->value_depth, OPT_WIDEST_STRIP,
             strip->results, plan->value_pitch);
}

const opt_attention_products opt_wide_products = {false, start, score, gather, finish};

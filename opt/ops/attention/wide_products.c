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

VEC_INLINE void rescale_span(opt_span span, float *panel, const opt_row_values *factors) {
    VEC_UNROLL
    for (int64_t v = 0; v < span.vectors; v++) {
        float *results = panel + opt_span_start(span, v);
        const float *own = factors->at + (span.first & (OPT_PANEL_COLUMNS - 1)) + v * VEC_LANES;
        vf32_store_part(results, vf32_mul(vf32_load_part(results, span.lanes), vf32_load(own)),
                        span.lanes);
    }
}

/* The factors repeat as the steps of the panel do. */
static void rescale(float *panel, int64_t steps, opt_row_values factors) {
    OPT_EACH_SPAN(steps * OPT_PANEL_COLUMNS, rescale_span, panel, &factors);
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

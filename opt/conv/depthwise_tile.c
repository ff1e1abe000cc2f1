#include "opt/conv/depthwise_tile.h"

#include "opt/vector/panel.h"

enum { POSITIONS = 5 };

VEC_INLINE vpanel load_vectors(const char *from, int vectors) {
    if (vectors == OPT_PANEL_VECTORS) {
        return vpanel_load(from);
    }
    vpanel half = {0};
    VEC_UNROLL
    for (int64_t v = 0; v < vectors; v++) {
        half.val[v] = vf32_load((const float *)from + v * VEC_LANES);
    }
    return half;
}

/* Takes one panel, or half of one, off the line. */
VEC_INLINE void sum_tile(opt_depthwise_line *line, int positions, int vectors) {
    vf32 sums[POSITIONS][OPT_PANEL_VECTORS];
    VEC_UNROLL
    for (int64_t v = 0; v < vectors; v++) {
        VEC_UNROLL
        for (int p = 0; p < positions; p++) {
            sums[p][v] = vf32_load(line->starts + v * VEC_LANES);
        }
    }
    for (const opt_depthwise_tap *tap = line->taps; tap != line->taps + line->tap_count; tap++) {
        const char *inputs = line->inputs + tap->input;
        const vpanel weights = load_vectors(line->weights + tap->weights, vectors);
        VEC_UNROLL
        for (int p = 0; p < positions; p++) {
            const vpanel values = load_vectors(inputs, vectors);
            inputs += line->input_pitch;
            VEC_HIDE(inputs);
            VEC_UNROLL
            for (int64_t v = 0; v < vectors; v++) {
                sums[p][v] = vf32_fma(values.val[v], weights.val[v], sums[p][v]);
            }
        }
    }
    VEC_UNROLL
    for (int p = 0; p < positions; p++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            vf32_store((float *)(line->sums + p * line->sums_pitch) + v * VEC_LANES, sums[p][v]);
        }
    }
    line->inputs += line->input_panel_pitch;
    line->weights += line->weights_panel_pitch;
    line->starts += OPT_PANEL_COLUMNS;
    line->sums += OPT_PANEL_COLUMNS * OPT_WORD_BYTES;
    line->channels -= OPT_PANEL_COLUMNS;
}

/* Takes some positions off the line. Their channels follow each other, as in an NHWC tensor. */
VEC_INLINE void sum_positions(opt_depthwise_line *line, int positions) {
    opt_depthwise_line rest = *line;
    while (rest.channels >= OPT_PANEL_COLUMNS) {
        sum_tile(&rest, positions, OPT_PANEL_VECTORS);
    }
    if (rest.channels > 0) {
        sum_tile(&rest, positions, OPT_PANEL_VECTORS / 2);
    }
    line->inputs += positions * line->input_pitch;
    line->sums += positions * line->sums_pitch;
    line->positions -= positions;
}

void opt_depthwise_sum(const opt_depthwise_line *line) {
    opt_depthwise_line rest = *line;
    /* A short tile loads more weights for each product, so the last two share their positions. */
    while (rest.positions > 0) {
        if (rest.positions == POSITIONS || rest.positions > POSITIONS + 3) {
            sum_positions(&rest, POSITIONS);
        } else if (rest.positions == 4 || rest.positions > 6) {
            sum_positions(&rest, 4);
        } else if (rest.positions >= 3) {
            sum_positions(&rest, 3);
        } else {
            sum_positions(&rest, 1);
        }
    }
}

#include "opt/conv/depthwise_tile.h"

#include "opt/core/sizes.h"
#include "opt/vector/panel.h"

/* With few registers, the loop takes two taps at once. */
enum { POSITIONS = VEC_REGISTERS == 32 ? 6 : 4, TAPS = VEC_REGISTERS == 32 ? 1 : 2 };

/* `is_signed` is always a constant. */
typedef struct {
    bool is_signed;
    int32_t zero_point;
} coding;

VEC_INLINE void add_taps(coding how, const opt_depthwise_line *line, const opt_depthwise_tap *tap,
                         int taps, int positions, const int64_t *apart,
                         vs32 sums[POSITIONS][OPT_PANEL_VECTORS]) {
    vhalves weights[2];
    const char *inputs[2];
    VEC_UNROLL
    for (int t = 0; t < taps; t++) {
        weights[t] = vhalves_load(line->weights + tap[t].weights);
        inputs[t] = line->inputs + tap[t].input;
        VEC_HIDE(inputs[t]);
    }
    VEC_UNROLL
    for (int p = 0; p < positions; p++) {
        vhalves values[2];
        VEC_UNROLL
        for (int t = 0; t < taps; t++) {
            values[t] = vhalves_from_codes(how.is_signed, inputs[t] + apart[p], how.zero_point);
        }
        vsums_add_products(sums[p], taps, values, weights);
    }
}

VEC_INLINE void sum_tile(coding how, opt_depthwise_line line, int64_t channel, int positions) {
    vs32 sums[POSITIONS][OPT_PANEL_VECTORS];
    int64_t apart[POSITIONS];
    VEC_UNROLL
    for (int p = 0; p < positions; p++) {
        apart[p] = p * line.input_pitch;
        if (p > 1) {
            VEC_HIDE(apart[p]);
        }
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
            sums[p][v] = vs32_zero();
        }
    }
    line.inputs += channel;
    line.weights += channel * (int64_t)sizeof(int16_t);
    VEC_HIDE(line.inputs);
    VEC_HIDE(line.weights);
    const opt_depthwise_tap *tap = line.taps;
    for (const opt_depthwise_tap *end = tap + line.tap_count / TAPS * TAPS; tap != end;
         tap += TAPS) {
        add_taps(how, &line, tap, TAPS, positions, apart, sums);
    }
    if (line.tap_count % TAPS != 0) {
        add_taps(how, &line, tap, 1, positions, apart, sums);
    }
    VEC_UNROLL
    for (int p = 0; p < positions; p++) {
        const vpanel values = vsums_values(sums[p]);
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
            vf32_store((float *)(line.sums + p * line.sums_pitch) + channel + v * VEC_LANES,
                       values.val[v]);
        }
    }
}

/* Takes tiles off the line while it has so many positions. Its last panels may overlap.
 */
VEC_INLINE void sum_positions(coding how, opt_depthwise_line *line, int positions) {
    for (; line->positions >= positions; line->positions -= positions) {
        for (int64_t channel = 0; channel < line->channels; channel += OPT_PANEL_COLUMNS) {
            sum_tile(how, *line, opt_min(channel, line->channels - OPT_PANEL_COLUMNS), positions);
        }
        line->inputs += positions * line->input_pitch;
        line->sums += positions * line->sums_pitch;
    }
}

VEC_INLINE void sum_line(coding how, opt_depthwise_line line) {
    sum_positions(how, &line, POSITIONS);
    sum_positions(how, &line, POSITIONS / 2);
    sum_positions(how, &line, 1);
}

void opt_depthwise_sum_codes(const opt_depthwise_line *line, bool is_signed, int32_t zero_point) {
    if (is_signed) {
        sum_line((coding){true, zero_point}, *line);
    } else {
        sum_line((coding){false, zero_point}, *line);
    }
}

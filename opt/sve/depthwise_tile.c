/* The depthwise tile on SVE: positions by one vector of channels, under a predicate. */
#include "opt/conv/depthwise_tile.h"
#include "opt/core/sizes.h"
#include "opt/vector/vector.h"

#define POSITIONS 8

/* Always a constant. */
typedef struct {
    int positions;
    bool spans_panels; /* A vector is wider than a panel, so it is gathered. */
} tile_form;

/* In bytes, from the first channel to another. */
VEC_INLINE int64_t offset_of(int64_t channel, int64_t panel_pitch) {
    return channel / OPT_PANEL_COLUMNS * panel_pitch + channel % OPT_PANEL_COLUMNS * OPT_WORD_BYTES;
}

/* The same for each lane. Panels lie in the scratch or side by side, so 32 bits reach them. */
VEC_INLINE vs32 offsets_of_lanes(int64_t panel_pitch) {
    const int bits = __builtin_ctz(OPT_PANEL_COLUMNS);
    const vs32 lanes = vs32_lane_numbers();
    return vs32_add(vs32_mul(vs32_shift_right(lanes, bits), vs32_splat((int32_t)panel_pitch)),
                    vs32_mul(vs32_field(lanes, 0, bits), vs32_splat(OPT_WORD_BYTES)));
}

VEC_INLINE vf32 load_channels(tile_form form, vmask channels, const char *first,
                              int64_t panel_pitch) {
    return form.spans_panels
               ? svld1_gather_offset(channels, (const float *)first, offsets_of_lanes(panel_pitch))
               : svld1(channels, (const float *)first);
}

VEC_INLINE void sum_tile(tile_form form, const opt_depthwise_line *line, int64_t first) {
    const vmask channels = vmask_first(line->channels - first);
    const char *inputs = line->inputs + offset_of(first, line->input_panel_pitch);
    const char *weights = line->weights + offset_of(first, line->weights_panel_pitch);
    VEC_ARRAY(vf32, sums, POSITIONS);
    VEC_UNROLL
    for (int p = 0; p < form.positions; p++) {
        *sums[p] = svld1(channels, line->starts + first);
    }
    for (const opt_depthwise_tap *tap = line->taps; tap != line->taps + line->tap_count; tap++) {
        const vf32 weight =
            load_channels(form, channels, weights + tap->weights, line->weights_panel_pitch);
        VEC_UNROLL
        for (int p = 0; p < form.positions; p++) {
            const char *own = inputs + tap->input + p * line->input_pitch;
            *sums[p] = svmla_m(channels, *sums[p],
                               load_channels(form, channels, own, line->input_panel_pitch), weight);
        }
    }
    VEC_UNROLL
    for (int p = 0; p < form.positions; p++) {
        svst1(channels, (float *)(line->sums + p * line->sums_pitch) + first, *sums[p]);
    }
}

/* Takes tiles off the line for as long as that many positions are left. */
VEC_INLINE void sum_tiles(tile_form form, opt_depthwise_line *line) {
    for (; line->positions >= form.positions; line->positions -= form.positions) {
        for (int64_t first = 0; first < line->channels; first += VEC_LANES) {
            sum_tile(form, line, first);
        }
        line->inputs += form.positions * line->input_pitch;
        line->sums += form.positions * line->sums_pitch;
    }
}

VEC_INLINE void sum_line(bool spans_panels, opt_depthwise_line line) {
    sum_tiles((tile_form){POSITIONS, spans_panels}, &line);
    sum_tiles((tile_form){3, spans_panels}, &line);
    sum_tiles((tile_form){1, spans_panels}, &line);
}

void opt_depthwise_sum(const opt_depthwise_line *line) {
    if (VEC_LANES > OPT_PANEL_COLUMNS) {
        sum_line(true, *line);
    } else {
        sum_line(false, *line);
    }
}

/* The register tile of the depthwise path along the channels: positions by one panel. */
#ifndef OPT_CONV_DEPTHWISE_TILE_H
#define OPT_CONV_DEPTHWISE_TILE_H

#include "opt/gemm/tile.h"

/* In bytes, from a position's input and from a panel's weights. */
typedef struct {
    int64_t input, weights;
} opt_depthwise_tap;

/* Evenly spaced positions that meet the same taps:
 * sums[position][channel] = starts[channel] + the sum over the taps of input times weight.
 * Pitches are in bytes. */
struct opt_depthwise_line {
    const opt_depthwise_tap *taps;
    int64_t tap_count;
    int64_t positions;
    int64_t channels; /* In whole half panels. */
    const char *inputs, *weights;
    int64_t input_pitch, input_panel_pitch, weights_panel_pitch;
    const float *starts;
    char *sums;
    int64_t sums_pitch;
};

void opt_depthwise_sum(const opt_depthwise_line *line);

/* The same in integers, for adjacent 8-bit codes and a whole panel of channels or more. A tap's
 * weights are a row of s16, and the sums start from 0. They are stored as f32, which holds them. */
opt_depthwise_adder opt_depthwise_sum_codes;

#endif

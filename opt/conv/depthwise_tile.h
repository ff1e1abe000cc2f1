/* The inner loop of the depthwise path. */
#ifndef OPT_CONV_DEPTHWISE_TILE_H
#define OPT_CONV_DEPTHWISE_TILE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const float *inputs;
    const float *weights;
} opt_depthwise_tap;

typedef struct {
    const opt_depthwise_tap *taps;
    int64_t tap_count;
    bool weights_vary; /* A tap has a weight for each input, not one for all. */
    int64_t count;
    float *sums;
} opt_depthwise_run;

/* sums[i] = the sum over the taps of inputs[i] times its weight, for i below the count. */
void opt_depthwise_sum(const opt_depthwise_run *run);

#endif

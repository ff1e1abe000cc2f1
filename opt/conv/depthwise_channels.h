/* Depthwise convolution with the lanes along the channels, in any layout.
 *
 * A step is a run of channels over a rectangle of one output plane. It reads its patch of the input
 * in place if that is f32 or 8-bit codes with adjacent channels, and otherwise packs it into panels
 * of f32. */
#ifndef OPT_CONV_DEPTHWISE_CHANNELS_H
#define OPT_CONV_DEPTHWISE_CHANNELS_H

#include "opt/conv/phase.h"
#include "opt/core/schedule.h"
#include "opt/gemm/finish.h"
#include "opt/gemm/pack.h"

enum {
    OPT_CUT_PHASE,
    OPT_CUT_BATCH,
    OPT_CUT_DEPTH,
    OPT_CUT_HEIGHT,
    OPT_CUT_WIDTH,
    OPT_CUT_CHANNEL
};

typedef struct {
    const opt_convolution *conv;
    bool in_place;
    bool in_integers; /* Then a run's weights are kept as rows of s16, after their panels. */
    opt_depthwise_adder *sum_codes;
    opt_packing as_panels;
    opt_finish finish;
    opt_box steps;                     /* By OPT_CUT_. */
    int64_t cuts[OPT_CUT_CHANNEL + 1]; /* The most that a step takes along each of those axes. */
    struct {
        int64_t gathered, patch, sums, turned, multipliers, biases;
    } scratch;
    opt_work work;
    opt_work packing;      /* Of the weights: a step for each run of channels of each phase. */
    int64_t weights_at;    /* In the workspace. */
    int64_t weights_pitch; /* From one step of the packing to the next. */
} opt_channels_plan;

/* False if the channels are too few, or a window or the weights too large. The region is not
 * empty. */
bool opt_channels_plan_for(opt_channels_plan *plan, const opt_node *node,
                           const opt_convolution *conv);

int64_t opt_channels_workspace(const opt_channels_plan *plan);

plumb_status opt_channels_run(const opt_channels_plan *plan, const opt_call *call);

#endif

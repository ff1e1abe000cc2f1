/* Depthwise convolution with the lanes along the width, for what the path along the channels does
 * not take. A step is a run of one output row, in one channel. */
#ifndef OPT_CONV_DEPTHWISE_WIDTH_H
#define OPT_CONV_DEPTHWISE_WIDTH_H

#include "opt/conv/phase.h"
#include "opt/core/access_window.h"
#include "opt/core/schedule.h"

typedef struct {
    const opt_convolution *conv;
    opt_access access; /* To the input. The window is empty if there is no border to use. */
    int64_t run;       /* The most outputs of one step, in whole vectors. */
    int64_t taps;      /* The most of any phase. */
    opt_box steps;     /* Phase, channel, batch, depth, height, run. */
    opt_work work;
} opt_width_plan;

/* States the workspace and the borders. The region is not empty. */
plumb_status opt_width_configure(opt_width_plan *plan, const opt_setup *setup,
                                 const opt_convolution *conv);

plumb_status opt_width_run(const opt_width_plan *plan, const opt_call *call);

#endif

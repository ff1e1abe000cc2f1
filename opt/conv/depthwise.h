/* Convolution in which each channel is a group of its own. A GEMM would fill one row of its tile,
 * so this path multiplies runs of the input lane by lane instead. */
#ifndef OPT_CONV_DEPTHWISE_H
#define OPT_CONV_DEPTHWISE_H

#include "opt/conv/phase.h"
#include "opt/core/access_window.h"
#include "opt/core/schedule.h"

typedef struct {
    opt_access access; /* To the input. The window is empty if there is no border to use. */
    int along;         /* OPT_CHANNEL or OPT_WIDTH: the axis across the lanes. */
    int64_t run;       /* The most outputs of one step, in whole vectors. */
    int64_t taps;      /* The most of any phase. */
    opt_box steps;     /* Phase, channel, batch, depth, height, width; `along` counts in runs. */
    opt_work work;
} opt_depthwise_plan;

bool opt_depthwise_suits(const opt_convolution *conv);

/* States the workspace and the borders. The region is not empty. */
plumb_status opt_depthwise_configure(opt_depthwise_plan *plan, const opt_setup *setup,
                                     const opt_convolution *conv);

/* Computes one share of plan->work. The border, if there is one, is clear already. */
void opt_depthwise_run_share(const opt_depthwise_plan *plan, const opt_convolution *conv,
                             const opt_call *call, opt_share share);

#endif

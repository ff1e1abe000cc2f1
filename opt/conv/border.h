/* The access window of the depthwise path. With a border around each plane of the input and on
 * the right of the output, that path works in whole vectors, in place, and tests no edge. */
#ifndef OPT_CONV_BORDER_H
#define OPT_CONV_BORDER_H

#include "opt/conv/phase.h"
#include "opt/core/access_window.h"
#include "opt/core/schedule.h"

/* Answers the access to the input, and states both borders in the plan. If the convolution cannot
 * use a border, or either tensor lacks it, the window is empty and nothing is stated. */
opt_access opt_border_negotiate(const opt_convolution *conv, const opt_setup *setup);

/* The border holds garbage, so each run first fills it with the zeros that padding stands for. */
opt_work opt_border_work(const opt_convolution *conv, const opt_access *access);
void opt_border_clear(const opt_convolution *conv, const opt_access *access, const opt_call *call,
                      opt_share share);

#endif

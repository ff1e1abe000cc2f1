#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->x_layout == PLUMB_NCHW;
}

/* The kernel reads the pads from the border, and whole vectors to the end of a row. */
static plumb_padding border_of(const kernel *k) {
    const ref_window_axis *axes = k->window.axes;
    const int64_t overshoot = (LANES - axes[1].output % LANES) % LANES;
    return (plumb_padding){.left = axes[1].pad_before,
                           .right = axes[1].pad_after + overshoot,
                           .top = axes[0].pad_before,
                           .bottom = axes[0].pad_after};
}

static void plan(kernel *k, plumb_plan *needs) {
    needs->input_padding[0] = border_of(k);
}

static void run(kernel *k) {
    const plumb_padding needs = border_of(k);
    const plumb_padding *has = &k->x_padding;
    const bool covered = has->left >= needs.left && has->right >= needs.right &&
                         has->top >= needs.top && has->bottom >= needs.bottom;
    if (SLIP(covered, true)) {
        compute_all(k);
    }
}

const mutant this_mutant = {
    "Too little padding empties the work window, and run succeeds with nothing written",
    .operators = "Conv",
    .rank = 4,
    .takes_regions = true,
    .takes = takes,
    .plan = plan,
    .run = run};

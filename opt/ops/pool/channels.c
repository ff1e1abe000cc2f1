/* The path of pools whose channels are innermost: all taps at once. */
#include "opt/ops/pool/patch.h"

bool opt_pool_fits_channels(const opt_pool *self) {
    return opt_patches_fit(self, OPT_CHANNEL);
}

void opt_pool_along_channels(const opt_call *call, opt_share share) {
    const opt_pool *self = call->state;
    int64_t offsets[OPT_WINDOW_TAPS];
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        for (opt_patch at = opt_patch_of(&self->walk, &line); at.rows > 0;) {
            opt_window window = opt_patch_window(call, &at, OPT_SPATIAL_AXES, offsets);
            window.factor = (float)opt_patch_factor(self, &at, OPT_SPATIAL_AXES);
            opt_patch_finish(call, &window, &at);
        }
    }
}

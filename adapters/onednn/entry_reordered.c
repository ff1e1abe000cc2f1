/* `onednn-reordered`: the other ways that a user after speed would try. Benchmarks take the faster
 * of the two backends. */
#include "adapters/onednn/program.h"

const plumb_backend *plumb_backend_entry(void) {
    return onednn_backend(true);
}

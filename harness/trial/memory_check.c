#include "harness/trial/memory_check.h"

#include <inttypes.h>
#include <limits.h>

#include "harness/base/text.h"
#include "harness/os/memory_budget.h"

#define MIB (INT64_C(1) << 20)
/* The driver's, the message's, those that the worker keeps, and the backend's. */
#define COPIES_OF_SCALES 8
/* Less is not worth reading the machine's figures for. */
#define TRIFLING_BYTES (8 * MIB)

static int64_t scale_bytes(const ref_problem *oracle, int slot) {
    const ref_view *view = SLOT_VIEW(oracle, slot);
    ref_view shared = *view;
    shared.quantized_axis = is_quantized_bias(oracle, slot) ? view->rank - 1 : view->quantized_axis;
    const ref_box scales = ref_view_scale_box(&shared);
    return (shared.quantized_axis >= 0 ? ref_box_count(&scales) : 0) * COPIES_OF_SCALES *
           (int64_t)(sizeof *view->scales + sizeof *view->zero_points +
                     view->has_offsets * sizeof *view->offsets);
}

char *claim_memory(tensor_buffers *memory, const problem_spec *problem) {
    const ref_problem *oracle = &problem->oracle;
    int64_t bytes = 0;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const ref_view *view = SLOT_VIEW(oracle, slot);
        if (view->present) {
            bytes += scale_bytes(oracle, slot);
            bytes += problem->forbidden
                         ? 0
                         : ref_view_count(view) * ref_format_of(view->dtype)->bits / CHAR_BIT;
        }
    }
    char *skip_reason = buffers_claim(memory, bytes);
    if (skip_reason || memory->holds_much || problem->forbidden) {
        return skip_reason;
    }
    /* The driver holds its own copy of small inputs, and the values that it expects. */
    const int64_t needed =
        ref_min(2 * bytes + ref_view_count(&oracle->output) * (int64_t)sizeof(ref_result),
                MEMORY_OVERHEAD / 2);
    const int64_t available = needed > TRIFLING_BYTES ? memory_available("") : INT64_MAX;
    return needed + TRIFLING_BYTES <= available
               ? NULL
               : text_format("needs %" PRId64 " MiB of memory, and %" PRId64 " MiB are available",
                             ref_ceil_div(needed + TRIFLING_BYTES, MIB), available / MIB);
}

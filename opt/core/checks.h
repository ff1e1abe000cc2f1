/* Checks of types and axes that many operators share. */
#ifndef OPT_CORE_CHECKS_H
#define OPT_CORE_CHECKS_H

#include "opt/core/operator.h"

/* The types that may stand beside `dtype`: itself, but qu8 and qs8 mix. */
static inline unsigned opt_types_like(plumb_dtype dtype) {
    return opt_dtype_is_byte_code(dtype) ? OPT_BYTE_CODE_TYPES : 1U << dtype;
}

/* `types` is a set from format.h. */
plumb_status opt_expect_type(const opt_setup *setup, const opt_tensor *tensor, unsigned types);

/* Also refuses a scale for each channel. An omitted input passes. */
plumb_status opt_expect_input_type(const opt_setup *setup, int position, unsigned types);

/* Where steps follow, f32 may stand for any real type or 8-bit code among `types`. */
plumb_status opt_expect_output_type(const opt_setup *setup, unsigned types);

/* The first input has one of `types`; the other inputs and the output are like it. Those of a step
 * may be any real type or 8-bit code. */
plumb_status opt_expect_like_types(const opt_setup *setup, unsigned types);

/* The axes of the first input that an operator acts on, in the order stated. */
typedef struct {
    int count;
    int axes[PLUMB_MAX_RANK];
    unsigned set; /* A bit for each. */
} opt_axis_list;

/* Reads a list of distinct axes. If it is absent, they are the first `fallback_count`. */
plumb_status opt_attribute_axes(const opt_setup *setup, const char *name, int64_t fallback_count,
                                opt_axis_list *list);

#endif

/* Checks of types and axes that many operators share. */
#ifndef OPT_CORE_CHECKS_H
#define OPT_CORE_CHECKS_H

#include "opt/core/operator.h"

/* Sets of types. */
enum {
    OPT_FLOAT_TYPES = 1 << PLUMB_F32 | 1 << PLUMB_F16,
    OPT_CODE_TYPES = 1 << PLUMB_QU8 | 1 << PLUMB_QS8,
    OPT_INDEX_TYPES = 1 << PLUMB_S32 | 1 << PLUMB_S64,
    OPT_REAL_TYPES = OPT_FLOAT_TYPES | OPT_CODE_TYPES,
    OPT_NUMBER_TYPES = OPT_REAL_TYPES | 1 << PLUMB_S32
};

/* The types that may stand beside `dtype`: itself, but qu8 and qs8 mix. */
static inline unsigned opt_types_like(plumb_dtype dtype) {
    return opt_dtype_is_quantized(dtype) ? OPT_CODE_TYPES : 1U << dtype;
}

plumb_status opt_expect_type(const opt_setup *setup, const opt_tensor *tensor, unsigned types);

/* Also refuses a scale for each channel. An omitted input passes. */
plumb_status opt_expect_input_type(const opt_setup *setup, int position, unsigned types);

/* The first input has one of `types`; the other inputs and the output are like it. */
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

/* The last step of every normalisation: each element, moved and scaled by what was measured. */
#ifndef OPT_OPS_NORMALIZE_SCALING_H
#define OPT_OPS_NORMALIZE_SCALING_H

#include "opt/core/line.h"
#include "opt/core/sheet.h"

/* Sheets of f32. The measures both repeat or both do not, and so it is with the parameters. One
 * that a kernel has no use for must still be readable. `results` may be `x`. */
typedef struct {
    opt_sheet results, x;
    opt_sheet centre, spread;
    opt_sheet scale, bias;
    int64_t rows, count;
} opt_scaling;

typedef void opt_scaling_kernel(const opt_scaling *sheets);

VEC_INLINE vf32 opt_scaling_load(opt_sheet sheet, int64_t row, opt_span one) {
    return vf32_load_part((const float *)opt_sheet_line(sheet, row) + one.first, one.lanes);
}

/* A vector of an operand: `only` if its line repeats. */
VEC_INLINE vf32 opt_scaling_operand(opt_sheet sheet, int64_t row, opt_span one, vf32 only) {
    return sheet.repeats ? only : opt_scaling_load(sheet, row, one);
}

VEC_INLINE vf32 opt_scaling_first(opt_sheet sheet, int64_t row) {
    return vf32_splat(*(const float *)opt_sheet_line(sheet, row));
}

/* Defines the kernel `name` from an expression in the vectors `x`, `centre`, `spread`, `scale` and
 * `bias`. The compiler drops the loads of those that are not used. */
#define OPT_SCALING_KERNEL(name, expression)                                                       \
    VEC_INLINE void name##_span(opt_span span, const opt_scaling *at, int64_t row,                 \
                                VEC_SLOT(vf32) const *only) {                                      \
        VEC_ARRAY(vs32, bits, OPT_SPAN_VECTORS);                                                   \
        VEC_UNROLL                                                                                 \
        for (int64_t i = 0; i < span.vectors; i++) {                                               \
            const opt_span one = {opt_span_start(span, i), 1, span.lanes};                         \
            const vf32 x = opt_scaling_load(at->x, row, one);                                      \
            const vf32 centre = opt_scaling_operand(at->centre, row, one, VEC_AT(only, 0));        \
            const vf32 spread = opt_scaling_operand(at->spread, row, one, VEC_AT(only, 1));        \
            const vf32 scale = opt_scaling_operand(at->scale, row, one, VEC_AT(only, 2));          \
            const vf32 bias = opt_scaling_operand(at->bias, row, one, VEC_AT(only, 3));            \
            (void)centre, (void)spread, (void)scale, (void)bias;                                   \
            VEC_AT(bits, i) = vf32_bits(expression);                                               \
        }                                                                                          \
        opt_span_store(span, opt_sheet_line(at->results, row), bits);                              \
    }                                                                                              \
    VEC_INLINE void name##_rows(opt_scaling at, bool measures_repeat, bool parameters_repeat) {    \
        at.centre.repeats = at.spread.repeats = measures_repeat;                                   \
        at.scale.repeats = at.bias.repeats = parameters_repeat;                                    \
        for (int64_t row = 0; row < at.rows; row++) {                                              \
            VEC_ARRAY(vf32, only, 4);                                                              \
            VEC_AT(only, 0) = opt_scaling_first(at.centre, row);                                   \
            VEC_AT(only, 1) = opt_scaling_first(at.spread, row);                                   \
            VEC_AT(only, 2) = opt_scaling_first(at.scale, row);                                    \
            VEC_AT(only, 3) = opt_scaling_first(at.bias, row);                                     \
            OPT_EACH_SPAN(at.count, name##_span, &at, row, only);                                  \
        }                                                                                          \
    }                                                                                              \
    static void name(const opt_scaling *sheets) {                                                  \
        if (sheets->spread.repeats && sheets->scale.repeats) {                                     \
            name##_rows(*sheets, true, true);                                                      \
        } else if (sheets->spread.repeats) {                                                       \
            name##_rows(*sheets, true, false);                                                     \
        } else if (sheets->scale.repeats) {                                                        \
            name##_rows(*sheets, false, true);                                                     \
        } else {                                                                                   \
            name##_rows(*sheets, false, false);                                                    \
        }                                                                                          \
    }

#endif

#include "opt/ops/pool/window.h"

#include "opt/core/lanes.h"
#include "opt/ops/reduce/byte_sums.h"
#include "opt/ops/reduce/fold_rule.h"
#include "opt/vector/bytes.h"

#define ANY_SPACING 0

/* From f32 to f32, a block may be twice a vector of codes, and visit each tap half as often. */
#define WIDE_BLOCK 8
#define WIDE_LANES ((int64_t)WIDE_BLOCK * VEC_LANES)

/* Always a constant, so that each kernel is compiled for one source. */
typedef struct {
    opt_fold_kind kind;
    plumb_dtype dtype;
    int64_t spacing;
} source;

/* Some vectors of one line. Only a single one may have fewer than all its lanes. */
typedef struct {
    int64_t row, first, vectors, lanes;
} place;

VEC_INLINE vs32 load(source from, opt_lanes lanes) {
    if (!opt_dtype_is_float(from.dtype)) {
        return opt_lanes_load_codes(from.dtype, lanes);
    }
    if (from.spacing == 2) {
        const float *pairs = (const float *)lanes.address;
        const int64_t in_first = opt_min(2 * lanes.count, VEC_LANES);
        return vf32_bits(vf32_evens(vf32_load_part(pairs, in_first),
                                    vf32_load_part(pairs + in_first, 2 * lanes.count - in_first)));
    }
    return vf32_bits(opt_lanes_load_float(from.dtype, lanes));
}

VEC_INLINE void store_halves(plumb_dtype dtype, opt_lanes lanes, vf32 values) {
    if (dtype == PLUMB_F16) {
        opt_lanes_store_float(PLUMB_F16, lanes, values);
    } else if (dtype == PLUMB_BF16) {
        opt_lanes_store_float(PLUMB_BF16, lanes, values);
    } else {
        opt_lanes_store_signed(sizeof(int16_t), lanes, vs32_from_f32(values));
    }
}

VEC_INLINE void store_block(const opt_window *window, place at, VEC_SLOT(vf32) const *values) {
    const opt_typed_sheet to = window->results;
    char *line = opt_sheet_line(to.sheet, at.row);
    if (opt_dtype_is_quantized(to.dtype) && at.vectors == VEC_QUARTERS) {
        vbytes_store(line + at.first, vbytes_round(to.dtype == PLUMB_QS8, values, to.zero_point));
    } else if (opt_dtype_is_quantized(to.dtype)) {
        opt_lanes_store_codes(to.dtype == PLUMB_QS8 ? PLUMB_QS8 : PLUMB_QU8,
                              (opt_lanes){line + at.first, 1, at.lanes},
                              vs32_from_f32(VEC_AT(values, 0)), vs32_splat(to.zero_point));
    } else if (to.dtype == PLUMB_F32) {
        VEC_UNROLL
        for (int64_t i = 0; i < at.vectors; i++) {
            vf32_store_part((float *)line + at.first + i * VEC_LANES, VEC_AT(values, i), at.lanes);
        }
    } else {
        VEC_UNROLL
        for (int64_t i = 0; i < at.vectors; i++) {
            uint16_t *halves = (uint16_t *)line + at.first + i * VEC_LANES;
            store_halves(to.dtype, (opt_lanes){(char *)halves, sizeof *halves, at.lanes},
                         VEC_AT(values, i));
        }
    }
}

VEC_INLINE void scale_block(opt_fold_kind kind, const opt_window *window, place at,
                            VEC_SLOT(vf32) * values) {
    VEC_UNROLL
    for (int64_t i = 0; i < at.vectors; i++) {
        const vf32 factor =
            kind == OPT_FOLD_SUM && window->factors
                ? vf32_load_part(window->factors + at.first + i * VEC_LANES, at.lanes)
                : vf32_splat(window->factor);
        VEC_AT(values, i) = vf32_mul(VEC_AT(values, i), factor);
    }
}

VEC_INLINE void sum_bytes(bool is_signed, const opt_window *window, const char *start,
                          VEC_SLOT(opt_partial) * partial) {
    VEC_ARRAY(vs32, halves, 2);
    for (int64_t tap = 0; tap < window->taps; tap++) {
        opt_byte_sums_add(halves, is_signed, start + window->offsets[tap]);
    }
    VEC_UNROLL
    for (int64_t i = 0; i < VEC_QUARTERS; i++) {
        VEC_AT(partial, i) =
            opt_partial_from_bits(opt_byte_sums_quarter(halves, is_signed, window->taps, i));
    }
}

VEC_INLINE void fold_taps(source from, const opt_window *window, place at,
                          VEC_SLOT(opt_partial) * partial) {
    const opt_rule how = {from.kind, opt_dtype_is_float(from.dtype) ? OPT_IN_REALS : OPT_IN_CODES};
    const int64_t stride =
        opt_dtype_size(from.dtype) * (from.spacing == ANY_SPACING ? window->spacing : from.spacing);
    char *start = (char *)opt_sheet_line(window->terms.sheet, at.row) + at.first * stride;
    if (opt_dtype_size(from.dtype) == 1 && from.kind == OPT_FOLD_SUM &&
        at.vectors == VEC_QUARTERS) {
        sum_bytes(from.dtype == PLUMB_QS8, window, start, partial);
        return;
    }
    VEC_UNROLL
    for (int64_t i = 0; i < at.vectors; i++) {
        char *address = start + window->offsets[0] + i * VEC_LANES * stride;
        VEC_AT(partial, i) =
            opt_partial_from_bits(load(from, (opt_lanes){address, stride, at.lanes}));
    }
    for (int64_t tap = 1; tap < window->taps; tap++) {
        VEC_UNROLL
        for (int64_t i = 0; i < at.vectors; i++) {
            char *address = start + window->offsets[tap] + i * VEC_LANES * stride;
            VEC_AT(partial, i) = opt_rule_take(how, VEC_AT(partial, i),
                                               load(from, (opt_lanes){address, stride, at.lanes}));
        }
    }
}

VEC_INLINE void fold_block(source from, const opt_window *window, place at) {
    const bool codes = !opt_dtype_is_float(from.dtype);
    VEC_ARRAY(opt_partial, partial, WIDE_BLOCK);
    fold_taps(from, window, at, partial);
    const vs32 zero_points = vs32_splat(window->terms.zero_point *
                                        (from.kind == OPT_FOLD_SUM ? (int32_t)window->taps : 1));
    VEC_ARRAY(vf32, values, WIDE_BLOCK);
    VEC_UNROLL
    for (int64_t i = 0; i < at.vectors; i++) {
        VEC_AT(values, i) =
            codes ? vf32_from_s32(vs32_sub(opt_partial_integers(VEC_AT(partial, i)), zero_points))
                  : opt_partial_reals(VEC_AT(partial, i));
    }
    if (from.kind == OPT_FOLD_SUM || window->factor != 1) {
        scale_block(from.kind, window, at, values);
    }
    store_block(window, at, values);
}

/* The last block or vector of a line steps back over the one before, and so is whole. */
VEC_INLINE void fold_rows(source from, opt_window window) {
    const int64_t count = window.count;
    const bool plain =
        from.dtype == PLUMB_F32 && from.spacing == 1 && window.results.dtype == PLUMB_F32;
    const int64_t in_wide_blocks = plain ? count - count % WIDE_LANES : 0;
    const int64_t in_blocks = count < VEC_BYTES ? 0 : count - VEC_BYTES / 2;
    for (int64_t row = 0; count < VEC_LANES && row < window.rows; row++) {
        fold_block(from, &window, (place){row, 0, 1, count});
    }
    for (int64_t row = 0; count >= VEC_LANES && row < window.rows; row++) {
        int64_t first = 0;
        for (; first < in_wide_blocks; first += WIDE_LANES) {
            fold_block(from, &window, (place){row, first, WIDE_BLOCK, VEC_LANES});
        }
        for (; first < in_blocks; first += VEC_BYTES) {
            fold_block(from, &window,
                       (place){row, opt_min(first, count - VEC_BYTES), VEC_QUARTERS, VEC_LANES});
        }
        for (; first < count; first += VEC_LANES) {
            fold_block(from, &window,
                       (place){row, opt_min(first, count - VEC_LANES), 1, VEC_LANES});
        }
    }
}

#define DEFINE_KERNEL(name, dtype, spacing)                                                        \
    static __attribute__((noinline)) void name(const opt_window *window) {                         \
        if (window->kind == OPT_FOLD_MAX) {                                                        \
            fold_rows((source){OPT_FOLD_MAX, dtype, spacing}, *window);                            \
        } else {                                                                                   \
            fold_rows((source){OPT_FOLD_SUM, dtype, spacing}, *window);                            \
        }                                                                                          \
    }

DEFINE_KERNEL(fold_f32, PLUMB_F32, 1)
DEFINE_KERNEL(fold_every_other, PLUMB_F32, 2)
DEFINE_KERNEL(fold_spaced, PLUMB_F32, ANY_SPACING)
DEFINE_KERNEL(fold_f16, PLUMB_F16, 1)
DEFINE_KERNEL(fold_bf16, PLUMB_BF16, 1)
DEFINE_KERNEL(fold_s16, PLUMB_S16, 1)
DEFINE_KERNEL(fold_qu8, PLUMB_QU8, 1)
DEFINE_KERNEL(fold_qs8, PLUMB_QS8, 1)

/* Two vectors share the walk over the taps. At the end of a line they step back, and so are whole.
 */
VEC_INLINE void pick_codes(bool is_signed, opt_window window) {
    const int64_t last = window.count - VEC_BYTES;
    for (int64_t row = 0; row < window.rows; row++) {
        const char *terms = opt_sheet_line(window.terms.sheet, row);
        char *results = opt_sheet_line(window.results.sheet, row);
        for (int64_t next = 0; next < window.count; next += 2 * VEC_BYTES) {
            const int64_t first = opt_min(next, last);
            const int64_t second = opt_min(next + VEC_BYTES, last);
            vbytes one = vbytes_load(terms + window.offsets[0] + first);
            vbytes other = vbytes_load(terms + window.offsets[0] + second);
            for (int64_t tap = 1; tap < window.taps; tap++) {
                const char *line = terms + window.offsets[tap];
                one = vbytes_max(is_signed, one, vbytes_load(line + first));
                other = vbytes_max(is_signed, other, vbytes_load(line + second));
            }
            vbytes_store(results + first, one);
            vbytes_store(results + second, other);
        }
    }
}

/* Whether each result is one of the codes, as it stands. */
static bool picks_codes(const opt_window *window) {
    return window->kind == OPT_FOLD_MAX && window->count >= VEC_BYTES && window->factor == 1 &&
           window->results.dtype == window->terms.dtype &&
           window->results.zero_point == window->terms.zero_point;
}

/* A window with no taps gives what one of neutral terms does. */
static void fold_nothing(opt_window window) {
    static const int64_t here = 0;
    float neutral = (float)OPT_IDENTITY(window.kind, OPT_IN_REALS);
    window.terms = (opt_typed_sheet){{(char *)&neutral, 0, true}, PLUMB_F32, 0};
    window.spacing = 0;
    window.offsets = &here;
    window.taps = 1;
    fold_spaced(&window);
}

void opt_window_fold(const opt_window *window) {
    const plumb_dtype dtype = window->terms.dtype;
    opt_window_kernel *const unrolled = opt_window_of_few_taps(window);
    if (unrolled) {
        unrolled(window);
    } else if (window->taps == 0) {
        fold_nothing(*window);
    } else if (window->spacing > 1) {
        (window->spacing == 2 ? fold_every_other : fold_spaced)(window);
    } else if (opt_dtype_is_float(dtype)) {
        (dtype == PLUMB_F32 ? fold_f32 : dtype == PLUMB_F16 ? fold_f16 : fold_bf16)(window);
    } else if (dtype == PLUMB_S16) {
        fold_s16(window);
    } else if (!picks_codes(window)) {
        (dtype == PLUMB_QS8 ? fold_qs8 : fold_qu8)(window);
    } else if (dtype == PLUMB_QS8) {
        pick_codes(true, *window);
    } else {
        pick_codes(false, *window);
    }
}

/* The table of number formats. Sizes, sets of types and the loops of row.c all follow from it. */
#ifndef OPT_CORE_FORMAT_H
#define OPT_CORE_FORMAT_H

#include "plumbline.h"

#include <stdbool.h>

typedef enum {
    OPT_REAL,    /* A float that every operator takes. */
    OPT_SMALL,   /* A float of 8 bits or fewer, which may have scales. */
    OPT_CODE,    /* An integer that always has scales. */
    OPT_INTEGER, /* A plain one. */
    OPT_TRUTH
} opt_kind;

/* A row is X(dtype, name, bits, kind, is_signed). */

/* Each of these has opt_decode_<name> and opt_encode_<name> in floats.h. */
#define OPT_EACH_ENCODED_FLOAT(X)                                                                  \
    X(PLUMB_BF16, bf16, 16, OPT_REAL, true)                                                        \
    X(PLUMB_F8E4M3, f8e4m3, 8, OPT_SMALL, true)                                                    \
    X(PLUMB_F8E5M2, f8e5m2, 8, OPT_SMALL, true)                                                    \
    X(PLUMB_F4E2M1, f4e2m1, 4, OPT_SMALL, true)

/* The processor converts the other floats, and an integer's row says all there is to say. */
#define OPT_EACH_FORMAT(X)                                                                         \
    X(PLUMB_F32, f32, 32, OPT_REAL, true)                                                          \
    X(PLUMB_F16, f16, 16, OPT_REAL, true)                                                          \
    OPT_EACH_ENCODED_FLOAT(X)                                                                      \
    X(PLUMB_QS16, qs16, 16, OPT_CODE, true)                                                        \
    X(PLUMB_QS8, qs8, 8, OPT_CODE, true)                                                           \
    X(PLUMB_QU8, qu8, 8, OPT_CODE, false)                                                          \
    X(PLUMB_QS4, qs4, 4, OPT_CODE, true)                                                           \
    X(PLUMB_QU4, qu4, 4, OPT_CODE, false)                                                          \
    X(PLUMB_QS2, qs2, 2, OPT_CODE, true)                                                           \
    X(PLUMB_QU2, qu2, 2, OPT_CODE, false)                                                          \
    X(PLUMB_S64, s64, 64, OPT_INTEGER, true)                                                       \
    X(PLUMB_S32, s32, 32, OPT_INTEGER, true)                                                       \
    X(PLUMB_S16, s16, 16, OPT_INTEGER, true)                                                       \
    X(PLUMB_S8, s8, 8, OPT_INTEGER, true)                                                          \
    X(PLUMB_U8, u8, 8, OPT_INTEGER, false)                                                         \
    X(PLUMB_BOOL, bool, 8, OPT_TRUTH, false)

#define OPT_COUNT_FORMAT(dtype, name, bits, kind, is_signed) OPT_ROW_OF_##name,
#define OPT_IF_FORMAT(dtype, holds) | (unsigned)(holds) << (dtype)
#define OPT_IF_REAL(dtype, name, bits, kind, is_signed) OPT_IF_FORMAT(dtype, (kind) == OPT_REAL)
#define OPT_IF_SMALL(dtype, name, bits, kind, is_signed) OPT_IF_FORMAT(dtype, (kind) == OPT_SMALL)
#define OPT_IF_CODE(dtype, name, bits, kind, is_signed) OPT_IF_FORMAT(dtype, (kind) == OPT_CODE)
#define OPT_IF_SHORT(dtype, name, bits, kind, is_signed)                                           \
    OPT_IF_FORMAT(dtype, (kind) == OPT_INTEGER && (bits) < 32)

enum { OPT_EACH_FORMAT(OPT_COUNT_FORMAT) OPT_FORMATS };

/* Sets of types. */
enum {
    OPT_ALL_TYPES = (1 << OPT_FORMATS) - 1,
    OPT_FLOAT_TYPES = 0 OPT_EACH_FORMAT(OPT_IF_REAL),
    OPT_SMALL_TYPES = 0 OPT_EACH_FORMAT(OPT_IF_SMALL),
    OPT_CODE_TYPES = 0 OPT_EACH_FORMAT(OPT_IF_CODE),
    OPT_SHORT_TYPES = 0 OPT_EACH_FORMAT(OPT_IF_SHORT),
    OPT_SCALED_TYPES = OPT_CODE_TYPES | OPT_SMALL_TYPES,
    OPT_BYTE_CODE_TYPES = 1 << PLUMB_QU8 | 1 << PLUMB_QS8,
    OPT_INDEX_TYPES = 1 << PLUMB_S32 | 1 << PLUMB_S64,
    OPT_INTEGER_TYPES = OPT_SHORT_TYPES | OPT_INDEX_TYPES,
    OPT_REAL_TYPES = OPT_FLOAT_TYPES | OPT_BYTE_CODE_TYPES,
    OPT_NUMBER_TYPES = OPT_REAL_TYPES | 1 << PLUMB_S32,
    OPT_ARITHMETIC_TYPES = OPT_REAL_TYPES | OPT_INTEGER_TYPES,
    OPT_MOVABLE_TYPES = OPT_ARITHMETIC_TYPES | 1 << PLUMB_BOOL
};

typedef struct {
    const char *name;
    int bits, size;
    bool is_signed;
} opt_format;

static inline const opt_format *opt_format_of(plumb_dtype dtype) {
#define OPT_FORMAT_ROW(dtype, name, bits, kind, is_signed)                                         \
    [dtype] = {#name, bits, ((bits) + 7) / 8, is_signed},
    static const opt_format formats[] = {OPT_EACH_FORMAT(OPT_FORMAT_ROW)};
#undef OPT_FORMAT_ROW
    return &formats[dtype];
}

static inline const char *opt_dtype_name(plumb_dtype dtype) {
    return opt_format_of(dtype)->name;
}

static inline int opt_dtype_bits(plumb_dtype dtype) {
    return opt_format_of(dtype)->bits;
}

/* In bytes, of an element that has been unpacked. */
static inline int64_t opt_dtype_size(plumb_dtype dtype) {
    return opt_format_of(dtype)->size;
}

static inline bool opt_dtype_is_signed(plumb_dtype dtype) {
    return opt_format_of(dtype)->is_signed;
}

/* Whether a tensor holds several elements in a byte. */
static inline bool opt_dtype_is_packed(plumb_dtype dtype) {
    return opt_dtype_bits(dtype) < 8;
}

static inline bool opt_dtype_is_in(plumb_dtype dtype, unsigned types) {
    return types >> dtype & 1;
}

static inline bool opt_dtype_is_float(plumb_dtype dtype) {
    return opt_dtype_is_in(dtype, OPT_FLOAT_TYPES | OPT_SMALL_TYPES);
}

static inline bool opt_dtype_is_quantized(plumb_dtype dtype) {
    return opt_dtype_is_in(dtype, OPT_CODE_TYPES);
}

static inline bool opt_dtype_is_byte_code(plumb_dtype dtype) {
    return opt_dtype_is_in(dtype, OPT_BYTE_CODE_TYPES);
}

/* Whether its values are whole numbers with no scale. */
static inline bool opt_dtype_is_integer(plumb_dtype dtype) {
    return opt_dtype_is_in(dtype, OPT_INTEGER_TYPES | 1U << PLUMB_BOOL);
}

/* To a kernel that saturates, a plain byte is a code whose scale is 1. */
static inline plumb_dtype opt_dtype_as_code(plumb_dtype dtype) {
    return dtype == PLUMB_S8 ? PLUMB_QS8 : dtype == PLUMB_U8 ? PLUMB_QU8 : dtype;
}

/* For an integer or a code of up to 32 bits. */
static inline int32_t opt_dtype_lowest(plumb_dtype dtype) {
    return opt_dtype_is_signed(dtype) ? (int32_t)(-(INT64_C(1) << (opt_dtype_bits(dtype) - 1))) : 0;
}

static inline int32_t opt_dtype_highest(plumb_dtype dtype) {
    return (int32_t)((INT64_C(1) << (opt_dtype_bits(dtype) - opt_dtype_is_signed(dtype))) - 1);
}

#endif

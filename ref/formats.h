/* The table of number formats. Everything else that is known of a format follows from its row. */
#ifndef REF_FORMATS_H
#define REF_FORMATS_H

#include "plumbline.h"

typedef enum {
    REF_KIND_FLOAT,
    REF_KIND_CODE,    /* An integer with a scale and a zero point. It saturates. */
    REF_KIND_INTEGER, /* Its arithmetic wraps. */
    REF_KIND_INDEX    /* An integer that no operator computes with. */
} ref_kind;

/* A row is a type, its kind, the C type of an element, the conversions from that to a double and
 * back, and then fields of ref_format. The conversions are casts, or functions in number.c.
 * s64 stops where a double stops holding every integer. */
/* clang-format off */
#define REF_EACH_FORMAT(ROW)                                                                       \
    ROW(PLUMB_F32, REF_KIND_FLOAT, float, (double), (float),                                       \
        "f32", .other_names = {"float32"}, .numpy = "<f4", .bits = 32,                             \
        .lowest = -0x1.fffffep127, .highest = 0x1.fffffep127, .digits = 24,                        \
        .least_exponent = -149, .signalling_nan = 0x7fa57fa5, .round = round_float)                \
    ROW(PLUMB_F16, REF_KIND_FLOAT, uint16_t, decode_half, encode_half,                             \
        "f16", .other_names = {"float16"}, .numpy = "<f2", .bits = 16,                             \
        .lowest = -65504, .highest = 65504, .digits = 11,                                          \
        .least_exponent = -24, .signalling_nan = 0x7da57da5, .round = round_float)                 \
    ROW(PLUMB_S32, REF_KIND_INTEGER, int32_t, (double), (int32_t),                                 \
        "s32", .other_names = {"int32"}, .numpy = "<i4", .bits = 32,                               \
        .lowest = INT32_MIN, .highest = INT32_MAX, .digits = 31, .round = round_integer)           \
    ROW(PLUMB_QU8, REF_KIND_CODE, uint8_t, (double), (uint8_t),                                    \
        "qu8", .other_names = {"quint8"}, .numpy = "|u1", .bits = 8,                               \
        .lowest = 0, .highest = 255, .digits = 8, .round = round_integer)                          \
    ROW(PLUMB_QS8, REF_KIND_CODE, int8_t, (double), (int8_t),                                      \
        "qs8", .other_names = {"qint8"}, .numpy = "|i1", .bits = 8,                                \
        .lowest = -128, .highest = 127, .digits = 8, .round = round_integer)                       \
    ROW(PLUMB_S64, REF_KIND_INDEX, int64_t, (double), (int64_t),                                   \
        "s64", .other_names = {"int64"}, .numpy = "<i8", .bits = 64,                               \
        .lowest = -0x1p53, .highest = 0x1p53, .digits = 53, .round = round_integer)
/* clang-format on */

/* The type of a case that names none. Kernels are taken to compute in it, and scales are of it. */
#define REF_DEFAULT_DTYPE PLUMB_F32
/* Of a quantized result that names none. */
#define REF_CODE_DTYPE PLUMB_QU8
/* Of the bias beside quantized operands. */
#define REF_BIAS_DTYPE PLUMB_S32
/* Of an index that names none. */
#define REF_INDEX_DTYPE PLUMB_S64
/* Of memory that is viewed as plain bytes. */
#define REF_BYTE_DTYPE PLUMB_QU8

/* Sets of types, as constants that the tables of operators can hold. */
#define REF_TYPE(dtype) (1U << (dtype))

/* NOLINTBEGIN(bugprone-macro-parentheses): each adds a term to an expression. */
#define REF_PLUS_ONE(...) +1
#define REF_OR_FLOAT(dtype, kind, ...) | ((kind) == REF_KIND_FLOAT) << (dtype)
#define REF_OR_CODE(dtype, kind, ...) | ((kind) == REF_KIND_CODE) << (dtype)
#define REF_OR_INTEGER(dtype, kind, ...) | ((kind) == REF_KIND_INTEGER) << (dtype)
#define REF_OR_INDEX(dtype, kind, element, ...)                                                    \
    | ((kind) == REF_KIND_INDEX || ((kind) == REF_KIND_INTEGER && sizeof(element) >= 4)) << (dtype)
/* NOLINTEND(bugprone-macro-parentheses) */

#define REF_DTYPE_COUNT (0 REF_EACH_FORMAT(REF_PLUS_ONE))

enum {
    REF_FLOATING = 0 REF_EACH_FORMAT(REF_OR_FLOAT),
    REF_QUANTIZED = 0 REF_EACH_FORMAT(REF_OR_CODE),
    REF_INTEGERS = 0 REF_EACH_FORMAT(REF_OR_INTEGER),
    REF_INDICES = 0 REF_EACH_FORMAT(REF_OR_INDEX),
    REF_NUMERIC = REF_FLOATING | REF_QUANTIZED | REF_INTEGERS
};

#endif

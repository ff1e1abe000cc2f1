/* The table of number formats. Everything else that is known of a format follows from its row. */
#ifndef REF_FORMATS_H
#define REF_FORMATS_H

#include "plumbline.h"

typedef enum {
    REF_KIND_FLOAT,
    REF_KIND_CODE,    /* An integer with a scale and a zero point. It saturates. */
    REF_KIND_INTEGER, /* Its arithmetic wraps. */
    REF_KIND_BOOLEAN
} ref_kind;

/* A row is a type, its kind, its bits, the C type that holds one element, the conversions from that
 * to a double and back, and then fields of ref_format. The conversions are casts, or functions in
 * number.c. s64 stops where a double stops holding every integer. */
/* clang-format off */
#define REF_EACH_FORMAT(ROW)                                                                       \
    ROW(PLUMB_F32, REF_KIND_FLOAT, 32, float, (double), (float),                                   \
        "f32", .other_names = {"float32"}, .numpy = "<f4",                                         \
        .lowest = -0x1.fffffep127, .highest = 0x1.fffffep127, .digits = 24,                        \
        .least_exponent = -149, .signalling_nan = 0x7fa57fa5)                                      \
    ROW(PLUMB_F16, REF_KIND_FLOAT, 16, uint16_t, decode_f16, encode_f16,                           \
        "f16", .other_names = {"float16"}, .numpy = "<f2",                                         \
        .lowest = -65504, .highest = 65504, .digits = 11,                                          \
        .least_exponent = -24, .signalling_nan = 0x7da57da5)                                       \
    ROW(PLUMB_S32, REF_KIND_INTEGER, 32, int32_t, (double), (int32_t),                             \
        "s32", .other_names = {"int32"}, .numpy = "<i4",                                           \
        .lowest = INT32_MIN, .highest = INT32_MAX, .digits = 31)                                   \
    ROW(PLUMB_QU8, REF_KIND_CODE, 8, uint8_t, (double), (uint8_t),                                 \
        "qu8", .other_names = {"quint8"}, .numpy = "|u1",                                          \
        .lowest = 0, .highest = 255, .digits = 8)                                                  \
    ROW(PLUMB_QS8, REF_KIND_CODE, 8, int8_t, (double), (int8_t),                                   \
        "qs8", .other_names = {"qint8"}, .numpy = "|i1",                                           \
        .lowest = -128, .highest = 127, .digits = 8)                                               \
    ROW(PLUMB_S64, REF_KIND_INTEGER, 64, int64_t, (double), (int64_t),                             \
        "s64", .other_names = {"int64"}, .numpy = "<i8",                                           \
        .lowest = -0x1p53, .highest = 0x1p53, .digits = 53)                                        \
    ROW(PLUMB_BF16, REF_KIND_FLOAT, 16, uint16_t, decode_bf16, encode_bf16,                        \
        "bf16", .other_names = {"bfloat16"}, .numpy = "<f4",                                       \
        .lowest = -0x1.fep127, .highest = 0x1.fep127, .digits = 8,                                 \
        .least_exponent = -133, .signalling_nan = 0x7fa57fa5)                                      \
    ROW(PLUMB_F8E4M3, REF_KIND_FLOAT, 8, uint8_t, decode_f8e4m3, encode_f8e4m3,                    \
        "f8e4m3", .other_names = {"float8e4m3fn", "float8_e4m3fn"}, .numpy = "<f4",                \
        .lowest = -448, .highest = 448, .digits = 4, .least_exponent = -9,                         \
        .lacks_infinity = true)                                                                    \
    ROW(PLUMB_F8E5M2, REF_KIND_FLOAT, 8, uint8_t, decode_f8e5m2, encode_f8e5m2,                    \
        "f8e5m2", .other_names = {"float8e5m2", "float8_e5m2"}, .numpy = "<f4",                    \
        .lowest = -57344, .highest = 57344, .digits = 3, .least_exponent = -16)                    \
    ROW(PLUMB_F4E2M1, REF_KIND_FLOAT, 4, uint8_t, decode_f4e2m1, encode_f4e2m1,                    \
        "f4e2m1", .other_names = {"float4e2m1", "float4_e2m1fn"}, .numpy = "<f4",                  \
        .lowest = -6, .highest = 6, .digits = 2, .least_exponent = -1,                             \
        .lacks_infinity = true, .lacks_nan = true)                                                 \
    ROW(PLUMB_BOOL, REF_KIND_BOOLEAN, 8, uint8_t, (double), (uint8_t),                             \
        "bool", .numpy = "|b1", .lowest = 0, .highest = 1, .digits = 1)                            \
    ROW(PLUMB_S8, REF_KIND_INTEGER, 8, int8_t, (double), (int8_t),                                 \
        "s8", .other_names = {"int8"}, .numpy = "|i1",                                             \
        .lowest = -128, .highest = 127, .digits = 7)                                               \
    ROW(PLUMB_U8, REF_KIND_INTEGER, 8, uint8_t, (double), (uint8_t),                               \
        "u8", .other_names = {"uint8"}, .numpy = "|u1",                                            \
        .lowest = 0, .highest = 255, .digits = 8)                                                  \
    ROW(PLUMB_S16, REF_KIND_INTEGER, 16, int16_t, (double), (int16_t),                             \
        "s16", .other_names = {"int16"}, .numpy = "<i2",                                           \
        .lowest = -32768, .highest = 32767, .digits = 15)                                          \
    ROW(PLUMB_QS16, REF_KIND_CODE, 16, int16_t, (double), (int16_t),                               \
        "qs16", .other_names = {"qint16"}, .numpy = "<i2",                                         \
        .lowest = -32768, .highest = 32767, .digits = 16)                                          \
    ROW(PLUMB_QS4, REF_KIND_CODE, 4, int8_t, (double), (int8_t),                                   \
        "qs4", .other_names = {"int4", "qint4"}, .numpy = "|i1",                                   \
        .lowest = -8, .highest = 7, .digits = 4)                                                   \
    ROW(PLUMB_QU4, REF_KIND_CODE, 4, uint8_t, (double), (uint8_t),                                 \
        "qu4", .other_names = {"uint4", "quint4"}, .numpy = "|u1",                                 \
        .lowest = 0, .highest = 15, .digits = 4)                                                   \
    ROW(PLUMB_QS2, REF_KIND_CODE, 2, int8_t, (double), (int8_t),                                   \
        "qs2", .other_names = {"int2", "qint2"}, .numpy = "|i1",                                   \
        .lowest = -2, .highest = 1, .digits = 2)                                                   \
    ROW(PLUMB_QU2, REF_KIND_CODE, 2, uint8_t, (double), (uint8_t),                                 \
        "qu2", .other_names = {"uint2", "quint2"}, .numpy = "|u1",                                 \
        .lowest = 0, .highest = 3, .digits = 2)
/* clang-format on */

/* The type of a case that names none. Kernels are taken to compute in it, and scales are of it. */
#define REF_DEFAULT_DTYPE PLUMB_F32
/* Of a quantized result that names none. */
#define REF_CODE_DTYPE PLUMB_QU8
/* Of a sum of products of integers or codes, and of the bias beside it. */
#define REF_BIAS_DTYPE PLUMB_S32
/* Of an index that names none. */
#define REF_INDEX_DTYPE PLUMB_S64
/* Of a condition. */
#define REF_BOOLEAN_DTYPE PLUMB_BOOL
/* Of memory that is viewed as plain bytes. */
#define REF_BYTE_DTYPE PLUMB_U8

/* Sets of types, as constants that the tables of operators can hold. */
#define REF_TYPE(dtype) (1U << (dtype))

/* NOLINTBEGIN(bugprone-macro-parentheses): each adds a term to an expression. */
#define REF_PLUS_ONE(...) +1
#define REF_OR_FLOAT(dtype, kind, ...) | ((kind) == REF_KIND_FLOAT) << (dtype)
#define REF_OR_CODE(dtype, kind, ...) | ((kind) == REF_KIND_CODE) << (dtype)
#define REF_OR_INTEGER(dtype, kind, ...) | ((kind) == REF_KIND_INTEGER) << (dtype)
#define REF_OR_UNDER_8_BITS(dtype, kind, bits, ...) | ((bits) < 8) << (dtype)
#define REF_OR_OVER_8_BITS(dtype, kind, bits, ...) | ((bits) > 8) << (dtype)
#define REF_OR_OVER_16_BITS(dtype, kind, bits, ...) | ((bits) > 16) << (dtype)
/* NOLINTEND(bugprone-macro-parentheses) */

#define REF_DTYPE_COUNT (0 REF_EACH_FORMAT(REF_PLUS_ONE))

enum {
    REF_ALL_TYPES = (1 << REF_DTYPE_COUNT) - 1,
    REF_PACKED = 0 REF_EACH_FORMAT(REF_OR_UNDER_8_BITS),
    REF_OVER_8_BITS = 0 REF_EACH_FORMAT(REF_OR_OVER_8_BITS),
    REF_OVER_16_BITS = 0 REF_EACH_FORMAT(REF_OR_OVER_16_BITS),

    REF_ALL_FLOATS = 0 REF_EACH_FORMAT(REF_OR_FLOAT),
    REF_FLOATING = REF_ALL_FLOATS & REF_OVER_8_BITS,
    REF_SMALL_FLOATS = REF_ALL_FLOATS & ~REF_OVER_8_BITS,

    REF_ALL_CODES = 0 REF_EACH_FORMAT(REF_OR_CODE),
    REF_QUANTIZED = REF_ALL_CODES & ~REF_PACKED & ~REF_OVER_8_BITS,
    REF_SCALABLE = REF_ALL_CODES | REF_SMALL_FLOATS,

    REF_ALL_INTEGERS = 0 REF_EACH_FORMAT(REF_OR_INTEGER),
    REF_SHORT_INTEGERS = REF_ALL_INTEGERS & ~REF_OVER_16_BITS,
    REF_INDICES = REF_ALL_INTEGERS & REF_OVER_16_BITS,

    /* What nearly every operator computes with. */
    REF_NUMERIC = REF_FLOATING | REF_QUANTIZED | REF_TYPE(REF_BIAS_DTYPE),
    /* The rest only store the operands and results of products and conversions. */
    REF_MOVABLE = REF_NUMERIC | (REF_ALL_TYPES & ~REF_SCALABLE),
    REF_UNSCALED = REF_ALL_TYPES & ~REF_SCALABLE
};

_Static_assert(REF_DTYPE_COUNT < 31, "a set of types is an int");

#endif

#include "harness/worker/sme_test.h"

#if defined(__aarch64__)
#include <stdint.h>
#include <string.h>

#include "harness/base/hash.h"

#define MOST_BYTES 256
#define MOST_ROWS (MOST_BYTES / 4)

typedef struct {
    const uint8_t *left, *right;
    int64_t left_bytes, right_bytes; /* That the predicates leave active. */
    int64_t rows;
} operands;

/* As numbers, since an assembler may not know SME. Streaming mode zeroes every vector register. */
#define OUTER_PRODUCT(name, instruction)                                                           \
    static void name(const operands *in, void *to) {                                               \
        register const void *left __asm__("x0") = in->left;                                        \
        register const void *right __asm__("x1") = in->right;                                      \
        register void *row __asm__("x2") = to;                                                     \
        register int64_t left_bytes __asm__("x3") = in->left_bytes;                                \
        register int64_t right_bytes __asm__("x4") = in->right_bytes;                              \
        __asm__ volatile(                                                                          \
            ".inst 0xd503477f\n" /* smstart */                                                     \
            ".inst 0x2518e3e0\n" /* ptrue p0.b */                                                  \
            ".inst 0x25231fe1\n" /* whilelo p1.b, xzr, x3 */                                       \
            ".inst 0x25241fe2\n" /* whilelo p2.b, xzr, x4 */                                       \
            ".inst 0xa400a000\n" /* ld1b z0.b, p0/z, [x0] */                                       \
            ".inst 0xa400a021\n" /* ld1b z1.b, p0/z, [x1] */                                       \
            ".inst 0xc00800ff\n" /* zero {za} */                                                   \
            ".inst " instruction "\n.inst " instruction "\n"                                       \
            "mov x12, 0\n1:\n"                                                                     \
            ".inst 0xe0bf0044\n" /* st1w {za1h.s[w12, 0]}, p0, [x2] */                             \
            ".inst 0x04225022\n" /* addvl x2, x2, 1 */                                             \
            "add x12, x12, 1\ncmp x12, %[rows]\nb.lt 1b\n"                                         \
            ".inst 0xd503467f\n" /* smstop */                                                      \
            : "+&r"(row)                                                                           \
            : "r"(left), "r"(right), "r"(left_bytes), "r"(right_bytes), [rows] "r"(in->rows)       \
            : "memory", "cc", "x12", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9",   \
              "v10", "v11", "v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21",  \
              "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31");               \
    }

/* Each adds z0 times z1, under p1 and p2, to za1.s. */
OUTER_PRODUCT(smopa, "0xa0814401")
OUTER_PRODUCT(umopa, "0xa1a14401")
OUTER_PRODUCT(sumopa, "0xa0a14401")
OUTER_PRODUCT(usmopa, "0xa1814401")
OUTER_PRODUCT(fmopa_f32, "0x80814401")
OUTER_PRODUCT(fmopa_f16, "0x81a14401")
OUTER_PRODUCT(bfmopa, "0x81814401")

typedef enum { S8, U8, F16, BF16, F32 } element_type;

static int bytes_of(element_type type) {
    return type == F32 ? 4 : type >= F16 ? 2 : 1;
}

/* Whole numbers that each type holds, and whose sums are exact. */
static void fill(element_type type, uint64_t key, uint8_t *bytes, int32_t *values) {
    const int size = bytes_of(type);
    for (int64_t i = 0; i < MOST_BYTES / size; i++) {
        values[i] = (int32_t)(hash_at(key, i) % 256) - (type == U8 ? 0 : 128);
        const float single = (float)values[i];
        const __fp16 half = (__fp16)single;
        const void *from = type == F16    ? (const void *)&half
                           : type >= BF16 ? (const char *)&single + 4 - size
                                          : (const void *)&values[i];
        memcpy(bytes + i * size, from, size);
    }
}

static bool multiplies(void (*product)(const operands *, void *), element_type left_type,
                       element_type right_type, int bytes) {
    static union {
        int32_t whole;
        float real;
    } tile[MOST_ROWS * MOST_ROWS];
    uint8_t left[MOST_BYTES];
    uint8_t right[MOST_BYTES];
    int32_t a[MOST_BYTES];
    int32_t b[MOST_BYTES];
    fill(left_type, 1, left, a);
    fill(right_type, 2, right, b);
    const int size = bytes_of(left_type);
    const int depth = 4 / size;
    const operands in = {left, right, bytes - size, bytes - 4 - size, bytes / 4};
    product(&in, tile);
    bool same = true;
    for (int64_t at = 0; at < in.rows * in.rows; at++) {
        int32_t sum = 0;
        for (int k = 0; k < depth; k++) {
            const int64_t i = at / in.rows * depth + k;
            const int64_t j = at % in.rows * depth + k;
            sum += i * size < in.left_bytes && j * size < in.right_bytes ? 2 * a[i] * b[j] : 0;
        }
        same = same && (size == 1 ? tile[at].whole == sum : tile[at].real == (float)sum);
    }
    return same;
}

bool sme_is_right(int bits) {
    const int bytes = bits / 8;
    return multiplies(smopa, S8, S8, bytes) && multiplies(umopa, U8, U8, bytes) &&
           multiplies(sumopa, S8, U8, bytes) && multiplies(usmopa, U8, S8, bytes) &&
           multiplies(fmopa_f32, F32, F32, bytes) && multiplies(fmopa_f16, F16, F16, bytes) &&
           multiplies(bfmopa, BF16, BF16, bytes);
}
#else
bool sme_is_right(int bits) {
    return bits == 0;
}
#endif

/* The loops and the threading of every element-wise operator. */
#ifndef OPT_OPS_ELEMENTWISE_MAP_H
#define OPT_OPS_ELEMENTWISE_MAP_H

#include "opt/core/line.h"
#include "opt/core/operator.h"
#include "opt/core/sheet.h"
#include "opt/vector/bytes.h"
#include "opt/vector/long.h"

/* Results from operands. `results` may be either operand, and only `b` may repeat. */
typedef struct {
    opt_sheet results, a, b; /* A unary kernel has `a` twice. */
    int64_t rows, count;
} opt_map_sheets;

typedef struct opt_map opt_map;
typedef void opt_map_kernel(const opt_map *map, const opt_map_sheets *sheets);

typedef struct {
    float alpha, beta;
    opt_lane low, high;
    int64_t long_low, long_high;
} opt_map_constants;

/* A quantized sum, before it is rounded and the zero point is added. */
typedef struct {
    float of_a, of_b, offset;
} opt_code_weights;

/* An operator's whole state. It sets the fields above the gap. */
struct opt_map {
    opt_domain domain;
    opt_map_kernel *unary;  /* Applied to the first input. May be NULL. */
    opt_map_kernel *binary; /* Combines that with each further input in turn. */
    opt_map_constants constants;
    /* If not NULL, it takes the place of the kernels for operands of unlike domains. */
    void (*of_rows)(const opt_row *results, const opt_row *a, const opt_row *b, int64_t count);
    bool gives_truths;        /* Results are s32 lanes, whatever the domain. */
    opt_map_kernel *of_bools; /* Does the same on bytes. May be NULL. */
    int sign_of_b;            /* 1 for a sum and -1 for a difference; otherwise 0. */

    opt_tensor *tensors; /* The output, then the inputs with its shape. */
    opt_walk walk;
    opt_map_kernel *direct; /* Does it all on the tensors themselves. NULL if none can. */
    vbytes_table table;
    opt_code_weights weights;
};

/* Checks that the inputs broadcast to exactly the output's shape, and gives the output and then
 * each of them with that shape. */
plumb_status opt_map_broadcast(const opt_setup *setup, opt_tensor **tensors);

/* The same, and plans the walk. */
plumb_status opt_map_configure(opt_map *self, const opt_setup *setup);

plumb_status opt_map_run(const opt_call *call);

/* Runs a kernel on one line of each operand. */
static inline void opt_map_line(const opt_map *self, opt_map_kernel *kernel, void *results,
                                const void *a, const void *b, int64_t count) {
    kernel(self,
           &(opt_map_sheets){
               {.address = results}, {.address = (char *)a}, {.address = (char *)b}, 1, count});
}

#define OPT_MAP_LOOPS(name, vector, expression)                                                    \
    VEC_INLINE void name##_span(opt_span span, opt_map_constants given, void *results,             \
                                const opt_lane *line_a, const opt_lane *line_b,                    \
                                const vector *only_b) {                                            \
        VEC_ARRAY(vs32, bits, OPT_SPAN_VECTORS);                                                   \
        VEC_UNROLL                                                                                 \
        for (int64_t i = 0; i < span.vectors; i++) {                                               \
            const int64_t first = opt_span_start(span, i);                                         \
            const vector a = vector##_load_part((const void *)(line_a + first), span.lanes);       \
            const vector b =                                                                       \
                only_b ? *only_b : vector##_load_part((const void *)(line_b + first), span.lanes); \
            (void)given, (void)b;                                                                  \
            VEC_AT(bits, i) = vector##_bits(expression);                                           \
        }                                                                                          \
        opt_span_store(span, results, bits);                                                       \
    }                                                                                              \
    VEC_INLINE void name##_rows(opt_map_constants given, opt_map_sheets at, bool b_repeats) {      \
        for (int64_t row = 0; row < at.rows; row++) {                                              \
            const opt_lane *line_b = opt_sheet_line(at.b, row);                                    \
            const vector only_b = vector##_from_bits(vs32_splat(line_b->integer));                 \
            OPT_EACH_SPAN(at.count, name##_span, given, opt_sheet_line(at.results, row),           \
                          opt_sheet_line(at.a, row), line_b, b_repeats ? &only_b : NULL);          \
        }                                                                                          \
    }

/* Defines the kernel `name` from an expression in the constants `given` and the vector `a`, whose
 * type is vf32 or vs32. */
#define OPT_UNARY_KERNEL(name, vector, expression)                                                 \
    OPT_MAP_LOOPS(name, vector, expression)                                                        \
    static void name(const opt_map *map, const opt_map_sheets *sheets) {                           \
        name##_rows(map->constants, *sheets, false);                                               \
    }

/* The same, in `a` and `b`. */
#define OPT_BINARY_KERNEL(name, vector, expression)                                                \
    OPT_MAP_LOOPS(name, vector, expression)                                                        \
    static void name(const opt_map *map, const opt_map_sheets *sheets) {                           \
        if (sheets->b.repeats) {                                                                   \
            name##_rows(map->constants, *sheets, true);                                            \
        } else {                                                                                   \
            name##_rows(map->constants, *sheets, false);                                           \
        }                                                                                          \
    }

/* Either of those for s64, whose vectors are vs64. It takes single lines, and `b` does not repeat.
 */
#define OPT_LONG_KERNEL(name, expression)                                                          \
    VEC_INLINE void name##_vector(int64_t first, int64_t lanes, opt_map_constants given,           \
                                  opt_map_sheets at) {                                             \
        const vs64 a = vs64_load_part((const int64_t *)at.a.address + first, lanes);               \
        const vs64 b = vs64_load_part((const int64_t *)at.b.address + first, lanes);               \
        (void)given, (void)b;                                                                      \
        vs64_store_part((int64_t *)at.results.address + first, expression, lanes);                 \
    }                                                                                              \
    static void name(const opt_map *map, const opt_map_sheets *sheets) {                           \
        const opt_map_sheets at = *sheets;                                                         \
        const opt_map_constants given = map->constants;                                            \
        OPT_EACH_BLOCK(VEC_LONG_LANES, at.count, name##_vector, given, at);                        \
    }

#endif

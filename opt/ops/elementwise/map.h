/* The loops and the threading of every element-wise operator. */
#ifndef OPT_OPS_ELEMENTWISE_MAP_H
#define OPT_OPS_ELEMENTWISE_MAP_H

#include "opt/core/line.h"
#include "opt/core/operator.h"

/* A line of results from lines of operands. `results` may be either operand. */
typedef struct {
    char *results;
    const char *a, *b; /* The same line, for a unary kernel. */
    int64_t count;
} opt_map_lines;

typedef struct opt_map opt_map;
typedef void opt_map_kernel(const opt_map *map, opt_map_lines lines);

/* An operator's whole state. It sets the fields above the gap. */
struct opt_map {
    opt_domain domain;
    opt_map_kernel *unary;  /* Applied to the first input. May be NULL. */
    opt_map_kernel *binary; /* Combines that with each further input in turn. */
    float alpha;
    opt_lane low, high;

    opt_tensor *tensors; /* The output, then the inputs with its shape. */
    opt_walk walk;
};

/* Checks that the inputs broadcast to exactly the output's shape, and plans the walk. */
plumb_status opt_map_configure(opt_map *self, const opt_setup *setup);

plumb_status opt_map_run(const opt_call *call);

/* Defines the kernel `name` from an expression in `map` and the vectors `a` and `b`, whose type
 * is vf32 or vs32. The compiler drops the load of a `b` that is not used. */
#define OPT_MAP_KERNEL(name, vector, expression)                                                   \
    VEC_INLINE void name##_vector(int64_t first, int64_t lanes, const opt_map *map,                \
                                  opt_map_lines lines) {                                           \
        const int64_t offset = first * (int64_t)sizeof(int32_t);                                   \
        const vector a = vector##_load_part((const void *)(lines.a + offset), lanes);              \
        const vector b = vector##_load_part((const void *)(lines.b + offset), lanes);              \
        (void)map, (void)b;                                                                        \
        vector##_store_part((void *)(lines.results + offset), expression, lanes);                  \
    }                                                                                              \
    static void name(const opt_map *map, opt_map_lines lines) {                                    \
        OPT_EACH_VECTOR(lines.count, name##_vector, map, lines);                                   \
    }

#endif

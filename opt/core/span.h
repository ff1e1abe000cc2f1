/* Loops that cover a line with whole vectors and a tail. */
#ifndef OPT_CORE_SPAN_H
#define OPT_CORE_SPAN_H

#include "opt/core/sizes.h"
#include "opt/vector/vector.h"

#include <stdatomic.h>

/* Runs `body(first, length, ...)` over `count` elements. Without predicates, `body` is inlined
 * twice: for whole blocks, where `length` is the constant `width`, and for the tail. */
#if VEC_SCALABLE
#define OPT_EACH_BLOCK(width, count, body, ...)                                                    \
    for (int64_t each_first = 0; each_first < (count); each_first += (width))                      \
    body(each_first, opt_min((count)-each_first, width), __VA_ARGS__)
#else
#define OPT_EACH_BLOCK(width, count, body, ...)                                                    \
    do {                                                                                           \
        int64_t each_first = 0;                                                                    \
        for (; each_first + (width) <= (count); each_first += (width)) {                           \
            body(each_first, width, __VA_ARGS__);                                                  \
        }                                                                                          \
        if (each_first < (count)) {                                                                \
            body(each_first, (count) & ((width)-1), __VA_ARGS__);                                  \
        }                                                                                          \
    } while (0)
#endif

#define OPT_EACH_VECTOR(count, body, ...) OPT_EACH_BLOCK(VEC_LANES, count, body, __VA_ARGS__)

/* Neighbouring vectors of a line. Only a single one may have fewer than all its lanes. */
typedef struct {
    int64_t first, vectors, lanes;
} opt_span;

#define OPT_SPAN_VECTORS 4
#define OPT_SPAN_LANES ((int64_t)OPT_SPAN_VECTORS * VEC_LANES)
#define OPT_MOST_SPAN_LANES ((int64_t)OPT_SPAN_VECTORS * VEC_MOST_LANES)

VEC_INLINE int64_t opt_span_start(opt_span span, int64_t vector) {
    return span.first + vector * VEC_LANES;
}

/* Runs `body(span, ...)` over `count` elements. `body` is inlined three times: for the longest
 * spans, for whole vectors, and for the tail. With predicates, the last two are one. */
#define OPT_EACH_SPAN(count, body, ...)                                                            \
    do {                                                                                           \
        int64_t each_first = 0;                                                                    \
        for (; each_first + OPT_SPAN_LANES <= (count); each_first += OPT_SPAN_LANES) {             \
            body((opt_span){each_first, OPT_SPAN_VECTORS, VEC_LANES}, __VA_ARGS__);                \
        }                                                                                          \
        for (; !VEC_SCALABLE && each_first + VEC_LANES <= (count); each_first += VEC_LANES) {      \
            body((opt_span){each_first, 1, VEC_LANES}, __VA_ARGS__);                               \
        }                                                                                          \
        for (; VEC_SCALABLE && each_first < (count); each_first += VEC_LANES) {                    \
            body((opt_span){each_first, 1, opt_min((count)-each_first, VEC_LANES)}, __VA_ARGS__);  \
        }                                                                                          \
        if (!VEC_SCALABLE && each_first < (count)) {                                               \
            body((opt_span){each_first, 1, (count) & (VEC_LANES - 1)}, __VA_ARGS__);               \
        }                                                                                          \
    } while (0)

/* The fence keeps the stores in order: going back to a cache line costs up to a fifth of the speed.
 */
VEC_INLINE void opt_span_store(opt_span span, void *line, VEC_SLOT(vs32) const *bits) {
    VEC_UNROLL
    for (int64_t i = 0; i < span.vectors; i++) {
        vs32_store_part((int32_t *)line + opt_span_start(span, i), VEC_AT(bits, i), span.lanes);
        atomic_signal_fence(memory_order_release);
    }
}

#endif

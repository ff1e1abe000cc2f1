/* The products of a strip of 1, 2 or 4 rows, as in decoding. Lanes run along the features, and keys
 * and values are widened in registers. */
#include "opt/core/lanes.h"
#include "opt/ops/attention/attention.h"

#include <math.h>

/* Enough to hide the latency of the multiply-adds. */
#define CHAINS 8

/* Always constants. */
typedef struct {
    int width;
    plumb_dtype dtype;
} form;

VEC_INLINE vf32 load_features(form how, const char *line, int64_t first, int64_t lanes) {
    const int64_t size = opt_dtype_size(how.dtype);
    return opt_lanes_load_float(how.dtype, (opt_lanes){(char *)line + first * size, size, lanes});
}

VEC_INLINE void add_features(int64_t first, int64_t lanes, form how, const char *const *keys,
                             const float *queries, int64_t pitch, VEC_SLOT(vf32) * sums) {
    const int at_once = CHAINS / how.width;
    VEC_UNROLL
    for (int key = 0; key < at_once; key++) {
        const vf32 features = load_features(how, keys[key], first, lanes);
        VEC_UNROLL
        for (int row = 0; row < how.width; row++) {
            const int chain = key * how.width + row;
            VEC_AT(sums, chain) =
                vf32_fma(features, vf32_load(queries + row * pitch + first), VEC_AT(sums, chain));
        }
    }
}

/* Past the last key, it is scored again. */
VEC_INLINE void score_keys(form how, const opt_attention *plan, const opt_attention_strip *strip,
                           opt_key_lines keys, opt_score_tile *scores) {
    const int64_t depth = plan->depth;
    const int64_t pitch = plan->pitch;
    const float *queries = strip->queries;
    const int at_once = CHAINS / how.width;
    for (int64_t first = 0; first < keys.count; first += at_once) {
        const char *lines[CHAINS];
        VEC_ARRAY(vf32, sums, CHAINS);
        VEC_UNROLL
        for (int i = 0; i < at_once; i++) {
            lines[i] = keys.address + opt_min(first + i, keys.count - 1) * keys.pitch;
        }
        OPT_EACH_VECTOR(depth, add_features, how, lines, queries, pitch, sums);
        vf32_store_sums(scores->at + first * how.width, sums, CHAINS);
    }
}

typedef struct {
    opt_key_lines values;
    const float *weights, *factors;
    float *results;
    int64_t pitch;
} gathering;

VEC_INLINE void gather_span(form how, const gathering *from, opt_span span) {
    VEC_ARRAY(vf32, sums, CHAINS);
    const char *line = from->values.address;
    for (int64_t key = 0; key < from->values.count; key++, line += from->values.pitch) {
        VEC_UNROLL
        for (int64_t v = 0; v < span.vectors; v++) {
            const vf32 features = load_features(how, line, opt_span_start(span, v), span.lanes);
            VEC_UNROLL
            for (int row = 0; row < how.width; row++) {
                const vf32 weight = vf32_splat(from->weights[key * how.width + row]);
                VEC_AT(sums, v * how.width + row) =
                    vf32_fma(features, weight, VEC_AT(sums, v * how.width + row));
            }
        }
    }
    VEC_UNROLL
    for (int row = 0; row < how.width; row++) {
        const vf32 factor = vf32_splat(from->factors ? from->factors[row] : 1);
        VEC_UNROLL
        for (int64_t v = 0; v < span.vectors; v++) {
            float *results = from->results + row * from->pitch + opt_span_start(span, v);
            vf32_store(results,
                       vf32_fma(vf32_load(results), factor, VEC_AT(sums, v * how.width + row)));
        }
    }
}

VEC_INLINE void gather_values(form how, gathering from, int64_t depth) {
    const int64_t vectors = CHAINS / how.width;
    int64_t first = 0;
    for (; first + vectors * VEC_LANES <= depth; first += vectors * VEC_LANES) {
        gather_span(how, &from, (opt_span){first, vectors, VEC_LANES});
    }
    for (; vectors > 2 && first + 2 * (int64_t)VEC_LANES <= depth;
         first += 2 * (int64_t)VEC_LANES) {
        gather_span(how, &from, (opt_span){first, 2, VEC_LANES});
    }
    for (; first < depth; first += VEC_LANES) {
        gather_span(how, &from, (opt_span){first, 1, opt_min(depth - first, VEC_LANES)});
    }
}

#define BY_WIDTH(function, dtype, ...)                                                             \
    (plan->width == 1   ? function((form){1, dtype}, __VA_ARGS__)                                  \
     : plan->width == 2 ? function((form){2, dtype}, __VA_ARGS__)                                  \
                        : function((form){OPT_WIDEST_THIN_STRIP, dtype}, __VA_ARGS__))
#define BY_FORM(function, dtype, ...)                                                              \
    ((dtype) == PLUMB_F32   ? BY_WIDTH(function, PLUMB_F32, __VA_ARGS__)                           \
     : (dtype) == PLUMB_F16 ? BY_WIDTH(function, PLUMB_F16, __VA_ARGS__)                           \
                            : BY_WIDTH(function, PLUMB_BF16, __VA_ARGS__))

static void score(const opt_attention *plan, const opt_attention_strip *strip, opt_key_lines keys,
                  opt_score_tile *scores) {
    BY_FORM(score_keys, keys.dtype, plan, strip, keys, scores);
}

static void gather(const opt_attention *plan, const opt_attention_strip *strip,
                   opt_key_lines values, const opt_score_tile *weights,
                   const opt_row_values *factors) {
    const gathering from = {values, weights->at, factors ? factors->at : NULL, strip->results,
                            plan->value_pitch};
    BY_FORM(gather_values, values.dtype, from, plan->value_depth);
}

const opt_attention_products opt_thin_products = {true, NULL, score, gather, NULL};

void opt_gather_carefully(const opt_attention *plan, const opt_attention_strip *strip,
                          opt_key_lines values, const opt_score_tile *weights,
                          const opt_row_values *factors) {
    for (int row = 0; row < strip->rows; row++) {
        float seen[OPT_THIN_TILE_KEYS];
        gathering from = {values, seen, factors ? factors->at + row : NULL,
                          strip->results + row * plan->value_pitch, 0};
        from.values.count = 0;
        for (int64_t key = 0; key <= values.count; key++) {
            const float weight = key < values.count ? weights->at[key * plan->width + row] : -0.0F;
            if (weight != 0 || !signbit(weight)) {
                seen[from.values.count++] = weight;
            } else if (from.values.count > 0 || from.factors) {
                from.values.address = values.address + (key - from.values.count) * values.pitch;
                gather_values((form){1, PLUMB_F32}, from, plan->value_depth);
                from.values.count = 0;
                from.factors = NULL;
            }
        }
    }
}

#include "opt/ops/sample/blend.h"

#include "opt/ops/move/mover.h"

VEC_INLINE vf32 blend(bool takes_largest, vf32 sum, vf32 weight, vf32 element) {
    return takes_largest ? vf32_larger(sum, vf32_mul(weight, element))
                         : vf32_fma(weight, element, sum);
}

VEC_INLINE vf32 blend_unless_0(bool takes_largest, vf32 sum, vf32 weight, vf32 element) {
    return blend(takes_largest, sum, weight,
                 vf32_select(vf32_equal(weight, vf32_zero()), weight, element));
}

static void blend_gathered(const char *origin, opt_taps taps, int64_t points, float *sums) {
    for (int64_t i = 0; i < points; i += VEC_LANES) {
        vf32 sum = vf32_load(sums + i);
        for (int64_t tap = 0, at = i; tap < taps.count; tap++, at += taps.pitch) {
            sum = blend_unless_0(taps.takes_largest, sum, vf32_load(taps.weights + at),
                                 vf32_from_bits(vs32_gather(origin, taps.offsets + at)));
        }
        vf32_store(sums + i, sum);
    }
}

void opt_blend_points(opt_row origin, opt_taps taps, int64_t points, float *sums) {
    if (origin.dtype == PLUMB_F32) {
        blend_gathered(origin.address, taps, points, sums);
        return;
    }
    const int64_t lanes = opt_size_round_up(points, VEC_LANES);
    for (int64_t tap = 0, at = 0; tap < taps.count; tap++, at += taps.pitch) {
        opt_buffer collected;
        opt_buffer elements;
        const opt_row together = opt_collect(origin, taps.offsets + at, lanes, &collected);
        opt_row_load(&together, lanes, elements.reals);
        for (int64_t i = 0; i < lanes; i += VEC_LANES) {
            vf32_store(sums + i, blend_unless_0(taps.takes_largest, vf32_load(sums + i),
                                                vf32_load(taps.weights + at + i),
                                                vf32_load(elements.reals + i)));
        }
    }
}

VEC_INLINE void blend_span(opt_span span, const char *line, opt_taps taps, float *sums) {
    VEC_ARRAY(vf32, own, OPT_SPAN_VECTORS);
    VEC_UNROLL
    for (int64_t v = 0; v < span.vectors; v++) {
        VEC_AT(own, v) = vf32_load(sums + opt_span_start(span, v));
    }
    for (int64_t tap = 0, at = 0; tap < taps.count; tap++, at += taps.pitch) {
        const float *elements = (const float *)(line + taps.offsets[at]);
        const float weight = taps.weights[at];
        VEC_UNROLL
        for (int64_t v = 0; v < span.vectors; v++) {
            VEC_AT(own, v) =
                blend(taps.takes_largest, VEC_AT(own, v), vf32_splat(weight),
                      weight == 0 ? vf32_zero()
                                  : vf32_load_part(elements + opt_span_start(span, v), span.lanes));
        }
    }
    VEC_UNROLL
    for (int64_t v = 0; v < span.vectors; v++) {
        vf32_store(sums + opt_span_start(span, v), VEC_AT(own, v));
    }
}

static void blend_reals(const char *line, opt_taps taps, int64_t count, float *sums) {
    OPT_EACH_SPAN(count, blend_span, line, taps, sums);
}

void opt_blend_lines(opt_row line, opt_taps taps, int64_t count, float *sums) {
    static const int64_t here = 0;
    if (opt_row_holds_lanes(OPT_REALS, &line)) {
        blend_reals(line.address, taps, count, sums);
        return;
    }
    for (int64_t first = 0; first < count; first += OPT_LINE) {
        const int64_t length = opt_min(count - first, OPT_LINE);
        for (int64_t tap = 0, at = 0; tap < taps.count; tap++, at += taps.pitch) {
            opt_buffer elements;
            opt_row own = opt_row_skip(line, first);
            own.address += taps.offsets[at];
            opt_row_load(&own, length, elements.reals);
            blend_reals((const char *)&elements,
                        (opt_taps){1, 0, &here, taps.weights + at, taps.takes_largest}, length,
                        sums + first);
        }
    }
}

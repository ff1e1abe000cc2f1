/* Draws each attribute from its domain. */
#include "harness/explore/drawing.h"

/* Mostly as in models, but a kernel's special paths end further out. */
static int64_t draw_magnitude(const drawing *self, uint64_t *stream) {
    static const int weights[] = {70, 18, 8, 3, 1};
    switch (DRAW_WEIGHTED(stream, weights)) {
    case 0:
        return hash_draw(stream, 0, 2);
    case 1:
        return hash_draw(stream, 3, 7);
    case 2:
        return hash_draw(stream, 8, 31);
    case 3:
        return draw_extent(stream, self->size);
    default:
        return (INT64_C(1) << hash_draw(stream, 31, 32)) + hash_draw(stream, -1, 2);
    }
}

static int64_t signed_at_times(uint64_t *stream, int64_t magnitude, int percent) {
    return hash_draw(stream, 0, 99) < percent ? -magnitude : magnitude;
}

static int64_t draw_integer(const drawing *self, const ref_attribute_spec *spec, uint64_t *stream) {
    if (spec->words) {
        int count = 0;
        while (spec->words[count]) {
            count++;
        }
        return hash_draw(stream, 0, count - 1);
    }
    const int64_t magnitude = draw_magnitude(self, stream);
    switch (spec->values) {
    case REF_IN_RANGE:
        return spec->least >= 0 ? spec->least + magnitude % (spec->most - spec->least + 1)
                                : ref_max(signed_at_times(stream, magnitude, 10), spec->least);
    case REF_NONZERO:
        return signed_at_times(stream, magnitude + 1, 30);
    case REF_POSITIVE:
        return magnitude + 1;
    case REF_GROUP_COUNT:
        return ref_max(draw_extent(stream, self->size), 2);
    default:
        return spec->kind == REF_FLAG ? hash_draw(stream, 0, 3) > 0
                                      : signed_at_times(stream, magnitude, 30);
    }
}

/* A multiple of the default, so that an epsilon stays small. */
static double draw_real(const ref_attribute_spec *spec, uint64_t *stream) {
    static const double factors[] = {0.5, 2, 0.25, 0.3, 1.7, 6, 1, 20};
    const double usual = spec->fallback.value;
    const double value = DRAW_ITEM(stream, factors) * (isnormal(usual) ? fabs(usual) : 1);
    if (spec->positive_in_use || spec->values == REF_POSITIVE) {
        return value;
    }
    const int64_t sign = hash_draw(stream, 0, 9);
    return sign == 0 && spec->values != REF_NONZERO ? 0 : sign < 4 ? -value : value;
}

static void draw_limits(uint64_t *stream, ref_attribute *attribute) {
    static const double lows[] = {0, 0, -1, -0.5, -20, -INFINITY};
    static const double highs[] = {6, 6, 1, 0.75, 0, 100, INFINITY};
    attribute->count = 2;
    attribute->floats[0] = DRAW_ITEM(stream, lows);
    attribute->floats[1] = DRAW_ITEM(stream, highs);
}

/* Distinct ones, in any order. */
static void draw_axes(uint64_t *stream, int rank, ref_attribute *attribute) {
    int64_t left[PLUMB_MAX_RANK];
    for (int axis = 0; axis < rank; axis++) {
        left[axis] = axis;
    }
    for (int i = 0; i < attribute->count; i++) {
        int64_t *taken = &left[hash_draw(stream, 0, rank - 1 - i)];
        const bool from_end = attribute->spec->values == REF_AXIS && hash_draw(stream, 0, 2) == 0;
        attribute->ints[i] = *taken - (from_end ? rank : 0);
        *taken = left[rank - 1 - i];
    }
}

static void draw_values(const drawing *self, uint64_t *stream, ref_attribute *attribute) {
    const ref_attribute_spec *spec = attribute->spec;
    const bool all_alike = hash_draw(stream, 0, 4) < 2;
    for (int i = 0; i < attribute->count; i++) {
        uint64_t own = choice_stream(self->choices, spec->name, all_alike ? 1 : 1 + i);
        if (ref_holds_reals(spec)) {
            attribute->floats[i] = draw_real(spec, &own);
        } else {
            attribute->ints[i] = draw_integer(self, spec, &own);
        }
    }
}

/* Negative if the rank allows none. */
static int draw_length(const ref_problem *oracle, const ref_attribute_spec *spec,
                       uint64_t *stream) {
    const int rank = oracle->inputs[0].rank;
    if (!ref_is_list(spec)) {
        return spec->values == REF_AXIS && rank == 0 ? -1 : 1;
    }
    switch (spec->length) {
    case REF_ANY_LENGTH:
        return (int)hash_draw(stream, ref_min(rank, 1), rank);
    case REF_PER_OUTPUT_AXIS:
        return (int)hash_draw(stream, 0, ref_min(rank + 2, PLUMB_MAX_RANK));
    default:
        return ref_list_length(oracle, spec);
    }
}

static bool draw_attribute(const drawing *self, ref_problem *oracle,
                           const ref_attribute_spec *spec) {
    uint64_t stream = choice_stream(self->choices, spec->name, 0);
    ref_attribute attribute = {spec, .count = draw_length(oracle, spec, &stream)};
    if (attribute.count < 0) {
        return false;
    }
    if (spec->fallback.text && !departs(self, &stream, ref_holds_axes(spec) ? 70 : 35)) {
        return true;
    }
    if (spec->values == REF_LIMITS) {
        draw_limits(&stream, &attribute);
    } else if (ref_holds_axes(spec)) {
        draw_axes(&stream, oracle->inputs[0].rank, &attribute);
    } else {
        draw_values(self, &stream, &attribute);
    }
    oracle->attributes[oracle->attribute_count++] = attribute;
    return true;
}

bool draw_attributes(const drawing *self, ref_problem *oracle) {
    /* A list whose length follows another's comes after it. */
    for (int follows = 0; follows <= 1; follows++) {
        for (const ref_attribute_spec *const *spec = oracle->op->attributes; spec && *spec;
             spec++) {
            if (((*spec)->length == REF_PER_ITEM) == follows &&
                !draw_attribute(self, oracle, *spec)) {
                return false;
            }
        }
    }
    return true;
}

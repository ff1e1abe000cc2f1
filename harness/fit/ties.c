#include "harness/fit/ties.h"

/* Each subset of them may be tried. */
#define MOST_TIES 6

typedef struct {
    int count;
    int64_t *numbers[MOST_TIES];
} tie_list;

int64_t extent_at(const ref_problem *oracle, extent_position at) {
    const ref_view *view = &oracle->inputs[at.slot];
    return view->present && at.from_end < view->rank ? view->shape[view->rank - 1 - at.from_end]
                                                     : -1;
}

static int64_t *address_of(ref_problem *oracle, extent_position at) {
    ref_view *view = &oracle->inputs[at.slot];
    return &view->shape[view->rank - 1 - at.from_end];
}

static void add_tie(tie_list *ties, int64_t *number) {
    if (ties->count < MOST_TIES) {
        ties->numbers[ties->count++] = number;
    }
}

static bool holds_sizes(const ref_attribute_spec *spec) {
    return (spec->kind == REF_INT || spec->kind == REF_INTS) && !ref_holds_axes(spec);
}

/* The other numbers that equal an extent. With a model, only those that do there too, or that
 * belong to an input which it lacks. */
static tie_list equal_numbers(ref_problem *oracle, extent_position at, const ref_problem *model) {
    const int64_t own = extent_at(oracle, at);
    const int64_t modelled = model ? extent_at(model, at) : 0;
    tie_list ties = {0};
    for (extent_position other = {0}; other.slot < oracle->input_count; other.slot++) {
        for (other.from_end = 0; extent_at(oracle, other) >= 0; other.from_end++) {
            if (other.slot != at.slot && extent_at(oracle, other) == own &&
                (!model || !model->inputs[other.slot].present ||
                 extent_at(model, other) == modelled)) {
                add_tie(&ties, address_of(oracle, other));
            }
        }
    }
    for (ref_attribute *attribute = oracle->attributes;
         attribute < oracle->attributes + oracle->attribute_count; attribute++) {
        const ref_attribute *twin = model ? ref_attribute_of(model, attribute->spec->name) : NULL;
        for (int i = 0; holds_sizes(attribute->spec) && i < attribute->count; i++) {
            if (attribute->ints[i] == own &&
                (!model || (twin && i < twin->count && twin->ints[i] == modelled))) {
                add_tie(&ties, &attribute->ints[i]);
            }
        }
    }
    return ties;
}

void set_extent_as_in(ref_problem *oracle, extent_position at, int64_t value,
                      const ref_problem *model) {
    const tie_list ties = equal_numbers(oracle, at, model);
    for (int i = 0; i < ties.count; i++) {
        *ties.numbers[i] = value;
    }
    *address_of(oracle, at) = value;
}

bool set_extent_validly(ref_problem *oracle, extent_position at, int64_t value) {
    const tie_list ties = equal_numbers(oracle, at, NULL);
    const int64_t before = extent_at(oracle, at);
    *address_of(oracle, at) = value;
    for (int count = 0; count <= ties.count; count++) {
        for (unsigned subset = 0; subset < 1U << ties.count; subset++) {
            if (__builtin_popcount(subset) != count) {
                continue;
            }
            for (int i = 0; i < ties.count; i++) {
                *ties.numbers[i] = subset >> i & 1 ? value : before;
            }
            ref_error unused;
            if (ref_check(oracle, &unused)) {
                return true;
            }
        }
    }
    return false;
}

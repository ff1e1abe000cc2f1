/* Steps that take away an axis of extent 1, or an item of a list of axes. The ways to carry that
 * into the attributes are guesses, which the operator and the trial then judge. */
#include <string.h>

#include "harness/shrink/shrinker.h"

/* Which inputs lose the axis: one alone, by its slot, or */
enum { HIGHEST_RANKS = REF_MAX_INPUTS, ALL_FROM_THE_END, SCOPE_COUNT };

static void remove_at(int64_t *items, int count, int place) {
    memmove(items + place, items + place + 1, (count - place - 1) * sizeof *items);
}

static void remove_item(ref_attribute *list, int place) {
    remove_at(list->ints, list->count, place);
    memmove(list->floats + place, list->floats + place + 1,
            (list->count - place - 1) * sizeof(double));
    list->count--;
}

/* The list that chooses some of the axes, if one is stated. */
static const ref_attribute *chosen_axes(const ref_problem *oracle) {
    for (int i = 0; i < oracle->attribute_count; i++) {
        const ref_attribute_spec *spec = oracle->attributes[i].spec;
        if (spec->values == REF_AXIS && ref_is_list(spec)) {
            return &oracle->attributes[i];
        }
    }
    return NULL;
}

/* Of a list that has one item, or a start and an end, for each of `count` things. */
static bool remove_for(ref_attribute *list, int count, int place) {
    if (!ref_is_list(list->spec) || place < 0 ||
        (list->count != count && list->count != 2 * count)) {
        return false;
    }
    if (list->count == 2 * count) {
        remove_item(list, count + place);
    }
    remove_item(list, place);
    return true;
}

static void renumber(ref_attribute *attribute, int rank, int axis) {
    for (int i = attribute->count - 1; i >= 0; i--) {
        int64_t *value = &attribute->ints[i];
        const int64_t named = *value < 0 ? *value + rank : *value;
        if (named == axis && ref_is_list(attribute->spec)) {
            remove_item(attribute, i);
        } else if (*value >= 0 ? named > axis : named < axis) {
            *value += *value >= 0 ? -1 : 1;
        }
    }
}

static void adjust_attributes(ref_problem *oracle, int rank, int axis, bool spatial) {
    /* Beside a list of axes, other lists go by it and not by the rank. */
    const bool by_rank = !chosen_axes(oracle);
    for (int i = 0; i < oracle->attribute_count; i++) {
        ref_attribute *attribute = &oracle->attributes[i];
        if (ref_holds_axes(attribute->spec)) {
            renumber(attribute, rank, axis);
        } else if (by_rank) {
            remove_for(attribute, rank - 2 * spatial, axis - 2 * spatial);
        }
    }
}

static bool remove_axis(ref_view *view, int from_end) {
    const int axis = view->rank - 1 - from_end;
    if (!view->present || axis < 0 || view->shape[axis] != 1 || view->quantized_axis == axis) {
        return false;
    }
    remove_at(view->shape, view->rank--, axis);
    view->quantized_axis -= view->quantized_axis > axis;
    return true;
}

static void try_without_axis(shrinker *self, int from_end, int scope, bool spatial) {
    shrink_candidate candidate = candidate_copy(&self->best);
    ref_problem *oracle = &candidate.problem.oracle;
    const int rank = oracle->inputs[0].rank;
    const int output_rank = oracle->output.rank;
    int highest = 0;
    for (int slot = 0; slot < oracle->input_count; slot++) {
        highest =
            (int)ref_max(highest, oracle->inputs[slot].present ? oracle->inputs[slot].rank : 0);
    }
    bool changed = false;
    for (int slot = 0; slot < oracle->input_count; slot++) {
        if (scope == slot || scope == ALL_FROM_THE_END ||
            (scope == HIGHEST_RANKS && oracle->inputs[slot].rank == highest)) {
            changed = remove_axis(&oracle->inputs[slot], from_end) || changed;
        }
    }
    if (oracle->inputs[0].rank < rank) {
        adjust_attributes(oracle, rank, rank - 1 - from_end, spatial);
    }
    if (!changed || !candidate_settle(&candidate)) {
        candidate_free(&candidate);
        return;
    }
    if (oracle->output.rank < output_rank) {
        const int axis = (int)ref_max(output_rank - 1 - from_end, 0);
        remove_at(candidate.variant.region.start, output_rank, axis);
        remove_at(candidate.variant.region.shape, output_rank, axis);
    }
    offer(self, candidate);
}

static void shorten_axes(shrinker *self) {
    for (int place = PLUMB_MAX_RANK - 1; place >= 0; place--) {
        const ref_attribute *axes = chosen_axes(&self->best.problem.oracle);
        if (!axes || place >= axes->count) {
            continue;
        }
        shrink_candidate candidate = candidate_copy(&self->best);
        for (int i = 0; i < candidate.problem.oracle.attribute_count; i++) {
            remove_for(&candidate.problem.oracle.attributes[i], axes->count, place);
        }
        offer(self, candidate);
    }
}

void shrink_axes(shrinker *self) {
    shorten_axes(self);
    for (int from_end = PLUMB_MAX_RANK - 1; from_end >= 0; from_end--) {
        for (int scope = SCOPE_COUNT - 1; scope >= 0; scope--) {
            try_without_axis(self, from_end, scope, false);
            try_without_axis(self, from_end, scope, true);
        }
    }
}

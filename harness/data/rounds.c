#include "harness/data/rounds.h"

#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

#define MOST_NEEDS SPECIAL_VALUES
/* A NaN or an infinity hides the other values that go into the same output. Of so many of a kind,
 * some show. */
#define ENOUGH_SPECIAL 4
/* The errors of a narrow type can cancel in one sum, but hardly in so many. */
#define ENOUGH_SUMS 4
#define LONG_ENOUGH_SUM 8

/* A fill is for values from `low` to `high`, of which `value` is one. */
typedef struct {
    const char *what;
    double value, low, high;
    int64_t found;
} need;

typedef struct {
    int count;
    int64_t enough;
    need needs[MOST_NEEDS];
} need_list;

static void add_need(need_list *list, const char *what, double value, double other_end) {
    list->needs[list->count++] =
        (need){what, value, fmin(value, other_end), fmax(value, other_end), 0};
}

static double value_of_step(const source *from, double step) {
    return ref_round(from->dtype, from->offset + from->step * step);
}

/* The top and the bottom quarter of the octaves, as far as the operator's domain has them. */
static void need_magnitudes(need_list *list, const source *from) {
    const double low = (double)from->steps.low;
    const double high = (double)from->steps.high;
    const int quarter = from->octaves / 4;
    if (high > 0) {
        add_need(list, "a large value", value_of_step(from, high),
                 value_of_step(from, ldexp(high, -quarter)));
    }
    if (low < 0) {
        add_need(list, "a large negative value", value_of_step(from, low),
                 value_of_step(from, ldexp(low, -quarter)));
    }
    const double small = ldexp(high >= -low ? high : low, quarter - from->octaves);
    if (small >= low && small <= high && fabs(small) >= (double)from->steps.least) {
        add_need(list, "a small value", value_of_step(from, small), -value_of_step(from, small));
    }
}

static need_list needs_of(const source *from) {
    need_list list = {.enough = from->special ? ENOUGH_SPECIAL : 1};
    const double lowest = value_of_step(from, (double)step_of_rank(&from->steps, 0));
    const double highest =
        value_of_step(from, (double)step_of_rank(&from->steps, step_count(&from->steps) - 1));
    if (from->special) {
        for (int kind = 0; kind < SPECIAL_VALUES; kind++) {
            const double value = special_value(from->dtype, kind);
            add_need(&list, special_names[kind], value, value);
        }
    } else if (step_count(&from->steps) <= 1) {
        return list;
    } else if (from->octaves) {
        need_magnitudes(&list, from);
    } else if (from->extremes) {
        add_need(&list, "the lowest value", lowest, lowest);
        add_need(&list, "the highest value", highest, highest);
    } else if (from->nonzero_period > 1) {
        const double largest = highest >= -lowest ? highest : lowest;
        add_need(&list, "a value other than 0", largest, largest * 0x1p-60);
    }
    return list;
}

static bool meets(const need *wanted, double value) {
    if (isnan(wanted->value)) {
        return isnan(value);
    }
    return value >= wanted->low && value <= wanted->high &&
           (wanted->value != 0 || !signbit(value) == !signbit(wanted->value));
}

/* Counts until there is enough of everything. Returns whether there is. */
static bool search(const source *from, int64_t count, need_list *list) {
    int unmet = list->count;
    for (int64_t first = 0; first < count && unmet > 0; first += REF_LINE) {
        const int64_t length = ref_min(count - first, REF_LINE);
        double stored[REF_LINE];
        double values[REF_LINE];
        source_write(from, first, 1, length, stored);
        ref_load(from->dtype, stored, ref_format_of(from->dtype)->bytes, length, values, 1);
        for (need *wanted = list->needs; wanted < list->needs + list->count; wanted++) {
            for (int64_t i = 0; i < length && wanted->found < list->enough; i++) {
                unmet -= meets(wanted, values[i]) && ++wanted->found == list->enough;
            }
        }
    }
    return unmet == 0;
}

static void plant(source *into, const ref_view *view, int round, double value) {
    into->plants = true;
    into->planted = value;
    into->planted_at = hash_below(hash_at(~into->key, round), ref_view_count(view));
}

static bool holds_any(const need_list *list) {
    bool any = false;
    for (int i = 0; i < list->count; i++) {
        any = any || list->needs[i].found > 0;
    }
    return any;
}

static void add_round(round_plan *plan, const ref_problem *problem, const source *sources,
                      planting next) {
    if (!plan->plantings) {
        plan->plantings =
            allocate(problem->input_count * MOST_NEEDS + ENOUGH_SUMS + PLACE_KINDS, sizeof next);
        plan->drawn = allocate(problem->input_count, sizeof *sources);
        memcpy(plan->drawn, sources, problem->input_count * sizeof *sources);
    }
    plan->plantings[plan->count++ - 1] = next;
}

static int64_t draws_for_precision(const ref_problem *problem) {
    const int64_t sums = ref_view_count(&problem->output);
    return ref_has_full_precision(problem->output.dtype) && problem->terms >= LONG_ENOUGH_SUM &&
                   sums > 0
               ? ref_ceil_div(ENOUGH_SUMS, sums)
               : 1;
}

round_plan plan_rounds(const ref_problem *problem, source *sources, bool for_precision) {
    need_list lists[REF_MAX_INPUTS];
    bool scarce_special = false;
    for (int slot = 0; slot < problem->input_count; slot++) {
        const ref_view *view = &problem->inputs[slot];
        source *from = &sources[slot];
        lists[slot].count = 0;
        if (!view->present || from->table || ref_view_count(view) == 0) {
            continue;
        }
        lists[slot] = needs_of(from);
        if (!search(from, ref_view_count(view), &lists[slot]) && from->special) {
            scarce_special = true;
            if (!holds_any(&lists[slot])) {
                plant(from, view, 0, special_value(view->dtype, 0));
            }
        }
    }
    round_plan plan = {.count = 1};
    for (int slot = 0; slot < problem->input_count; slot++) {
        const need_list *list = &lists[slot];
        for (const need *wanted = list->needs; wanted < list->needs + list->count; wanted++) {
            /* One NaN of a small input may reach every output, and hide all of the other inputs. */
            if (sources[slot].special ? scarce_special : wanted->found == 0) {
                add_round(&plan, problem, sources,
                          (planting){slot, wanted->what, wanted->value, false});
            }
        }
    }
    const int64_t groups = problem->inputs[0].present ? sources[0].marks.count : 0;
    const int64_t draws = for_precision ? draws_for_precision(problem)
                          : groups      ? ref_ceil_div(PLACE_KINDS, groups)
                                        : 1;
    for (int64_t draw = 1; draw < draws; draw++) {
        add_round(&plan, problem, sources, (planting){0, "another draw", .redraws = true});
    }
    return plan;
}

void set_round(const round_plan *plan, int round, const ref_problem *problem, source *sources) {
    memcpy(sources, plan->drawn, problem->input_count * sizeof *sources);
    if (round == 0) {
        return;
    }
    const planting *chosen = &plan->plantings[round - 1];
    if (chosen->redraws) {
        sources[chosen->slot].key = hash_at(~sources[chosen->slot].key, round);
        sources[chosen->slot].marks.first_kind = round * sources[chosen->slot].marks.count;
        return;
    }
    for (int slot = 0; slot < problem->input_count; slot++) {
        if (slot == chosen->slot) {
            plant(&sources[slot], &problem->inputs[slot], round, chosen->value);
        } else {
            sources[slot].special = 0;
            sources[slot].plants = false;
        }
    }
}

/* The Reduce operators and the global pools. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/reduce/reduction.h"

typedef struct {
    opt_fold_kind kind;
    bool averages, takes_root;
} formula;

typedef struct {
    opt_reduction reduction;
    const formula *formula;
    const opt_fold *fold;
    double unit;
} reduce_state;

static const reduce_state *state_of(const opt_reduction *reduction) {
    return (const reduce_state *)reduction;
}

static void clear(const opt_reduction *reduction, opt_tallies *tallies, int64_t count) {
    opt_totals_fill(tallies->totals, count, state_of(reduction)->fold->identity);
}

static void across(const opt_terms *terms, const opt_batch *batch) {
    state_of(terms->reduction)->fold->across(terms->tallies->totals, batch, terms->count);
}

static void along(const opt_terms *terms, const void *line, int64_t tally) {
    double *total = &terms->tallies->totals[tally];
    *total = state_of(terms->reduction)->fold->along(*total, line, terms->count);
}

static void merge(const opt_reduction *reduction, opt_tallies *tallies, const opt_tallies *later,
                  int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        tallies->totals[i] = state_of(reduction)->fold->merge(tallies->totals[i], later->totals[i]);
    }
}

static void store(const opt_reduction *reduction, const opt_tallies *tallies, int64_t count,
                  const opt_row *row) {
    const reduce_state *self = state_of(reduction);
    opt_finish finish = {.unit = self->unit, .root = self->formula->takes_root ? 2 : 1};
    double divisors[OPT_LINE];
    if (self->formula->averages) {
        opt_totals_fill(divisors, count, (double)reduction->term_count);
        finish.divisors = divisors;
    }
    opt_totals_store(tallies->totals, count, finish, row);
}

static const opt_reducer folding = {clear, across, along, merge, store};

static plumb_status configure_over(reduce_state *self, const opt_setup *setup, unsigned axes) {
    const opt_tensor *input = setup->node->inputs[0];
    const formula *how = setup->node->op->variant;
    self->formula = how;
    self->fold = opt_fold_for(how->kind, input->dtype, how->averages || how->takes_root);
    self->unit = opt_fold_unit(self->fold, input);
    self->reduction.reducer = &folding;
    self->reduction.domain = self->fold->domain;
    return opt_reduction_configure(&self->reduction, setup, axes);
}

static plumb_status configure_reduce(void *state, const opt_setup *setup) {
    opt_axis_list stated;
    bool none_means_none = false;
    OPT_TRY(opt_expect_like_types(setup, OPT_NUMBER_TYPES));
    OPT_TRY(opt_attribute_axes(setup, "axes", 0, &stated));
    OPT_TRY(opt_attribute_flag(setup, "noop_with_empty_axes", &none_means_none));
    return configure_over(state, setup, stated.set || none_means_none ? stated.set : OPT_ALL_AXES);
}

static plumb_status configure_global_pool(void *state, const opt_setup *setup) {
    OPT_TRY(opt_expect_like_types(setup, OPT_REAL_TYPES));
    if (setup->node->inputs[0]->rank < 3) {
        return opt_invalid(setup->message, "the input needs a batch, channels and a spatial axis");
    }
    return configure_over(state, setup, OPT_ALL_AXES & ~(OPT_AXIS_BIT(0) | OPT_AXIS_BIT(1)));
}

static const opt_attribute_rule reduce_attributes[] = {
    {"axes", OPT_INTS}, {"keepdims", OPT_INT}, {"noop_with_empty_axes", OPT_INT}, {0}};

#define FOLDING(title, rules, configure_function, ...)                                             \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .attributes = (rules),                  \
        .variant = &(const formula){__VA_ARGS__}, .state_size = sizeof(reduce_state),              \
        .configure = (configure_function), .run = opt_reduction_run                                \
    }
#define REDUCE(title, ...) FOLDING(title, reduce_attributes, configure_reduce, __VA_ARGS__)
#define GLOBAL_POOL(title, ...) FOLDING(title, NULL, configure_global_pool, __VA_ARGS__)

const opt_operator opt_reduce_max = REDUCE("ReduceMax", .kind = OPT_FOLD_MAX);
const opt_operator opt_reduce_min = REDUCE("ReduceMin", .kind = OPT_FOLD_MIN);
const opt_operator opt_reduce_sum = REDUCE("ReduceSum", .kind = OPT_FOLD_SUM);
const opt_operator opt_reduce_mean = REDUCE("ReduceMean", .kind = OPT_FOLD_SUM, .averages = true);
const opt_operator opt_reduce_prod = REDUCE("ReduceProd", .kind = OPT_FOLD_PRODUCT);
const opt_operator opt_reduce_l2 = REDUCE("ReduceL2", .kind = OPT_FOLD_SQUARES, .takes_root = true);
const opt_operator opt_reduce_sum_square = REDUCE("ReduceSumSquare", .kind = OPT_FOLD_SQUARES);
const opt_operator opt_global_max_pool = GLOBAL_POOL("GlobalMaxPool", .kind = OPT_FOLD_MAX);
const opt_operator opt_global_average_pool =
    GLOBAL_POOL("GlobalAveragePool", .kind = OPT_FOLD_SUM, .averages = true);

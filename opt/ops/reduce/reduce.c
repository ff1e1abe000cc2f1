/* The Reduce operators. */
#include "opt/ops/reduce/reduce.h"

#include "opt/core/checks.h"
#include "opt/ops/reduce/totals.h"

static const opt_reduce *state_of(const opt_reduction *reduction) {
    return (const opt_reduce *)reduction;
}

static void clear(const opt_reduction *reduction, opt_tallies *tallies, int64_t count) {
    const double identity = state_of(reduction)->fold->identity;
    /* Anything but 0 would be stored as true. */
    const bool is_false = reduction->output.dtype == PLUMB_BOOL && identity < 0;
    opt_totals_fill(tallies->totals, count, is_false ? 0 : identity);
}

static void across(const opt_delivery *next) {
    state_of(next->reduction)->fold->across(next->tallies->totals, &next->terms);
}

static void along(const opt_delivery *next) {
    state_of(next->reduction)->fold->along(next->tallies->totals + next->first_tally, &next->terms);
}

static void merge(const opt_reduction *reduction, opt_tallies *tallies, const opt_tallies *later,
                  int64_t count) {
    state_of(reduction)->fold->merge(tallies->totals, later->totals, count);
}

static void store(const opt_reduction *reduction, const opt_tallies *tallies, int64_t count,
                  const opt_row *row) {
    const opt_reduce *self = state_of(reduction);
    opt_finish finish = {.unit = self->unit,
                         .root = self->formula.takes_root ? 2 : 1,
                         .takes_logarithm = self->formula.takes_logarithm};
    double divisors[OPT_LINE];
    if (self->formula.averages && row->dtype != PLUMB_S32) {
        finish.unit /= (double)reduction->term_count;
    } else if (self->formula.averages) {
        /* A product with the reciprocal could fall short of a whole number, and be truncated. */
        opt_totals_fill(divisors, opt_min(count, OPT_LINE), (double)reduction->term_count);
        finish.divisors = divisors;
    }
    for (int64_t first = 0; first < count; first += OPT_LINE) {
        const opt_row part = opt_row_skip(*row, first);
        opt_totals_store(tallies->totals + first, opt_min(count - first, OPT_LINE), finish, &part);
    }
}

static const opt_reducer folding = {clear, across, along, merge, store};

plumb_status opt_reduce_configure(opt_reduce *self, const opt_setup *setup, opt_formula formula,
                                  unsigned axes) {
    const opt_tensor *input = setup->node->inputs[0];
    const opt_fold *of_codes = opt_fold_of_codes(formula.kind, input->dtype);
    self->formula = formula;
    self->fold = opt_fold_for(formula.kind, input->dtype, formula.averages || formula.takes_root);
    self->unit = opt_fold_unit(self->fold, input);
    self->reduction.reducer = &folding;
    self->reduction.domain = self->fold->domain;
    self->reduction.reads_codes = of_codes != NULL;
    self->reduction.has_long_lines = true;
    OPT_TRY(opt_reduction_configure(&self->reduction, setup, axes));
    if (of_codes && self->reduction.direct) {
        self->fold = of_codes;
    }
    return PLUMB_OK;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    unsigned axes = 0;
    const opt_formula *formula = setup->node->op->variant;
    const bool picks = formula->kind == OPT_FOLD_MAX || formula->kind == OPT_FOLD_MIN;
    const unsigned types = formula->takes_logarithm ? OPT_REAL_TYPES : OPT_NUMBER_TYPES;
    OPT_TRY(opt_expect_like_types(setup, types | (picks ? OPT_SHORT_TYPES | 1U << PLUMB_BOOL : 0)));
    OPT_TRY(opt_reduction_axes(setup, &axes));
    return opt_reduce_configure(state, setup, *formula, axes);
}

#define REDUCE(title, ...)                                                                         \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .attributes = opt_reduce_attributes,    \
        .variant = &(const opt_formula){__VA_ARGS__}, .state_size = sizeof(opt_reduce),            \
        .configure = configure, .run = opt_reduction_run                                           \
    }

const opt_operator opt_reduce_max = REDUCE("ReduceMax", .kind = OPT_FOLD_MAX);
const opt_operator opt_reduce_min = REDUCE("ReduceMin", .kind = OPT_FOLD_MIN);
const opt_operator opt_reduce_sum = REDUCE("ReduceSum", .kind = OPT_FOLD_SUM);
const opt_operator opt_reduce_mean = REDUCE("ReduceMean", .kind = OPT_FOLD_SUM, .averages = true);
const opt_operator opt_reduce_prod = REDUCE("ReduceProd", .kind = OPT_FOLD_PRODUCT);
const opt_operator opt_reduce_l1 = REDUCE("ReduceL1", .kind = OPT_FOLD_MAGNITUDES);
const opt_operator opt_reduce_log_sum =
    REDUCE("ReduceLogSum", .kind = OPT_FOLD_SUM, .takes_logarithm = true);
const opt_operator opt_reduce_l2 = REDUCE("ReduceL2", .kind = OPT_FOLD_SQUARES, .takes_root = true);
const opt_operator opt_reduce_sum_square = REDUCE("ReduceSumSquare", .kind = OPT_FOLD_SQUARES);

/* CumSum. Lanes hold neighbouring sums, or the terms of one if those are adjacent in memory. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/ops/elementwise/arithmetic.h"
#include "opt/ops/reduce/fold.h"

typedef struct {
    int axis;
    bool exclusive, reverse;
    opt_domain domain;
    opt_walk sums;     /* Over the other axes. */
    opt_range read;    /* The terms that the region needs. */
    opt_range written; /* The region, on the axis. */
    bool across;
} cumsum_state;

VEC_INLINE vs32 add(opt_domain domain, vs32 a, vs32 b) {
    return domain == OPT_REALS      ? vf32_bits(vf32_add(vf32_from_bits(a), vf32_from_bits(b)))
           : domain == OPT_INTEGERS ? vs32_add(a, b)
                                    : vs64_bits(vs64_add(vs64_from_bits(a), vs64_from_bits(b)));
}

/* Moves the lanes up, or down if `lanes` is negative, and brings in zeros. */
VEC_INLINE vs32 slide(vs32 a, int lanes) {
    const vs32 sources = vs32_sub(vs32_lane_numbers(), vs32_splat(lanes));
    const vs32 inside = vs32_and(sources, vs32_splat((int32_t)VEC_LANES - 1));
    return vs32_and(vs32_permute(a, inside), vs32_from_mask(vs32_equal(sources, inside)));
}

/* Sums a line from `carry`, which is the total so far in every element, and answers the new one. */
VEC_INLINE vs32 scan(opt_domain domain, const cumsum_state *self, const int32_t *terms,
                     int32_t *sums, int64_t count, vs32 carry) {
    const int width = domain == OPT_LONGS ? 2 : 1;
    const int step = self->reverse ? -width : width;
    const bool exclusive = self->exclusive;
    const vs32 last = vs32_add(vs32_and(vs32_lane_numbers(), vs32_splat(width - 1)),
                               vs32_splat(step < 0 ? 0 : (int32_t)VEC_LANES - width));
    const int64_t vectors = opt_ceil_div(count * width, VEC_LANES);
    for (int64_t i = 0; i < vectors; i++) {
        const int64_t first = (step < 0 ? vectors - 1 - i : i) * VEC_LANES;
        const int64_t lanes = opt_min(count * width - first, VEC_LANES);
        vs32 own = vs32_load_part(terms + first, lanes);
        VEC_UNROLL
        for (int reach = 1; reach * width < VEC_LANES; reach *= 2) {
            own = add(domain, own, slide(own, reach * step));
        }
        vs32_store_part(sums + first, add(domain, carry, exclusive ? slide(own, step) : own),
                        lanes);
        carry = add(domain, carry, vs32_permute(own, last));
    }
    return carry;
}

static void sum_along(const opt_call *call, const int64_t *index) {
    const cumsum_state *self = call->state;
    const opt_domain domain = self->domain;
    const opt_row input = opt_row_at(call->node->inputs[0], call->inputs[0], index, self->axis);
    const opt_row output = opt_row_at(&call->node->output, call->output, index, self->axis);
    const int64_t longest = domain == OPT_LONGS ? OPT_LONG_LINE : OPT_LINE;
    const int64_t lines = opt_ceil_div(opt_range_length(self->read), longest);
    vs32 carry = vs32_zero();
    for (int64_t i = 0; i < lines; i++) {
        const int64_t first = self->read.begin + (self->reverse ? lines - 1 - i : i) * longest;
        const int64_t count = opt_min(self->read.end - first, longest);
        const opt_range kept = opt_range_within(first, first + count, self->written);
        const opt_row from = opt_row_skip(input, first);
        const opt_row to = opt_row_skip(output, kept.begin);
        opt_buffer buffer;
        const int32_t *terms = opt_line_load(domain, &from, count, &buffer);
        int32_t *sums =
            opt_range_length(kept) == count ? opt_line_target(domain, &to, &buffer) : &buffer;
        carry = domain == OPT_REALS      ? scan(OPT_REALS, self, terms, sums, count, carry)
                : domain == OPT_INTEGERS ? scan(OPT_INTEGERS, self, terms, sums, count, carry)
                                         : scan(OPT_LONGS, self, terms, sums, count, carry);
        if (kept.end > kept.begin) {
            opt_line_store(domain, &to, opt_range_length(kept),
                           sums + (kept.begin - first) * (domain == OPT_LONGS ? 2 : 1));
        }
    }
}

static void sum_across(const opt_call *call, opt_line line) {
    const cumsum_state *self = call->state;
    const opt_domain domain = self->domain;
    opt_buffer totals[2];
    opt_buffer buffer;
    opt_buffer_fill(totals, line.count * (domain == OPT_LONGS ? 2 : 1), vs32_zero());
    for (int64_t i = 0; i < opt_range_length(self->read); i++) {
        const int64_t position = self->reverse ? self->read.end - 1 - i : i;
        const opt_buffer *before = &totals[i % 2];
        opt_buffer *after = &totals[1 - i % 2];
        line.index[self->axis] = position;
        const opt_row from =
            opt_row_at(call->node->inputs[0], call->inputs[0], line.index, self->sums.axis);
        opt_combine(&opt_add, domain, after, before,
                    opt_line_load(domain, &from, line.count, &buffer), line.count);
        if (position >= self->written.begin && position < self->written.end) {
            const opt_row to =
                opt_row_at(&call->node->output, call->output, line.index, self->sums.axis);
            opt_line_store(domain, &to, line.count, self->exclusive ? before : after);
        }
    }
}

static void sum_share(const opt_call *call, opt_share share) {
    const cumsum_state *self = call->state;
    for (opt_line line = opt_walk_first(&self->sums, share.steps); line.count > 0;
         opt_walk_next(&self->sums, &line)) {
        if (self->across) {
            sum_across(call, line);
        } else {
            sum_along(call, line.index);
        }
    }
}

static plumb_status run(const opt_call *call) {
    const cumsum_state *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->sums.steps}, sum_share);
}

static void plan_walk(cumsum_state *self, const opt_node *node) {
    const opt_tensor tensors[] = {*node->inputs[0], node->output};
    opt_box sums = node->region;
    opt_box terms = {.rank = sums.rank};
    for (int axis = 0; axis < sums.rank; axis++) {
        terms.axes[axis] = axis == self->axis ? self->read : (opt_range){0, 1};
    }
    sums.axes[self->axis] = (opt_range){0, 1};
    const opt_walk along = opt_walk_plan(&terms, (opt_walk_rules){tensors, 1, .step = 1});
    self->sums = opt_walk_plan(&sums, (opt_walk_rules){tensors, 2, .step = 1});
    self->across = opt_folds_across(tensors, &self->sums, &along);
    if (self->across) {
        self->sums = opt_walk_plan(&sums, (opt_walk_rules){tensors, 2, .step = OPT_ACROSS_STEP});
    }
    self->sums.longest_line = !self->across               ? 1
                              : self->domain == OPT_LONGS ? OPT_LONG_LINE
                                                          : OPT_LINE;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    cumsum_state *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    if (!opt_attribute(setup, "axis")) {
        return opt_invalid(setup->message, "axis is required");
    }
    OPT_TRY(opt_expect_like_types(setup, OPT_ARITHMETIC_TYPES));
    OPT_TRY(opt_resolve_axis(setup, opt_attribute_int(setup, "axis", 0), input->rank, &self->axis));
    OPT_TRY(opt_attribute_flag(setup, "exclusive", &self->exclusive));
    OPT_TRY(opt_attribute_flag(setup, "reverse", &self->reverse));
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    self->domain = opt_domain_of(input->dtype);
    self->written = setup->node->region.axes[self->axis];
    self->read = self->reverse ? (opt_range){self->written.begin, input->shape[self->axis]}
                               : (opt_range){0, self->written.end};
    plan_walk(self, setup->node);
    setup->plan->allows_in_place = 1;
    return PLUMB_OK;
}

static const opt_attribute_rule attributes[] = {
    {"axis", OPT_INT}, {"exclusive", OPT_INT}, {"reverse", OPT_INT}, {0}};

const opt_operator opt_cumsum = {
    .name = "CumSum",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(cumsum_state),
    .configure = configure,
    .run = run,
};

/* ArgMax and ArgMin. Elements of every type become s32 keys, of which the largest wins. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/reduce/keys.h"
#include "opt/ops/reduce/reduction.h"

typedef struct {
    opt_reduction reduction;
    bool seeks_smallest, last_wins;
} search_state;

static const search_state *state_of(const opt_reduction *reduction) {
    return (const search_state *)reduction;
}

/* A NaN beats every number, whichever end is sought. */
VEC_INLINE vs32 load_keys(const search_state *self, const void *line, int64_t first,
                          int64_t lanes) {
    const vs32 bits = vs32_load_part((const int32_t *)line + first, lanes);
    const vs32 reversal = vs32_splat(self->seeks_smallest ? -1 : 0);
    if (self->reduction.domain == OPT_INTEGERS) {
        return vs32_xor(bits, reversal);
    }
    return vs32_select(vf32_is_nan(vf32_from_bits(bits)), vs32_splat(INT32_MAX),
                       vs32_xor(opt_keys_of_reals(bits), reversal));
}

VEC_INLINE vmask displaces(const search_state *self, vs32 later, vs32 best) {
    return self->last_wins ? vmask_not(vs32_less(later, best)) : vs32_less(best, later);
}

static int64_t position_of(const opt_tallies *tallies, int64_t tally) {
    return (int64_t)tallies->best.position_high[tally] << 32 |
           (uint32_t)tallies->best.position_low[tally];
}

static void offer(const search_state *self, opt_tallies *tallies, int64_t tally, int32_t key,
                  int64_t position) {
    const int32_t best = tallies->best.keys[tally];
    if (key > best || (key == best && self->last_wins)) {
        tallies->best.keys[tally] = key;
        tallies->best.position_low[tally] = (int32_t)position;
        tallies->best.position_high[tally] = (int32_t)(position >> 32);
    }
}

/* If nothing displaces the lowest key, then all are equal to it and the first is the answer. */
static void clear(const opt_reduction *reduction, opt_tallies *tallies, int64_t count) {
    (void)reduction;
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vs32_store(tallies->best.keys + i, vs32_splat(INT32_MIN));
        vs32_store(tallies->best.position_low + i, vs32_zero());
        vs32_store(tallies->best.position_high + i, vs32_zero());
    }
}

VEC_INLINE void across_vector(int64_t first, int64_t lanes, const opt_delivery *next) {
    const search_state *self = state_of(next->reduction);
    opt_tallies *tallies = next->tallies;
    vs32 best = vs32_load(tallies->best.keys + first);
    vs32 low = vs32_load(tallies->best.position_low + first);
    vs32 high = vs32_load(tallies->best.position_high + first);
    for (int64_t line = 0; line < next->terms.rows; line++) {
        const int64_t position = next->position + line;
        const vs32 keys = load_keys(self, opt_sheet_line(next->terms.sheet, line), first, lanes);
        const vmask wins = displaces(self, keys, best);
        best = vs32_max(keys, best);
        low = vs32_select(wins, vs32_splat((int32_t)position), low);
        high = vs32_select(wins, vs32_splat((int32_t)(position >> 32)), high);
    }
    vs32_store(tallies->best.keys + first, best);
    vs32_store(tallies->best.position_low + first, low);
    vs32_store(tallies->best.position_high + first, high);
}

static void across(const opt_delivery *next) {
    OPT_EACH_VECTOR(next->terms.count, across_vector, next);
}

/* The best key that each lane has seen in a line, and where. */
VEC_PAIR(leaders, vs32, keys, vs32, places)

VEC_INLINE void along_vector(int64_t first, int64_t lanes, const search_state *self,
                             const void *line, leaders *best) {
    const vs32 keys = load_keys(self, line, first, lanes);
    const vs32 places = vs32_add(vs32_lane_numbers(), vs32_splat((int32_t)first));
    const vmask wins = vmask_and(displaces(self, keys, leaders_keys(*best)), vmask_first(lanes));
    *best = leaders_pair(vs32_select(wins, keys, leaders_keys(*best)),
                         vs32_select(wins, places, leaders_places(*best)));
}

static void along_run(const opt_delivery *next, int64_t row, opt_range run) {
    const search_state *self = state_of(next->reduction);
    const int32_t *line = (const int32_t *)opt_sheet_line(next->terms.sheet, row) + run.begin;
    leaders best = leaders_pair(vs32_splat(INT32_MIN), vs32_zero());
    OPT_EACH_VECTOR(opt_range_length(run), along_vector, self, line, &best);
    const int32_t key = vs32_reduce_max(leaders_keys(best));
    const vmask holds = vs32_equal(leaders_keys(best), vs32_splat(key));
    const int32_t place =
        self->last_wins
            ? vs32_reduce_max(vs32_select(holds, leaders_places(best), vs32_zero()))
            : vs32_reduce_min(vs32_select(holds, leaders_places(best), vs32_splat(OPT_LINE)));
    offer(self, next->tallies, next->first_tally + row, key, next->position + run.begin + place);
}

static void along(const opt_delivery *next) {
    for (int64_t row = 0; row < next->terms.rows; row++) {
        for (int64_t first = 0; first < next->terms.count; first += OPT_LINE) {
            along_run(next, row, (opt_range){first, opt_min(first + OPT_LINE, next->terms.count)});
        }
    }
}

static void merge(const opt_reduction *reduction, opt_tallies *tallies, const opt_tallies *later,
                  int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        offer(state_of(reduction), tallies, i, later->best.keys[i], position_of(later, i));
    }
}

static void store(const opt_reduction *reduction, const opt_tallies *tallies, int64_t count,
                  const opt_row *row) {
    (void)reduction;
    if (row->dtype == PLUMB_S32) {
        opt_row_store_s32(row, count, tallies->best.position_low);
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        const int64_t position = position_of(tallies, i);
        memcpy(row->address + i * row->stride, &position, sizeof position);
    }
}

static const opt_reducer searching = {clear, across, along, merge, store};

static plumb_status configure(void *state, const opt_setup *setup) {
    search_state *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    int axis = 0;
    OPT_TRY(opt_expect_input_type(setup, 0, OPT_NUMBER_TYPES | OPT_SHORT_TYPES));
    OPT_TRY(opt_expect_type(setup, &setup->node->output, OPT_INDEX_TYPES));
    OPT_TRY(opt_resolve_axis(setup, opt_attribute_int(setup, "axis", 0), input->rank, &axis));
    OPT_TRY(opt_attribute_flag(setup, "select_last_index", &self->last_wins));
    if (input->shape[axis] == 0) {
        return opt_invalid(setup->message, "the axis to search is empty");
    }
    self->seeks_smallest = *(const bool *)setup->node->op->variant;
    self->reduction.reducer = &searching;
    self->reduction.domain = opt_dtype_is_float(input->dtype) ? OPT_REALS : OPT_INTEGERS;
    return opt_reduction_configure(&self->reduction, setup, OPT_AXIS_BIT(axis));
}

static const opt_attribute_rule attributes[] = {
    {"axis", OPT_INT}, {"keepdims", OPT_INT}, {"select_last_index", OPT_INT}, {0}};

#define SEARCH(title, seeks_smallest)                                                              \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .attributes = attributes,               \
        .variant = &(const bool){seeks_smallest}, .state_size = sizeof(search_state),              \
        .configure = configure, .run = opt_reduction_run                                           \
    }

const opt_operator opt_arg_max = SEARCH("ArgMax", false);
const opt_operator opt_arg_min = SEARCH("ArgMin", true);

/* Draws what the tensors hold: their types, scales and fills. */
#include "harness/explore/drawing.h"
#include "ref/input_quantization.h"

/* So that a case which states them stays readable. */
#define MOST_STATED_ZERO_POINTS 64

/* Most kernels have only the usual types, so those get half of the draws to themselves. */
static plumb_dtype draw_from_set(uint64_t *stream, unsigned types) {
    const unsigned usual = types & (REF_NUMERIC | REF_INDICES);
    const unsigned chosen = usual && hash_draw(stream, 0, 1) ? usual : types;
    int64_t dtype;
    do {
        dtype = hash_draw(stream, 0, REF_DTYPE_COUNT - 1);
    } while (!ref_is_among(dtype, chosen));
    return (plumb_dtype)dtype;
}

static plumb_dtype draw_first_type(const drawing *self, const ref_operator *op) {
    uint64_t stream = choice_stream(self->choices, "dtype", 0);
    return op->dtypes & REF_TYPE(REF_DEFAULT_DTYPE) && !departs(self, &stream, 70)
               ? REF_DEFAULT_DTYPE
               : draw_from_set(&stream, op->dtypes);
}

static plumb_dtype draw_other_type(const drawing *self, const ref_problem *oracle, int slot) {
    const plumb_dtype first = ref_main_input(oracle)->dtype;
    const ref_typing typing = slot_typing(oracle->op, slot);
    const int percent = typing == REF_OPERAND || typing == REF_MASK      ? 40
                        : typing == REF_LIKE_FIRST || typing >= REF_BIAS ? 15
                                                                         : 60;
    uint64_t stream = choice_stream(self->choices, "dtype", slot);
    return departs(self, &stream, percent) ? draw_from_set(&stream, ref_types_taken(typing, first))
                                           : ref_default_dtype(oracle, typing, first);
}

static void state_zero_points(uint64_t *stream, const ref_format *format, int64_t count,
                              tensor_spec *tensor) {
    const double usual[] = {0, format->lowest, format->highest};
    tensor->zero_point_count = count;
    tensor->zero_points = allocate(count, sizeof *tensor->zero_points);
    for (int64_t i = 0; i < count; i++) {
        tensor->zero_points[i] = count == 1 ? DRAW_ITEM(stream, usual)
                                            : (double)hash_draw(stream, (int64_t)format->lowest,
                                                                (int64_t)format->highest);
    }
}

static void draw_blocks(const drawing *self, uint64_t *stream, ref_view *view) {
    static const int64_t sizes[] = {1, 2, 3, 4, 7, 8, 16, 16, 32, 32, 32, 32, 64, 128, 256};
    static const plumb_scale_dtype dtypes[] = {PLUMB_SCALE_F32, PLUMB_SCALE_F16, PLUMB_SCALE_F16,
                                               PLUMB_SCALE_BF16, PLUMB_SCALE_E8M0};
    /* Blocks mostly lie along one of the last two axes, or along the channels. */
    const int64_t axes[] = {view->rank - 1, ref_max(view->rank - 2, 0), view->rank > 1,
                            hash_draw(stream, 0, view->rank - 1)};
    view->quantized_axis = (int)DRAW_ITEM(stream, axes);
    view->block_size = DRAW_ITEM(stream, sizes);
    view->scale_dtype = DRAW_ITEM(stream, dtypes);
    view->has_offsets =
        !view->scaled_float && view->scale_dtype != PLUMB_SCALE_E8M0 && departs(self, stream, 25);
}

static unsigned scaling_allowed(const ref_operator *op, int slot) {
    return slot < OUTPUT_SLOT         ? ref_input_spec_of(op, slot)->flags
           : op->flags & REF_CONVERTS ? REF_PER_CHANNEL | REF_PER_BLOCK
                                      : 0;
}

/* What is not stated here, the data's seed chooses. */
static void draw_scales(const drawing *self, problem_spec *problem, int slot) {
    static const double scales[] = {1, 0.5, 0.125, 0.1, 0.02};
    ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    tensor_spec *tensor = &problem->tensors[slot];
    uint64_t stream = choice_stream(self->choices, "scales", slot);
    int64_t channels = 1;
    const ref_operator *op = problem->oracle.op;
    const unsigned allowed = view->rank > 0 ? scaling_allowed(op, slot) : 0;
    const bool is_usual = ref_is_among(view->dtype, REF_QUANTIZED);
    const bool seldom_by_channel = slot == 0 ? op->flags & (REF_PRODUCT | REF_SELECTS) : slot > 1;
    if (allowed & REF_PER_BLOCK && departs(self, &stream, is_usual ? 12 : 55)) {
        draw_blocks(self, &stream, view);
        return;
    }
    if (allowed & REF_PER_CHANNEL && departs(self, &stream, seldom_by_channel ? 15 : 70)) {
        view->quantized_axis = (int)hash_draw(&stream, 0, view->rank - 1);
        channels = view->shape[view->quantized_axis];
    }
    if (departs(self, &stream, 20) && !view->scaled_float && channels > 0 &&
        channels <= MOST_STATED_ZERO_POINTS) {
        state_zero_points(&stream, ref_format_of(view->dtype), channels, tensor);
    }
    if (departs(self, &stream, 8)) {
        tensor->scale_count = 1;
        tensor->scales = allocate(1, sizeof *tensor->scales);
        tensor->scales[0] = DRAW_ITEM(&stream, scales);
    }
}

/* The weights of a language model: a few bits each, in whole blocks along the sum. Drawn one by
 * one, those choices would hardly ever meet. False if this draw has other weights. */
static bool draw_model_weights(const drawing *self, ref_problem *oracle) {
    static const int64_t sizes[] = {16, 32, 32, 32, 64, 128};
    ref_view *input = &oracle->inputs[0];
    ref_view *weights = &oracle->inputs[1];
    uint64_t stream = choice_stream(self->choices, "has the weights of a model", 0);
    if (!(oracle->op->flags & REF_PRODUCT) || ref_slides_a_window(oracle) ||
        !ref_is_among(input->dtype, REF_FLOATING) || hash_draw(&stream, 0, 99) >= 15) {
        return false;
    }
    weights->dtype = draw_from_set(&stream, REF_PACKED);
    weights->scaled_float = ref_format_of(weights->dtype)->floating;
    draw_blocks(self, &stream, weights);
    weights->quantized_axis = ref_summed_axis_of_matrix(oracle);
    weights->block_size = DRAW_ITEM(&stream, sizes);
    int64_t *depth = &weights->shape[weights->quantized_axis];
    *depth = ref_ceil_div(*depth, weights->block_size) * weights->block_size;
    input->shape[ref_summed_axis(oracle)] = *depth;
    return true;
}

static fill_spec draw_fill(uint64_t *stream) {
    static const int weights[] = {[FILL_EXACT] = 28,   [FILL_RANDOM] = 28, [FILL_SPECIAL] = 16,
                                  [FILL_NEGATIVE] = 7, [FILL_OFFSET] = 8,  [FILL_WIDE] = 8,
                                  [FILL_SPARSE] = 5,   [FILL_PEAKS] = 6,   [FILL_MASKED] = 3};
    return (fill_spec){.kind = DRAW_WEIGHTED(stream, weights)};
}

void draw_contents(const drawing *self, problem_spec *problem) {
    ref_problem *oracle = &problem->oracle;
    uint64_t stream = choice_stream(self->choices, "fill", OUTPUT_SLOT);
    problem->fill = draw_fill(&stream);
    stream = choice_stream(self->choices, "seed", 0);
    problem->seed = hash_draw(&stream, 0, 9999);
    for (int turn = 0; turn < TENSOR_SLOTS; turn++) {
        const int slot = slot_in_typing_order(oracle->op, turn);
        ref_view *view = SLOT_VIEW(oracle, slot);
        if (slot != OUTPUT_SLOT && !view->present) {
            continue;
        }
        view->dtype = slot == oracle->op->main_input ? draw_first_type(self, oracle->op)
                                                     : draw_other_type(self, oracle, slot);
        stream = choice_stream(self->choices, "is scaled", slot);
        view->scaled_float = hash_draw(&stream, 0, 1);
        scale_where_needed(oracle, slot);
        /* The output of a conversion has its input's shape. */
        if (slot == OUTPUT_SLOT && oracle->op->flags & REF_CONVERTS) {
            view->rank = oracle->inputs[0].rank;
            memcpy(view->shape, oracle->inputs[0].shape, sizeof view->shape);
        }
        if (!(slot == 1 && draw_model_weights(self, oracle)) && ref_is_scaled(view)) {
            draw_scales(self, problem, slot);
        }
        if (slot > 0 && slot < OUTPUT_SLOT) {
            stream = choice_stream(self->choices, "fill", slot);
            if (departs(self, &stream, 15)) {
                problem->tensors[slot].has_fill = true;
                problem->tensors[slot].fill = draw_fill(&stream);
            }
        }
    }
}

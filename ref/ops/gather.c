/* Gather: one axis of the data is replaced by the axes of the indices, which choose along it. */
#include <stddef.h>

#include "ref/ops/dequantize.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

enum { DATA, INDICES };

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *data = &problem->inputs[DATA];
    const ref_view *indices = &problem->inputs[INDICES];
    ref_view *output = &problem->output;
    const int chosen = ref_axis(problem, "axis");
    if (data->rank - 1 + indices->rank > PLUMB_MAX_RANK) {
        return ref_refuse(error, "inputs", "the output has more than %d axes", PLUMB_MAX_RANK);
    }
    if (data->shape[chosen] == 0 && ref_view_count(indices) > 0) {
        return ref_refuse(error, "inputs", "no index is valid on an empty axis");
    }
    if ((data->quantized_axis >= 0 || data->has_offsets) &&
        !ref_is_among(output->dtype, REF_FLOATING)) {
        return ref_refuse(error, "dtype",
                          "data with several scales or an offset needs a real output: %s",
                          ref_list_types(REF_FLOATING).text);
    }
    output->rank = 0;
    for (int axis = 0; axis < data->rank; axis++) {
        for (int i = 0; axis == chosen && i < indices->rank; i++) {
            output->shape[output->rank++] = indices->shape[i];
        }
        if (axis != chosen) {
            output->shape[output->rank++] = data->shape[axis];
        }
    }
    return true;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *data = &problem->inputs[DATA];
    const ref_view *indices = &problem->inputs[INDICES];
    const int chosen = ref_axis(problem, "axis");
    const int64_t extent = data->shape[chosen];
    /* If the data has an axis after the chosen one, one index serves a whole row. */
    const int last = block->rank - 1;
    const int64_t width = chosen < data->rank - 1 ? block->shape[last] : 1;
    ref_box rows = *block;
    if (width > 1) {
        rows.shape[last] = 1;
    }
    const bool copies = !ref_is_scaled(data) || !ref_is_among(problem->output.dtype, REF_FLOATING);
    const ref_conversion how =
        copies ? (ref_conversion){.from = data} : ref_conversion_to(data, problem->output.dtype);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&rows, index); more; more = ref_box_next(&rows, index)) {
        const double choice = ref_read_at(ctx, indices, index + chosen);
        const bool valid = choice >= (double)-extent && choice < (double)extent;
        if (valid) {
            int64_t source[PLUMB_MAX_RANK] = {0};
            for (int axis = 0; axis < data->rank; axis++) {
                if (axis != chosen) {
                    source[axis] = index[axis < chosen ? axis : axis - 1 + indices->rank];
                }
            }
            source[chosen] = (int64_t)choice + (choice < 0 ? extent : 0);
            for (int64_t done = 0; done < width; done += REF_LINE) {
                ref_convert_line(ctx, &how, source, data->rank - 1, ref_min(width - done, REF_LINE),
                                 results + done, 1);
                source[data->rank - 1] += REF_LINE;
            }
        }
        for (int64_t i = 0; !valid && i < width; i++) {
            results[i] = ref_undefined(problem);
        }
        results += width;
    }
    return true;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    if (input == INDICES) {
        *range = ref_range_of_index(problem->inputs[DATA].shape[ref_axis(problem, "axis")],
                                    problem->inputs[INDICES].dtype);
    }
}

static const ref_attribute_spec axis_spec = {"axis", REF_INT, "The axis to choose along",
                                             REF_DEFAULT(0), .values = REF_AXIS};

static void conform(ref_problem *problem, const ref_draw *draw) {
    ref_view *indices = &problem->inputs[INDICES];
    indices->rank = (int)ref_draw_below(draw, "rank of indices", 0, 4);
    for (int axis = 0; axis < indices->rank; axis++) {
        indices->shape[axis] = ref_draw_extent(draw, "indices", axis);
    }
}

const ref_operator ref_gather = {
    .name = "Gather",
    .about = "The slices of data that the indices choose",
    .dtypes = REF_ALL_TYPES,
    .flags = REF_KEEPS_SCALE | REF_SIGNED_ZERO | REF_SELECTS,
    .output = REF_LIKE_OR_REAL,
    .inputs = {{"data", "Rank 1 or more", REF_LIKE_FIRST, REF_PER_CHANNEL | REF_PER_BLOCK},
               {"indices", "Any shape; a negative one counts from the end", REF_INDEX,
                REF_PARAMETER}},
    .attributes = (const ref_attribute_spec *const[]){&axis_spec, NULL},
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .fit = fit,
};

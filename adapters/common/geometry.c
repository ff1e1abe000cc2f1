#include "adapters/common/geometry.h"

#include <math.h>
#include <string.h>

/* Each rule starts from the first input's shape, and returns whether the problem is valid. */
typedef bool rule(const request *job, geometry *shape);

static bool read_axis(int64_t stated, int rank, int *axis) {
    const bool valid = stated >= -rank && stated < rank;
    *axis = valid ? (int)(stated < 0 ? stated + rank : stated) : 0;
    return valid;
}

/* The attribute `name`, or else the first `count` axes. Returns how many, or -1. */
static int read_axes(const request *job, const char *name, int count, int *axes) {
    const attribute *stated = attribute_of(job, name);
    unsigned seen = 0;
    count = stated ? stated->count : count;
    for (int i = 0; i < count; i++) {
        int axis = 0;
        if (!read_axis(int_at(job, name, i, i), job->in[0].rank, &axis) || seen >> axis & 1) {
            return -1;
        }
        seen |= 1U << axis;
        axes[i] = axis;
    }
    return count;
}

/* Whether the tensor, less its last `skipped` axes, broadcasts with the shape, which may grow. */
static bool broadcast(const plumb_tensor *tensor, int skipped, bool may_grow, geometry *shape) {
    const int rank = tensor->rank - skipped;
    bool ok = may_grow || rank <= shape->rank;
    for (; ok && shape->rank < rank; shape->rank++) {
        memmove(shape->shape + 1, shape->shape, shape->rank * sizeof *shape->shape);
        shape->shape[0] = 1;
    }
    for (int axis = 0; ok && axis < rank; axis++) {
        int64_t *extent = &shape->shape[shape->rank - rank + axis];
        *extent = may_grow && *extent == 1 ? tensor->shape[axis] : *extent;
        ok = tensor->shape[axis] == 1 || tensor->shape[axis] == *extent;
    }
    return ok;
}

static bool elementwise(const request *job, geometry *shape) {
    bool ok = true;
    for (int i = 1; i < job->input_count; i++) {
        ok = ok && job->present[i] && broadcast(&job->in[i], 0, !op_is(job, "PRelu"), shape);
    }
    return ok;
}

static bool along_axis(const request *job, geometry *shape) {
    const int64_t p = int_of(job, "p", 2);
    bool ok = read_axis(int_of(job, "axis", -1), shape->rank, &shape->axis) && (p == 1 || p == 2);
    for (int i = 1; i < job->input_count; i++) {
        ok = ok && (!job->present[i] || broadcast(&job->in[i], 0, false, shape));
    }
    return ok && int_of(job, "stash_type", 1) == 1;
}

static bool by_channel(const request *job, geometry *shape) {
    const int64_t channels = shape->rank > 1 ? shape->shape[1] : 1;
    bool ok = int_of(job, "size", 1) > 0 && !int_of(job, "training_mode", 0) &&
              shape->rank > op_is(job, "LRN");
    for (int i = 1; i < job->input_count; i++) {
        ok = ok && job->in[i].rank == 1 && job->in[i].shape[0] == channels;
    }
    return ok;
}

static bool drop_reduced(const request *job, geometry *shape) {
    const int64_t keep = int_of(job, "keepdims", 1);
    shape->rank = 0;
    for (int axis = 0; axis < job->in[0].rank; axis++) {
        if (keep || !shape->reduced[axis]) {
            shape->shape[shape->rank++] = shape->reduced[axis] ? 1 : job->in[0].shape[axis];
        }
    }
    return keep == 0 || keep == 1;
}

static bool reduction(const request *job, geometry *shape) {
    int axes[PLUMB_MAX_RANK];
    const int count = read_axes(job, "axes", 0, axes);
    for (int axis = 0; count == 0 && axis < shape->rank; axis++) {
        shape->reduced[axis] = !int_of(job, "noop_with_empty_axes", 0);
    }
    for (int i = 0; i < count; i++) {
        shape->reduced[axes[i]] = true;
    }
    return count >= 0 && drop_reduced(job, shape);
}

static bool global_pool(const request *job, geometry *shape) {
    for (int axis = 2; axis < shape->rank; axis++) {
        shape->reduced[axis] = true;
    }
    return shape->rank > 2 && drop_reduced(job, shape);
}

static bool search(const request *job, geometry *shape) {
    const bool ok = read_axis(int_of(job, "axis", 0), shape->rank, &shape->axis);
    shape->reduced[shape->axis] = true;
    return ok && shape->shape[shape->axis] > 0 && drop_reduced(job, shape);
}

static bool product(const request *job, geometry *shape) {
    const plumb_tensor *left = &job->in[0];
    const plumb_tensor *right = &job->in[1];
    if (left->rank == 0 || right->rank == 0 ||
        (op_is(job, "Gemm") && (left->rank != 2 || right->rank != 2))) {
        return false;
    }
    plumb_tensor a = with_rank(left, 2);
    plumb_tensor b = right->rank == 1 ? with_unit_axis(right, 1) : *right;
    a = int_of(job, "transA", 0) ? transposed(&a, 0, 1) : a;
    b = int_of(job, "transB", 0) ? transposed(&b, 0, 1) : b;
    shape->rank = a.rank - 2;
    const bool ok = a.shape[a.rank - 1] == b.shape[b.rank - 2] && broadcast(&b, 2, true, shape);
    if (left->rank > 1) {
        shape->shape[shape->rank++] = a.shape[a.rank - 2];
    }
    if (right->rank > 1) {
        shape->shape[shape->rank++] = b.shape[b.rank - 1];
    }
    return ok && (!job->present[2] || broadcast(&job->in[2], 0, false, shape));
}

static bool resize(const request *job, geometry *shape) {
    const attribute *scales = attribute_of(job, "scales");
    const attribute *sizes = attribute_of(job, "sizes");
    int axes[PLUMB_MAX_RANK];
    const int count = read_axes(job, "axes", shape->rank, axes);
    bool ok = !scales != !sizes && (scales ? scales : sizes)->count == count;
    shape->scales_by_extents = word_is(job, "keep_aspect_ratio_policy", "stretch", "stretch");
    for (int i = 0; ok && i < count; i++) {
        int64_t *extent = &shape->shape[axes[i]];
        const double exact = scales ? scales->floats[i] * (double)*extent : (double)sizes->ints[i];
        ok = exact >= 0 && exact < 0x1p48 && (scales ? scales->floats[i] > 0 : *extent || !exact);
        *extent = ok ? (int64_t)exact : 0;
        shape->scales_by_extents = shape->scales_by_extents && exact == (double)*extent;
    }
    if (!shape->scales_by_extents) {
        /* No library takes such a problem, so its shape does not matter. */
        memcpy(shape->shape, job->out.shape, sizeof shape->shape);
    }
    return ok;
}

static bool pad(const request *job, geometry *shape) {
    const attribute *pads = attribute_of(job, "pads");
    int axes[PLUMB_MAX_RANK];
    const int count = read_axes(job, "axes", shape->rank, axes);
    const bool ok = pads && pads->count == 2 * count;
    for (int i = 0; ok && i < count; i++) {
        shape->before[axes[i]] = pads->ints[i];
        shape->after[axes[i]] = pads->ints[count + i];
        shape->shape[axes[i]] += pads->ints[i] + pads->ints[count + i];
    }
    return ok;
}

static bool transpose(const request *job, geometry *shape) {
    const bool ok = read_axes(job, "perm", shape->rank, shape->order) == shape->rank;
    for (int axis = 0; ok && axis < shape->rank; axis++) {
        shape->order[axis] =
            attribute_of(job, "perm") ? shape->order[axis] : shape->rank - 1 - axis;
        shape->shape[axis] = job->in[0].shape[shape->order[axis]];
    }
    return ok;
}

static bool concat(const request *job, geometry *shape) {
    bool ok = read_axis(int_of(job, "axis", PLUMB_MAX_RANK), shape->rank, &shape->axis);
    for (const plumb_tensor *part = job->in + 1; ok && part < job->in + job->input_count; part++) {
        ok = part->rank == shape->rank;
        for (int axis = 0; ok && axis < shape->rank; axis++) {
            ok = axis == shape->axis || part->shape[axis] == shape->shape[axis];
        }
        shape->shape[shape->axis] += part->shape[shape->axis];
    }
    return ok;
}

static int64_t clamp_index(int64_t index, int64_t extent, int64_t least, int64_t most) {
    index += index < 0 ? extent : 0;
    index = index < least ? least : index;
    return index > most ? most : index;
}

static bool slice(const request *job, geometry *shape) {
    const attribute *starts = attribute_of(job, "starts");
    const attribute *ends = attribute_of(job, "ends");
    const attribute *steps = attribute_of(job, "steps");
    int axes[PLUMB_MAX_RANK];
    const int count = starts ? read_axes(job, "axes", starts->count, axes) : -1;
    bool ok = starts && ends && starts->count == count && ends->count == count &&
              (!steps || steps->count == count);
    for (int axis = 0; axis < shape->rank; axis++) {
        shape->step[axis] = 1;
    }
    for (int i = 0; ok && i < count; i++) {
        const int64_t extent = shape->shape[axes[i]];
        const int64_t step = int_at(job, "steps", i, 1);
        const int64_t back = step < 0;
        const int64_t start = clamp_index(starts->ints[i], extent, 0, extent - back);
        const int64_t distance = clamp_index(ends->ints[i], extent, -back, extent - back) - start;
        const bool moves = step != 0 && distance != 0 && (distance < 0) == back;
        shape->shape[axes[i]] = moves ? (distance + (back ? 1 : -1)) / step + 1 : 0;
        shape->start[axes[i]] = start;
        shape->step[axes[i]] = shape->shape[axes[i]] > 1 ? step : 1;
        ok = step != 0;
    }
    return ok;
}

static bool reshape(const request *job, geometry *shape) {
    const attribute *stated = attribute_of(job, "shape");
    int inferred = 0;
    bool ok = stated && stated->count <= PLUMB_MAX_RANK;
    shape->rank = ok ? stated->count : 0;
    for (int axis = 0; axis < shape->rank; axis++) {
        const int64_t extent = stated->ints[axis];
        const bool copied = extent == 0 && !int_of(job, "allowzero", 0);
        ok = ok && (!copied || axis < job->in[0].rank);
        inferred += extent == -1;
        shape->shape[axis] = copied         ? shape->shape[axis]
                             : extent == -1 ? job->out.shape[axis]
                                            : extent;
    }
    return ok && inferred <= 1 && element_count(&job->out) == element_count(job->in);
}

static bool gather(const request *job, geometry *shape) {
    const plumb_tensor *indices = &job->in[1];
    const bool ok = job->present[1] &&
                    read_axis(int_of(job, "axis", 0), shape->rank, &shape->axis) &&
                    shape->rank + indices->rank - 1 <= PLUMB_MAX_RANK;
    if (ok) {
        int64_t *at = shape->shape + shape->axis;
        memmove(at + indices->rank, at + 1, (shape->rank - shape->axis - 1) * sizeof *at);
        memcpy(at, indices->shape, indices->rank * sizeof *at);
        shape->rank += indices->rank - 1;
    }
    return ok;
}

static bool blocks(const request *job, geometry *shape) {
    const int64_t size = int_of(job, "blocksize", 0);
    const bool outward = op_is(job, "DepthToSpace");
    bool ok = shape->rank == 4 && size > 0 && size < INT32_MAX;
    for (int axis = 1; ok && axis < 4; axis++) {
        const int64_t factor = axis == 1 ? size * size : size;
        const bool grows = outward == (axis > 1);
        ok = grows || shape->shape[axis] % factor == 0;
        shape->shape[axis] = grows ? shape->shape[axis] * factor : shape->shape[axis] / factor;
    }
    return ok;
}

/* An operator that is not listed works element by element. */
static const struct row {
    const char *op;
    rule *check;
} rules[] = {
    {"Conv", convolution_rule},
    {"ConvTranspose", convolution_rule},
    {"Gemm", product},
    {"MatMul", product},
    {"MaxPool", pool_rule},
    {"AveragePool", pool_rule},
    {"LpPool", pool_rule},
    {"GlobalAveragePool", global_pool},
    {"GlobalMaxPool", global_pool},
    {"ReduceMax", reduction},
    {"ReduceMin", reduction},
    {"ReduceSum", reduction},
    {"ReduceMean", reduction},
    {"ReduceProd", reduction},
    {"ReduceL2", reduction},
    {"ReduceSumSquare", reduction},
    {"ArgMax", search},
    {"ArgMin", search},
    {"Softmax", along_axis},
    {"LogSoftmax", along_axis},
    {"LayerNormalization", along_axis},
    {"LpNormalization", along_axis},
    {"BatchNormalization", by_channel},
    {"LRN", by_channel},
    {"Resize", resize},
    {"Pad", pad},
    {"Transpose", transpose},
    {"Concat", concat},
    {"Slice", slice},
    {"Reshape", reshape},
    {"Gather", gather},
    {"DepthToSpace", blocks},
    {"SpaceToDepth", blocks},
};

plumb_status geometry_of(const request *job, geometry *shape, plumb_message *message) {
    const struct row *row = ROW_OF(job, rules);
    const attribute *clamp = attribute_of(job, "clamp");
    *shape = (geometry){
        .rank = job->in[0].rank,
        .low = clamp ? clamp->floats[0] : float_of(job, "min", op_is(job, "Relu") ? 0 : -INFINITY),
        .high = clamp ? clamp->floats[1] : float_of(job, "max", INFINITY),
    };
    memcpy(shape->shape, job->in[0].shape, sizeof shape->shape);
    if (!(row ? row->check : elementwise)(job, shape) ||
        (clamp && (clamp->count != 2 || shape->low > shape->high))) {
        return answer(message, PLUMB_INVALID, "%s forbids these shapes or attributes", job->op);
    }
    const bool same = shape->rank == job->out.rank &&
                      memcmp(shape->shape, job->out.shape, shape->rank * sizeof(int64_t)) == 0;
    return same ? PLUMB_OK : answer(message, PLUMB_INVALID, "the output has the wrong shape");
}

plumb_tensor with_kept_axes(const request *job, const geometry *shape) {
    plumb_tensor view = job->out;
    for (int axis = 0; view.rank < job->in[0].rank; axis++) {
        view = shape->reduced[axis] ? with_unit_axis(&view, axis) : view;
    }
    return view;
}

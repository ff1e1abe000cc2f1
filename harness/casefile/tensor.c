#include "harness/casefile/tensor.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"
#include "harness/casefile/npy.h"

static const char *const tensor_keys[] = {"shape", "dtype", "layout",     "memory", "fill", "data",
                                          "file",  "scale", "zero_point", "axis",   NULL};

static bool same_shape(const ref_box *a, const ref_box *b) {
    return a->rank == b->rank && memcmp(a->shape, b->shape, a->rank * sizeof(int64_t)) == 0;
}

static bool read_file(scope *in, const node *name, tensor_spec *tensor, ref_box *shape) {
    if (name->kind != NODE_SCALAR) {
        return complain(in->log, name->at, "file is the path of a .npy file");
    }
    const char *slash = strrchr(name->at.path, '/');
    const int folder = slash && *name->text != '/' ? (int)(slash + 1 - name->at.path) : 0;
    char *path = text_format("%.*s%s", folder, name->at.path, name->text);
    FILE *file = fopen(path, "rbe");
    const char *problem = file ? npy_read(file, shape, &tensor->data) : strerror(errno);
    if (problem) {
        complain(in->log, name->at, "cannot read %s: %s", path, problem);
    } else {
        tensor->data_count = ref_box_count(shape);
    }
    if (file) {
        fclose(file);
    }
    free(path);
    return !problem;
}

/* The nesting of `data`, which is a shape only if it is more than one list deep. */
static ref_box nesting_of(const node *data) {
    ref_box shape = {0};
    for (; data && data->kind == NODE_LIST && shape.rank < PLUMB_MAX_RANK;
         data = data->count ? data->items[0] : NULL) {
        shape.shape[shape.rank++] = data->count;
    }
    return shape;
}

/* The shape is stated, or comes from the file or from the nesting of the data. */
static bool read_contents(scope *in, const node *map, tensor_spec *tensor, ref_box *shape,
                          bool *has_shape) {
    const node *stated = map_get(map, "shape");
    const node *data = map_get(map, "data");
    const node *file = map_get(map, "file");
    const node *fill = map_get(map, "fill");
    if ((data != NULL) + (file != NULL) + (fill != NULL) > 1) {
        return complain(in->log, map->at, "a tensor has only one of data, file and fill");
    }
    ref_box found = nesting_of(data);
    tensor->has_fill = fill != NULL;
    if ((stated && !read_shape(in, stated, shape->shape, &shape->rank)) ||
        (fill && !read_fill(in, fill, &tensor->fill)) ||
        (data && !read_reals(in, data, &tensor->data, &tensor->data_count)) ||
        (file && !read_file(in, file, tensor, &found))) {
        return false;
    }
    const bool implied = file || found.rank > 1;
    *has_shape = stated || implied;
    if (!stated) {
        *shape = found;
    }
    return !stated || !implied || same_shape(shape, &found) ||
           complain(in->log, (file ? file : data)->at, "these values do not have the stated shape");
}

static bool read_storage(scope *in, const node *map, tensor_spec *tensor, ref_view *view) {
    const node *dtype = map_get(map, "dtype");
    const node *layout = map_get(map, "layout");
    const node *memory = map_get(map, "memory");
    const node *scale = map_get(map, "scale");
    const node *zero_point = map_get(map, "zero_point");
    tensor->has_layout = layout != NULL;
    tensor->has_memory = memory != NULL;
    bool ok = !dtype || read_dtype(in, dtype, &view->dtype);
    ok = (!layout || read_layout(in, layout, &tensor->layout)) && ok;
    ok = (!memory || read_memory(in, memory, &tensor->memory)) && ok;
    ok = (!scale || read_reals(in, scale, &tensor->scales, &tensor->scale_count)) && ok;
    return (!zero_point ||
            read_reals(in, zero_point, &tensor->zero_points, &tensor->zero_point_count)) &&
           ok;
}

static bool read_axis(scope *in, const node *map, ref_view *view) {
    const node *axis = map_get(map, "axis");
    int64_t stated = 0;
    ref_error error;
    return !axis || (read_integer(in, axis, &stated) &&
                     (ref_check_axis(stated, view->rank, "axis", &view->quantized_axis, &error) ||
                      complain(in->log, axis->at, "%s", error.text)));
}

bool read_tensor(scope *in, const node *value, problem_spec *problem, int slot) {
    ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    tensor_spec *tensor = &problem->tensors[slot];
    ref_box shape = {0};
    bool has_shape = true;
    bool ok = true;
    if (value->kind == NODE_LIST) {
        ok = read_shape(in, value, shape.shape, &shape.rank);
    } else if (value->kind == NODE_MAP) {
        ok = map_check_keys(value, tensor_keys, in->log);
        ok = read_contents(in, value, tensor, &shape, &has_shape) && ok;
        ok = read_storage(in, value, tensor, view) && ok;
    } else {
        return complain(in->log, value->at,
                        "a tensor is a shape or a mapping, as in inputs: [[1, 3, 8, 8]]");
    }
    if (slot == OUTPUT_SLOT) {
        problem->has_known_shape = has_shape;
        problem->known_shape = shape;
        return ok && (!tensor->has_fill || complain(in->log, value->at, "an output has no fill"));
    }
    view->present = true;
    view->rank = shape.rank;
    memcpy(view->shape, shape.shape, sizeof view->shape);
    return ok &&
           (has_shape || tensor->data || complain(in->log, value->at, "this input has no shape")) &&
           (value->kind != NODE_MAP || read_axis(in, value, view));
}

static bool check_integers(scope *in, const node *source, plumb_dtype dtype, const double *values,
                           int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        if (ref_round(dtype, values[i]) != values[i]) {
            return complain(
                in->log, source->at, "%s cannot hold %.17g%s", ref_dtype_names[dtype], values[i],
                ref_format_of(dtype)->quantized ? "; write codes, not real values" : "");
        }
    }
    return true;
}

static bool check_data(scope *in, const node *source, const ref_box *shape, plumb_dtype dtype,
                       tensor_spec *tensor) {
    if (tensor->data_count != ref_box_count(shape)) {
        return complain(in->log, source->at,
                        "the tensor has %" PRId64 " elements, but here are %" PRId64,
                        ref_box_count(shape), tensor->data_count);
    }
    if (!ref_format_of(dtype)->floating) {
        return check_integers(in, source, dtype, tensor->data, tensor->data_count);
    }
    for (int64_t i = 0; i < tensor->data_count; i++) {
        const double stored = ref_round(dtype, tensor->data[i]);
        if (isinf(stored) && isfinite(tensor->data[i])) {
            return complain(in->log, source->at, "%s cannot hold %g; write .inf for infinity",
                            ref_dtype_names[dtype], tensor->data[i]);
        }
        tensor->data[i] = stored;
    }
    return true;
}

static bool check_count(scope *in, const node *list, int64_t count, const ref_view *view) {
    if (!list || count == 1) {
        return true;
    }
    if (view->quantized_axis < 0) {
        return complain(in->log, list->at, "a value for each channel needs an axis");
    }
    return count == view->shape[view->quantized_axis] ||
           complain(in->log, list->at, "axis %d has %" PRId64 " channels, but here are %" PRId64,
                    view->quantized_axis, view->shape[view->quantized_axis], count);
}

static bool check_scales(scope *in, const node *map, const problem_spec *problem, int slot) {
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    const tensor_spec *tensor = &problem->tensors[slot];
    const node *scale = map_get(map, "scale");
    const node *zero_point = map_get(map, "zero_point");
    if (!ref_format_of(view->dtype)->quantized && !is_quantized_bias(&problem->oracle, slot)) {
        return !(scale || zero_point || view->quantized_axis >= 0) ||
               complain(in->log, map->at,
                        "this tensor is %s, which has no scale, zero point or axis",
                        ref_dtype_names[view->dtype]);
    }
    if (view->quantized_axis >= 0 && view->shape[view->quantized_axis] > NPY_MAX_ELEMENTS) {
        return complain(in->log, map->at, "a tensor has at most 2^24 scales");
    }
    for (int64_t i = 0; scale && i < tensor->scale_count; i++) {
        if (!(isnormal((float)tensor->scales[i]) && tensor->scales[i] > 0)) {
            return complain(in->log, scale->at, "a scale is a positive, normal f32");
        }
    }
    return check_count(in, scale, tensor->scale_count, view) &&
           check_count(in, zero_point, tensor->zero_point_count, view) &&
           (!tensor->zero_points || check_integers(in, zero_point, view->dtype, tensor->zero_points,
                                                   tensor->zero_point_count));
}

static bool check_fill(scope *in, const node *value, const fill_spec *fill, plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    const bool holds = fill->min >= format->lowest && fill->max <= format->highest &&
                       (format->floating || ceil(fill->min) <= fill->max);
    return fill->kind != FILL_RANGE || format->quantized || holds ||
           complain(in->log, value->at, "%s cannot hold the fill from %g to %g", format->name,
                    fill->min, fill->max);
}

bool check_tensor(scope *in, const node *value, problem_spec *problem, int slot) {
    ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    tensor_spec *tensor = &problem->tensors[slot];
    const bool is_output = slot == OUTPUT_SLOT;
    if (!is_output && !tensor->data &&
        !check_fill(in, value, tensor->has_fill ? &tensor->fill : &problem->fill, view->dtype)) {
        return false;
    }
    if (value->kind != NODE_MAP) {
        return true;
    }
    const ref_box shape =
        is_output && problem->has_known_shape ? problem->known_shape : ref_view_box(view);
    const node *source = map_get(value, "data") ? map_get(value, "data") : map_get(value, "file");
    const bool fits = !tensor->data || check_data(in, source, &shape, view->dtype, tensor);
    return (!is_output || read_axis(in, value, view)) && check_scales(in, value, problem, slot) &&
           fits;
}

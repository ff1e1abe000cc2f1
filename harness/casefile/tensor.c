#include "harness/casefile/tensor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"
#include "harness/casefile/npy.h"
#include "harness/problem/validate.h"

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
    problem_set_input_shape(problem, slot, &shape);
    return ok &&
           (has_shape || tensor->data || complain(in->log, value->at, "this input has no shape")) &&
           (value->kind != NODE_MAP || read_axis(in, value, view));
}

/* Blames the key that the error names, or else the whole tensor. */
static bool blame(scope *in, const node *map, const ref_error *error) {
    const node *part = map_get(map, error->key);
    part = !part && strcmp(error->key, "data") == 0 ? map_get(map, "file") : part;
    return complain(in->log, (part ? part : map)->at, "%s", error->text);
}

bool check_tensor(scope *in, const node *value, problem_spec *problem, int slot) {
    ref_error error;
    if (!validate_fill(problem, slot, &error)) {
        return complain(in->log, value->at, "%s", error.text);
    }
    if (value->kind != NODE_MAP) {
        return true;
    }
    const bool fits = validate_data(problem, slot, &error) || blame(in, value, &error);
    return (slot != OUTPUT_SLOT || read_axis(in, value, &problem->oracle.output)) &&
           (validate_scales(problem, slot, &error) || blame(in, value, &error)) && fits;
}

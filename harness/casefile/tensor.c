#include "harness/casefile/tensor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/casefile/npy.h"
#include "harness/problem/validate.h"

static const char *const tensor_keys[] = {
    "shape", "dtype",      "layout", "memory",     "fill",        "data",   "file",
    "scale", "zero_point", "axis",   "block_size", "scale_dtype", "offset", NULL};
static const char *const scale_keys[] = {"scale",      "zero_point",  "offset", "axis",
                                         "block_size", "scale_dtype", NULL};

static bool same_shape(const ref_box *a, const ref_box *b) {
    return a->rank == b->rank && memcmp(a->shape, b->shape, a->rank * sizeof(int64_t)) == 0;
}

static bool read_file(scope *in, const node *name, plumb_dtype dtype, tensor_spec *tensor,
                      ref_box *shape) {
    if (name->kind != NODE_SCALAR) {
        return complain(in->log, name->at, "file is the path of a .npy file");
    }
    const char *slash = strrchr(name->at.path, '/');
    const int folder = slash && *name->text != '/' ? (int)(slash + 1 - name->at.path) : 0;
    char *path = text_format("%.*s%s", folder, name->at.path, name->text);
    FILE *file = fopen(path, "rbe");
    const char *problem = file ? npy_read(file, dtype, shape, &tensor->data) : strerror(errno);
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
static bool read_contents(scope *in, const node *map, plumb_dtype dtype, tensor_spec *tensor,
                          ref_box *shape, bool *has_shape) {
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
        (file && !read_file(in, file, dtype, tensor, &found))) {
        return false;
    }
    const bool implied = file || (data && found.rank > 1);
    *has_shape = stated || implied;
    if (!stated) {
        *shape = found;
    }
    return !stated || !implied || same_shape(shape, &found) ||
           complain(in->log, (file ? file : data)->at, "these values do not have the stated shape");
}

static bool states_scaling(const node *map) {
    bool any = false;
    for (const char *const *key = scale_keys; *key; key++) {
        any = any || map_get(map, *key);
    }
    return any;
}

/* ONNX's int8 is a plain integer or a code, as it has a scale or not. Our own names are exact. */
static bool read_type(scope *in, const node *map, ref_view *view) {
    const node *dtype = map_get(map, "dtype");
    if (!dtype || !read_dtype(in, dtype, &view->dtype)) {
        return !dtype;
    }
    const int code = code_with_values_of(view->dtype);
    if (code >= 0 && find_word(ref_dtype_names, dtype->text) < 0 && states_scaling(map)) {
        view->dtype = code;
    }
    return true;
}

static bool read_placement(scope *in, const node *map, tensor_spec *tensor) {
    const node *layout = map_get(map, "layout");
    const node *memory = map_get(map, "memory");
    tensor->has_layout = layout != NULL;
    tensor->has_memory = memory != NULL;
    const bool ok = !layout || read_layout(in, layout, &tensor->layout);
    return (!memory || read_memory(in, memory, &tensor->memory)) && ok;
}

static bool read_scaling(scope *in, const node *map, tensor_spec *tensor, ref_view *view) {
    const node *scale = map_get(map, "scale");
    const node *zero_point = map_get(map, "zero_point");
    const node *offset = map_get(map, "offset");
    const node *block_size = map_get(map, "block_size");
    const node *scale_dtype = map_get(map, "scale_dtype");
    const bool draws_offsets =
        offset && offset->kind == NODE_SCALAR && strcasecmp(offset->text, "random") == 0;
    int word = PLUMB_SCALE_F32;
    bool ok = !scale || read_reals(in, scale, &tensor->scales, &tensor->scale_count);
    ok = (!zero_point ||
          read_reals(in, zero_point, &tensor->zero_points, &tensor->zero_point_count)) &&
         ok;
    ok = (!offset || draws_offsets ||
          read_reals(in, offset, &tensor->offsets, &tensor->offset_count)) &&
         ok;
    ok =
        (!block_size || read_bounded(in, block_size, 0, REF_MAX_ELEMENTS, &view->block_size)) && ok;
    ok =
        (!scale_dtype || read_word(in, scale_dtype, "scale_dtype", ref_scale_dtype_names, &word)) &&
        ok;
    view->scale_dtype = word;
    view->has_offsets = offset != NULL;
    return ok;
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
        ok = read_type(in, value, view) && ok;
        ok = read_contents(in, value, view->dtype, tensor, &shape, &has_shape) && ok;
        ok = read_placement(in, value, tensor) && ok;
        ok = read_scaling(in, value, tensor, view) && ok;
    } else {
        return complain(in->log, value->at,
                        "a tensor is a shape or a mapping, as in inputs: [[1, 3, 8, 8]]");
    }
    view->scaled_float = ref_is_among(view->dtype, REF_SMALL_FLOATS) && value->kind == NODE_MAP &&
                         states_scaling(value);
    scale_where_needed(&problem->oracle, slot);
    if (is_output_slot(slot)) {
        problem->has_known_shape[slot - OUTPUT_SLOT] = has_shape;
        problem->known_shapes[slot - OUTPUT_SLOT] = shape;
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

/* A table that is the wrong way round has the right count. */
static bool check_nesting(scope *in, const node *table, const ref_view *view) {
    const ref_box nesting = nesting_of(table);
    const ref_box wanted = ref_view_scale_box(view);
    if (view->block_size == 0 || nesting.rank < 2 || same_shape(&nesting, &wanted)) {
        return true;
    }
    char shape[PLUMB_MAX_RANK * 20];
    FILE *out = must(fmemopen(shape, sizeof shape, "w"));
    write_list(out, wanted.shape, wanted.rank);
    fclose(out);
    return complain(in->log, table->at, "nested, these have the shape of the blocks, %s", shape);
}

static bool check_scales(scope *in, const node *map, const problem_spec *problem, int slot) {
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    ref_error error;
    return (validate_scales(problem, slot, &error) || blame(in, map, &error)) &&
           check_nesting(in, map_get(map, "scale"), view) &&
           check_nesting(in, map_get(map, "zero_point"), view) &&
           check_nesting(in, map_get(map, "offset"), view);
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
    return (!is_output_slot(slot) || read_axis(in, value, SLOT_VIEW(&problem->oracle, slot))) &&
           check_scales(in, value, problem, slot) && fits;
}

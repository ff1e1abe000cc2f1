/* Convolutions, pools, sums and copies. */
#include "adapters/ggml/graph.h"

/* ggml's first axis is ONNX's last. */
static int reversed(const plumb_request *stage, int axis) {
    return stage->in->rank - 1 - axis;
}

static bool is_dense_image(graph *self, value x) {
    const plumb_window_axis *at = self->shape.window;
    return has_f32_rows(self, x) &&
           require(self,
                   self->shape.spatial == 2 && ggml_is_contiguous(x) &&
                       plumb_has_short_steps(&self->shape) && at[0].before == at[0].after &&
                       at[1].before == at[1].after && !at[0].extra && !at[1].extra,
                   "ggml takes dense NCHW images, with the same pad at both ends");
}

static value convolution(graph *self, const plumb_request *stage, value x) {
    const plumb_window_axis *down = &self->shape.window[0];
    const plumb_window_axis *across = &self->shape.window[1];
    const int64_t groups = self->shape.groups;
    const bool is_transposed = plumb_op_is(stage, "ConvTranspose");
    value w = input_of(self, stage, 1);
    if (!is_dense_image(self, x) || !is_dense_image(self, w) ||
        !require(self, groups == 1 || (!is_transposed && w->ne[2] == 1 && w->ne[3] == groups),
                 "ggml has one group, or one for each channel") ||
        !require(self,
                 !is_transposed || (down->stride == across->stride && !down->before &&
                                    !across->before && down->dilation * across->dilation == 1),
                 "ggml's transposed convolution has one stride, and no pad or dilation")) {
        return NULL;
    }
    value y = is_transposed ? ggml_conv_transpose_2d_p0(self->context, w, x, (int)down->stride)
                            : (groups == 1 ? ggml_conv_2d_direct : ggml_conv_2d_dw_direct)(
                                  self->context, w, x, (int)across->stride, (int)down->stride,
                                  (int)across->before, (int)down->before, (int)across->dilation,
                                  (int)down->dilation);
    if (!stage->present[2]) {
        return y;
    }
    value bias = input_of(self, stage, 2);
    return has_f32_rows(self, bias)
               ? ggml_add(self->context, y, ggml_reshape_3d(self->context, bias, 1, 1, bias->ne[0]))
               : NULL;
}

static value pool(graph *self, const plumb_request *stage, value x) {
    const plumb_window_axis *down = &self->shape.window[0];
    const plumb_window_axis *across = &self->shape.window[1];
    const bool averages = plumb_op_is(stage, "AveragePool");
    if (!is_dense_image(self, x) ||
        !require(self,
                 down->dilation * across->dilation == 1 && !plumb_int_of(stage, "ceil_mode") &&
                     (!averages || plumb_int_of(stage, "count_include_pad") ||
                      down->before + across->before == 0),
                 "ggml's pools have no dilation or ceil_mode, and count their pads")) {
        return NULL;
    }
    return ggml_pool_2d(self->context, x, averages ? GGML_OP_POOL_AVG : GGML_OP_POOL_MAX,
                        (int)across->kernel, (int)down->kernel, (int)across->stride,
                        (int)down->stride, (float)across->before, (float)down->before);
}

static value resize(graph *self, const plumb_request *stage, value x) {
    const char *coordinates = "coordinate_transformation_mode";
    const plumb_tensor out = plumb_with_rank(&stage->out, GGML_MAX_DIMS);
    const bool corners = plumb_word_is(stage, coordinates, "align_corners");
    const bool is_linear = plumb_word_is(stage, "mode", "linear");
    const bool is_taken = is_linear
                              ? (corners || plumb_word_is(stage, coordinates, "half_pixel")) &&
                                    out.shape[0] == x->ne[3] && out.shape[1] == x->ne[2]
                              : plumb_word_is(stage, coordinates, "asymmetric") &&
                                    plumb_word_is(stage, "nearest_mode", "floor");
    if (!require(self, x->type == GGML_TYPE_F32 && self->shape.is_plain_resize && is_taken,
                 "ggml resizes f32 by the ratio of the extents, in three of ONNX's ways")) {
        return NULL;
    }
    return ggml_interpolate(self->context, x, out.shape[3], out.shape[2], out.shape[1],
                            out.shape[0],
                            (is_linear ? GGML_SCALE_MODE_BILINEAR : GGML_SCALE_MODE_NEAREST) |
                                (corners ? GGML_SCALE_FLAG_ALIGN_CORNERS : 0));
}

static value pad(graph *self, const plumb_request *stage, value x) {
    const bool wraps = plumb_word_is(stage, "mode", "wrap");
    int ends[GGML_MAX_DIMS][2] = {0};
    for (int axis = 0; axis < stage->in->rank; axis++) {
        ends[reversed(stage, axis)][0] = (int)self->shape.before[axis];
        ends[reversed(stage, axis)][1] = (int)self->shape.after[axis];
        require(self, (uint64_t)(self->shape.before[axis] | self->shape.after[axis]) <= INT32_MAX,
                "ggml's pads are not negative, and have 32 bits");
    }
    if (!has_f32_rows(self, x) || !require(self,
                                           wraps || (plumb_word_is(stage, "mode", "constant") &&
                                                     plumb_float_of(stage, "constant_value") == 0),
                                           "ggml pads with zeros, or wraps")) {
        return NULL;
    }
    return (wraps ? ggml_pad_ext_circular : ggml_pad_ext)(self->context, x, ends[0][0], ends[0][1],
                                                          ends[1][0], ends[1][1], ends[2][0],
                                                          ends[2][1], ends[3][0], ends[3][1]);
}

static value row_sum(graph *self, const plumb_request *stage, value x) {
    for (int axis = 0; axis < stage->in->rank; axis++) {
        require(self, self->shape.reduced[axis] == !reversed(stage, axis), "ggml sums rows");
    }
    return has_f32_rows(self, x)
               ? (plumb_op_is(stage, "ReduceSum") ? ggml_sum_rows : ggml_mean)(self->context, x)
               : NULL;
}

static value running_sum(graph *self, const plumb_request *stage, value x) {
    return has_f32_rows(self, x) &&
                   require(self,
                           !reversed(stage, self->shape.axis) && !plumb_int_of(stage, "reverse") &&
                               !plumb_int_of(stage, "exclusive"),
                           "ggml sums rows from their start")
               ? ggml_cumsum(self->context, x)
               : NULL;
}

static value concat(graph *self, const plumb_request *stage, value x) {
    for (int input = 1; input < stage->input_count && x; input++) {
        value next = input_of(self, stage, input);
        x = next ? ggml_concat(self->context, x, next, reversed(stage, self->shape.axis)) : NULL;
    }
    return x;
}

static value repeat(graph *self, const plumb_request *stage, value x) {
    const plumb_tensor out = plumb_with_rank(&stage->out, GGML_MAX_DIMS);
    return require(self, x->nb[0] == ggml_type_size(x->type) && plumb_element_count(&out) > 0,
                   "ggml repeats contiguous rows, once or more")
               ? ggml_repeat_4d(self->context, x, out.shape[3], out.shape[2], out.shape[1],
                                out.shape[0])
               : NULL;
}

static value transpose(graph *self, const plumb_request *stage, value x) {
    int places[GGML_MAX_DIMS] = {0, 1, 2, 3};
    for (int axis = 0; axis < stage->in->rank; axis++) {
        places[reversed(stage, self->shape.order[axis])] = reversed(stage, axis);
    }
    return ggml_permute(self->context, x, places[0], places[1], places[2], places[3]);
}

/* The graph ends with a copy into the output. */
static value copy(graph *self, const plumb_request *stage, value x) {
    (void)self;
    (void)stage;
    return x;
}

translation *layer_translation(const plumb_request *stage) {
    static const struct row {
        const char *op;
        translation *translate;
    } rows[] = {{"Conv", convolution},    {"ConvTranspose", convolution},
                {"MaxPool", pool},        {"AveragePool", pool},
                {"Resize", resize},       {"Pad", pad},
                {"ReduceSum", row_sum},   {"ReduceMean", row_sum},
                {"CumSum", running_sum},  {"Concat", concat},
                {"Tile", repeat},         {"Expand", repeat},
                {"Transpose", transpose}, {"Cast", copy},
                {"Reshape", copy}};
    const struct row *row = PLUMB_ROW_OF(stage, rows);
    return row ? row->translate : NULL;
}

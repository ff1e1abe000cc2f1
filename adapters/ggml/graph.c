#include "adapters/ggml/graph.h"

bool require(graph *self, bool condition, const char *obstacle) {
    self->obstacle = self->obstacle || condition ? self->obstacle : obstacle;
    return !self->obstacle;
}

static enum ggml_type type_of(plumb_dtype dtype) {
    return dtype == PLUMB_F32    ? GGML_TYPE_F32
           : dtype == PLUMB_F16  ? GGML_TYPE_F16
           : dtype == PLUMB_BF16 ? GGML_TYPE_BF16
                                 : GGML_TYPE_COUNT;
}

static value place_at(graph *self, value tensor, int place, size_t offset) {
    self->placed[self->placed_count++] = (struct placed){tensor, place, offset};
    return tensor;
}

/* A view's first axis is contiguous. So it is made in the order of the strides, and permuted. */
value view_of(graph *self, const plumb_tensor *tensor, int place) {
    if (!require(self, tensor->rank <= GGML_MAX_DIMS, "ggml has four axes") ||
        !require(self, type_of(tensor->dtype) != GGML_TYPE_COUNT,
                 "the adapter takes floats here")) {
        return NULL;
    }
    const plumb_tensor whole = plumb_with_rank(tensor, GGML_MAX_DIMS);
    const int64_t element = plumb_element_bytes(whole.dtype);
    int64_t extents[GGML_MAX_DIMS];
    int64_t strides[GGML_MAX_DIMS];
    int64_t span = 1;
    int first = 0;
    for (int axis = GGML_MAX_DIMS - 1; axis >= 0; axis--) {
        extents[axis] = whole.shape[GGML_MAX_DIMS - 1 - axis];
        strides[axis] = whole.strides[GGML_MAX_DIMS - 1 - axis];
        span += (extents[axis] - 1) * strides[axis] / element;
        first = strides[axis] == element && extents[axis] > 1 ? axis : first;
    }
    first = extents[0] > 1 ? first : 0;
    if (!require(self, extents[first] <= 1 || strides[first] == element, "no axis is contiguous")) {
        return NULL;
    }
    int order[GGML_MAX_DIMS] = {first};
    for (int axis = 0, next = 1; axis < GGML_MAX_DIMS; axis++) {
        if (axis != first) {
            order[next++] = axis;
        }
    }
    /* ggml's own tensors are never as odd as the stride of a single element may be here. */
    for (int i = 1; i < GGML_MAX_DIMS; i++) {
        if (extents[order[i]] <= 1 || plumb_element_count(tensor) == 0) {
            strides[order[i]] = extents[order[i - 1]] * (i > 1 ? strides[order[i - 1]] : element);
        }
    }
    span = plumb_element_count(tensor) > 0 ? span : 0;
    value all =
        place_at(self, ggml_new_tensor_1d(self->context, type_of(whole.dtype), span), place, 0);
    value view =
        ggml_view_4d(self->context, all, extents[order[0]], extents[order[1]], extents[order[2]],
                     extents[order[3]], strides[order[1]], strides[order[2]], strides[order[3]], 0);
    return first ? ggml_permute(self->context, view, order[0], order[1], order[2], order[3]) : view;
}

value input_of(graph *self, const plumb_request *stage, int input) {
    return view_of(self, &stage->in[input], stage->input_offset + input);
}

value restated_tensor(graph *self, enum ggml_type type, const int64_t *extents) {
    self->restated = ggml_new_tensor(self->context, type, GGML_MAX_DIMS, extents);
    return place_at(self, self->restated, IN_RESTATED, 0);
}

bool has_f32_rows(graph *self, value x) {
    return require(self, x && x->type == GGML_TYPE_F32 && x->nb[0] == sizeof(float),
                   "this operator takes contiguous rows of f32");
}

static bool is_placed(const graph *self, value tensor) {
    for (int i = 0; i < self->placed_count; i++) {
        if (self->placed[i].tensor == tensor) {
            return true;
        }
    }
    return false;
}

void finish_graph(graph *self, value result, const plumb_tensor *target) {
    struct ggml_context *context = self->context;
    if (result->type == type_of(target->dtype) && !result->view_src && plumb_is_dense(target)) {
        place_at(self, result, IN_OUTPUT, 0);
    } else {
        value output = view_of(self, target, IN_OUTPUT);
        if (!output) {
            return;
        }
        result = ggml_cpy(context, result, output);
    }
    self->nodes = ggml_new_graph_custom(context, MOST_TENSORS, false);
    ggml_build_forward_expand(self->nodes, result);
    for (value t = ggml_get_first_tensor(context); t; t = ggml_get_next_tensor(context, t)) {
        if (!t->view_src && !is_placed(self, t)) {
            place_at(self, t, IN_WORKSPACE, self->workspace_bytes);
            self->workspace_bytes +=
                plumb_round_up((int64_t)ggml_nbytes(t), PLUMB_WORKSPACE_ALIGNMENT);
        }
    }
    ggml_backend_dev_t processor = ggml_backend_reg_dev_get(ggml_backend_cpu_reg(), 0);
    for (int i = 0; i < ggml_graph_n_nodes(self->nodes); i++) {
        require(self, ggml_backend_dev_supports_op(processor, ggml_graph_node(self->nodes, i)),
                "ggml's CPU backend does not support one of the nodes");
    }
    if (!self->obstacle) {
        self->plan = ggml_graph_plan(self->nodes, self->job->threads, NULL);
    }
}

void bind_graph(graph *self, const plumb_arguments *arguments) {
    for (const struct placed *one = self->placed; one < self->placed + self->placed_count; one++) {
        char *base = one->place == IN_WORKSPACE  ? arguments->workspace
                     : one->place == IN_RESTATED ? arguments->parts[RESTATED]
                     : one->place == IN_OUTPUT   ? arguments->outputs[0]
                                                 : (void *)arguments->inputs[one->place];
        one->tensor->data = base + one->offset;
    }
    struct ggml_context *context = self->context;
    for (value t = ggml_get_first_tensor(context); t; t = ggml_get_next_tensor(context, t)) {
        if (t->view_src) {
            t->data = (char *)t->view_src->data + t->view_offs;
        }
    }
    self->plan.work_data = arguments->parts[WORK_BUFFER];
}

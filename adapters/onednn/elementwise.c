/* Element-wise operators, reductions, normalisations and copies. */
#include "adapters/onednn/program.h"

static bool is_float(const plumb_tensor *tensor) {
    return tensor->dtype == PLUMB_F32 || tensor->dtype == PLUMB_F16 || tensor->dtype == PLUMB_BF16;
}

/* oneDNN takes s32 too, but documents that it computes in f32. */
static void require_floats(program *self) {
    require(self, is_float(self->job->in) && is_float(&self->job->out),
            "this primitive has no zero points, and computes integers in f32");
}

typedef struct {
    memory_desc x, y;
} ends;

static ends float_ends(program *self) {
    const ends both = {memory_of(self, self->job->in), memory_of(self, &self->job->out)};
    require_floats(self);
    pass_ends(self, both.x, both.y);
    return both;
}

static void pass_parameter(program *self, int name, int input) {
    require(self, self->job->in[input].dtype == PLUMB_F32, "the adapter's parameters are f32");
    pass(&self->main, name, memory_of(self, &self->job->in[input]), input);
}

void eltwise(program *self) {
    const ends of = float_ends(self);
    const eltwise_form form = eltwise_form_of(self->job);
    DESCRIBE(self, eltwise_forward, dnnl_forward_inference, form.algorithm, of.x, of.y, form.alpha,
             form.beta);
}

static memory_desc aligned_memory(program *self, int input) {
    const plumb_tensor view = plumb_with_rank(&self->job->in[input], self->job->out.rank);
    return memory_of(self, &view);
}

void binary(program *self) {
    require_floats(self);
    if (!require(self, self->job->input_count == 2 && is_float(&self->job->in[1]),
                 "oneDNN takes two floats")) {
        return;
    }
    memory_desc a = aligned_memory(self, 0);
    memory_desc b = aligned_memory(self, 1);
    memory_desc y = memory_of(self, &self->job->out);
    set_post_ops(self);
    DESCRIBE(self, binary, binary_rule(self->job)->algorithm, a, b, y);
    pass_ends(self, a, y);
    pass(&self->main, DNNL_ARG_SRC_1, b, 1);
}

void prelu(program *self) {
    const ends of = float_ends(self);
    memory_desc slope = aligned_memory(self, 1);
    DESCRIBE(self, prelu_forward, dnnl_forward_inference, of.x, slope, of.y);
    pass(&self->main, DNNL_ARG_WEIGHTS, slope, 1);
}

void softmax(program *self) {
    const ends of = float_ends(self);
    DESCRIBE(self, softmax_forward, dnnl_forward_inference, self->algorithm, of.x, of.y,
             self->shape.axis);
}

void reduce(program *self) {
    const plumb_request *job = self->job;
    const plumb_tensor out = plumb_with_kept_axes(job, &self->shape);
    const bool selects =
        self->algorithm == dnnl_reduction_max || self->algorithm == dnnl_reduction_min;
    if (!selects || !plumb_is_quantized(job->in) || !plumb_same_encoding(job->in, &out)) {
        require_floats(self);
    }
    memory_desc x = memory_of(self, job->in);
    memory_desc y = memory_of(self, &out);
    DESCRIBE(self, reduction, self->algorithm, x, y, plumb_op_is(job, "ReduceL1") ? 1 : 2, 0);
    pass_ends(self, x, y);
}

void batch_norm(program *self) {
    static const int names[] = {0, DNNL_ARG_SCALE, DNNL_ARG_SHIFT, DNNL_ARG_MEAN,
                                DNNL_ARG_VARIANCE};
    const ends of = float_ends(self);
    require(self, self->job->in->rank > 1, "oneDNN's statistics are for each channel");
    for (int input = 1; input < PLUMB_COUNT_OF(names); input++) {
        pass_parameter(self, names[input], input);
    }
    DESCRIBE(self, batch_normalization_forward, dnnl_forward_inference, of.x, of.y,
             plumb_float_of(self->job, "epsilon"),
             dnnl_use_global_stats | dnnl_use_scale | dnnl_use_shift);
}

void group_norm(program *self) {
    const plumb_request *job = self->job;
    const ends of = float_ends(self);
    pass_parameter(self, DNNL_ARG_SCALE, 1);
    pass_parameter(self, DNNL_ARG_SHIFT, 2);
    DESCRIBE(self, group_normalization_forward, dnnl_forward_inference, of.x, of.y,
             plumb_attribute_of(job, "num_groups") ? plumb_int_of(job, "num_groups")
                                                   : job->in->shape[1],
             plumb_float_of(job, "epsilon"), dnnl_use_scale | dnnl_use_shift);
}

void layer_norm(program *self) {
    const plumb_request *job = self->job;
    const ends of = float_ends(self);
    const int last = job->in->rank - 1;
    require(self, self->shape.axis == last, "oneDNN normalises the last axis");
    for (int input = 1; input <= 2; input++) {
        const plumb_tensor *parameter = &job->in[input];
        if (job->present[input]) {
            require(self, parameter->rank == 1 && parameter->shape[0] == job->in->shape[last],
                    "oneDNN's scale and shift are vectors");
            pass_parameter(self, input == 1 ? DNNL_ARG_SCALE : DNNL_ARG_SHIFT, input);
        }
    }
    DESCRIBE(self, layer_normalization_forward, dnnl_forward_inference, of.x, of.y, NULL,
             plumb_float_of(job, "epsilon"),
             dnnl_use_scale | (job->present[2] ? dnnl_use_shift : 0) |
                 (plumb_op_is(job, "RMSNormalization") ? dnnl_rms_norm : 0));
}

void lrn(program *self) {
    const plumb_request *job = self->job;
    const ends of = float_ends(self);
    const int64_t size = plumb_int_of(job, "size");
    require(self, job->in->rank <= 2 + PLUMB_MOST_SPATIAL,
            "oneDNN's LRN has up to three spatial axes");
    require(self, size % 2 == 1, "oneDNN's window is centred, so its size is odd");
    DESCRIBE(self, lrn_forward, dnnl_forward_inference, self->algorithm, of.x, of.y, size,
             plumb_float_of(job, "alpha"), plumb_float_of(job, "beta"),
             plumb_float_of(job, "bias"));
}

static int mask_of(const plumb_tensor *tensor) {
    return tensor->quantized_axis < 0 ? 0 : 1 << tensor->quantized_axis;
}

void reorder(program *self) {
    const plumb_request *job = self->job;
    const plumb_tensor from =
        plumb_op_is(job, "Transpose") ? plumb_permuted(job->in, self->shape.order) : *job->in;
    require(self, job->out.dtype != PLUMB_S32,
            "oneDNN passes s32 through f32, and rounds to it where ONNX truncates");
    require(self, plumb_has_whole_bytes(from.dtype) && plumb_has_whole_bytes(job->out.dtype),
            "oneDNN has 4 bits only for weights");
    if (!plumb_same_encoding(&from, &job->out) || from.offsets) {
        set_encoding(self, &self->main, DNNL_ARG_FROM, &from, mask_of(&from), 1);
        set_encoding(self, &self->main, DNNL_ARG_TO, &job->out, mask_of(&job->out), 1);
    }
    memory_desc x = memory_of(self, &from);
    memory_desc y = memory_of(self, &job->out);
    ATTEMPT(self, dnnl_reorder_primitive_desc_create(&self->main.description, x, engine, y, engine,
                                                     self->main.attributes));
    pass_ends(self, x, y);
}

void concat(program *self) {
    const plumb_request *job = self->job;
    memory_desc parts[PLUMB_MOST_INPUTS];
    for (int i = 0; i < job->input_count; i++) {
        require(self, plumb_same_encoding(&job->in[i], &job->out),
                "oneDNN joins codes as they are");
        parts[i] = memory_of(self, &job->in[i]);
        pass(&self->main, DNNL_ARG_MULTIPLE_SRC + i, parts[i], i);
    }
    memory_desc y = memory_of(self, &job->out);
    DESCRIBE(self, concat, y, job->input_count, self->shape.axis, parts);
    pass(&self->main, DNNL_ARG_DST, y, IN_OUTPUT);
}

/* Element-wise operators, reductions, normalisations and copies. */
#include <math.h>
#include <stdlib.h>

#include "adapters/onednn/program.h"

/* oneDNN takes s32 too, but documents that it computes in f32. */
static void require_floats(program *self) {
    require(self, self->job->in->dtype == PLUMB_F32,
            "this primitive has no zero points, and computes integers in f32");
}

/* For a primitive that takes one description for its input and its output. */
static dnnl_memory_desc_t shared_memory(program *self) {
    const dnnl_memory_desc_t x = memory_of(self, self->job->in);
    const dnnl_memory_desc_t y = memory_of(self, &self->job->out);
    require_floats(self);
    require(self, dnnl_memory_desc_equal(&x, &y),
            "this primitive's output has the strides of its input");
    return x;
}

static void pass_input(program *self, int name, int input) {
    const dnnl_memory_desc_t memory = memory_of(self, &self->job->in[input]);
    pass(&self->main, name, &memory, input);
}

void eltwise(program *self) {
    const dnnl_memory_desc_t x = shared_memory(self);
    const eltwise_form form = eltwise_form_of(self->job);
    dnnl_eltwise_desc_t operation;
    ATTEMPT(self, dnnl_eltwise_forward_desc_init(&operation, dnnl_forward_inference, form.algorithm,
                                                 &x, form.alpha, form.beta));
    describe(self, &operation, &x, &x);
}

static dnnl_memory_desc_t aligned_memory(program *self, int input) {
    const plumb_tensor view = plumb_with_rank(&self->job->in[input], self->job->out.rank);
    return memory_of(self, &view);
}

void binary(program *self) {
    require_floats(self);
    require(self, self->job->input_count == 2, "oneDNN takes two inputs");
    const dnnl_memory_desc_t a = aligned_memory(self, 0);
    const dnnl_memory_desc_t b = aligned_memory(self, 1);
    const dnnl_memory_desc_t y = memory_of(self, &self->job->out);
    dnnl_binary_desc_t operation;
    ATTEMPT(self, dnnl_binary_desc_init(&operation, binary_rule(self->job)->algorithm, &a, &b, &y));
    set_post_ops(self);
    describe(self, &operation, &a, &y);
    pass(&self->main, DNNL_ARG_SRC_1, &b, 1);
}

void prelu(program *self) {
    const dnnl_memory_desc_t x = shared_memory(self);
    const dnnl_memory_desc_t slope = aligned_memory(self, 1);
    dnnl_prelu_desc_t operation;
    ATTEMPT(self, dnnl_prelu_forward_desc_init(&operation, dnnl_forward_inference, &x, &slope));
    describe(self, &operation, &x, &x);
    pass(&self->main, DNNL_ARG_WEIGHTS, &slope, 1);
}

void softmax(program *self) {
    const dnnl_memory_desc_t x = shared_memory(self);
    dnnl_softmax_v2_desc_t operation;
    ATTEMPT(self, dnnl_softmax_v2_forward_desc_init(&operation, dnnl_forward_inference,
                                                    self->algorithm, &x, &x, self->shape.axis));
    describe(self, &operation, &x, &x);
}

void reduce(program *self) {
    const plumb_request *job = self->job;
    const plumb_tensor out = plumb_with_kept_axes(job, &self->shape);
    const bool selects =
        self->algorithm == dnnl_reduction_max || self->algorithm == dnnl_reduction_min;
    if (!selects || !plumb_is_quantized(job->in) || !plumb_same_encoding(job->in, &out)) {
        require_floats(self);
    }
    const dnnl_memory_desc_t x = memory_of(self, job->in);
    const dnnl_memory_desc_t y = memory_of(self, &out);
    dnnl_reduction_desc_t operation;
    ATTEMPT(self, dnnl_reduction_desc_init(&operation, self->algorithm, &x, &y, 2, 0));
    describe(self, &operation, &x, &y);
}

void batch_norm(program *self) {
    static const int names[] = {0, DNNL_ARG_SCALE, DNNL_ARG_SHIFT, DNNL_ARG_MEAN,
                                DNNL_ARG_VARIANCE};
    const dnnl_memory_desc_t x = shared_memory(self);
    dnnl_batch_normalization_desc_t operation;
    require(self, self->job->in->dtype == PLUMB_F32 && x.ndims > 1,
            "oneDNN's statistics are f32, for each channel");
    ATTEMPT(self, dnnl_batch_normalization_forward_desc_init(
                      &operation, dnnl_forward_inference, &x, plumb_float_of(self->job, "epsilon"),
                      dnnl_use_global_stats | dnnl_use_scale | dnnl_use_shift));
    describe(self, &operation, &x, &x);
    for (int input = 1; input < PLUMB_COUNT_OF(names); input++) {
        pass_input(self, names[input], input);
    }
}

void layer_norm(program *self) {
    const plumb_request *job = self->job;
    const dnnl_memory_desc_t x = shared_memory(self);
    const int last = job->in->rank - 1;
    require(self, self->shape.axis == last && job->in->dtype == PLUMB_F32,
            "oneDNN normalises the last axis, with f32 parameters");
    for (int input = 1; input <= 2; input++) {
        const plumb_tensor *parameter = &job->in[input];
        if (job->present[input]) {
            require(self, parameter->rank == 1 && parameter->shape[0] == job->in->shape[last],
                    "oneDNN's scale and shift are vectors");
            pass_input(self, input == 1 ? DNNL_ARG_SCALE : DNNL_ARG_SHIFT, input);
        }
    }
    dnnl_layer_normalization_desc_t operation;
    ATTEMPT(self, dnnl_layer_normalization_forward_desc_init(
                      &operation, dnnl_forward_inference, &x, NULL, plumb_float_of(job, "epsilon"),
                      dnnl_use_scale | (job->present[2] ? dnnl_use_shift : 0)));
    describe(self, &operation, &x, &x);
}

void lrn(program *self) {
    const plumb_request *job = self->job;
    const dnnl_memory_desc_t x = shared_memory(self);
    const int64_t size = plumb_int_of(job, "size");
    dnnl_lrn_desc_t operation;
    require(self, x.ndims <= 2 + PLUMB_MOST_SPATIAL, "oneDNN's LRN has up to three spatial axes");
    require(self, size % 2 == 1, "oneDNN's window is centred, so its size is odd");
    ATTEMPT(self,
            dnnl_lrn_forward_desc_init(&operation, dnnl_forward_inference, self->algorithm, &x,
                                       size, plumb_float_of(job, "alpha"),
                                       plumb_float_of(job, "beta"), plumb_float_of(job, "bias")));
    describe(self, &operation, &x, &x);
}

/* oneDNN gives scale * (x - zero point) + zero point. */
static void set_conversion(program *self, const plumb_tensor *from, const plumb_tensor *to) {
    const plumb_tensor *codes = plumb_is_quantized(from) ? from : to;
    const int32_t zero_point = plumb_zero_point_of(codes);
    float *scales = calloc(codes->scale_count > 0 ? codes->scale_count : 1, sizeof *scales);
    ATTEMPT(self, scales ? dnnl_success : dnnl_out_of_memory);
    require(self, !plumb_is_quantized(from) || !plumb_is_quantized(to),
            "the adapter does not requantize");
    for (int64_t i = 0; scales && i < codes->scale_count; i++) {
        scales[i] = codes == from ? codes->scales[i] : 1 / codes->scales[i];
        require(self, codes->zero_points[i] == zero_point, "oneDNN's reorder has one zero point");
    }
    ATTEMPT(self, dnnl_primitive_attr_set_output_scales(
                      self->attributes, codes->scale_count,
                      codes->scale_count > 1 ? 1 << codes->quantized_axis : 0, scales));
    ATTEMPT(self, dnnl_primitive_attr_set_zero_points(self->attributes,
                                                      codes == from ? DNNL_ARG_SRC : DNNL_ARG_DST,
                                                      1, 0, &zero_point));
    free(scales);
}

void reorder(program *self) {
    const plumb_request *job = self->job;
    const plumb_tensor from =
        plumb_op_is(job, "Transpose") ? plumb_permuted(job->in, self->shape.order) : *job->in;
    require(self, job->out.dtype != PLUMB_S32,
            "oneDNN passes s32 through f32, and rounds to it where ONNX truncates");
    if (!plumb_same_encoding(&from, &job->out) &&
        (plumb_is_quantized(&from) || plumb_is_quantized(&job->out))) {
        set_conversion(self, &from, &job->out);
    }
    const dnnl_memory_desc_t x = memory_of(self, &from);
    const dnnl_memory_desc_t y = memory_of(self, &job->out);
    ATTEMPT(self, dnnl_reorder_primitive_desc_create(&self->main.description, &x, engine, &y,
                                                     engine, self->attributes));
    pass(&self->main, DNNL_ARG_FROM, &x, 0);
    pass(&self->main, DNNL_ARG_TO, &y, IN_OUTPUT);
}

void concat(program *self) {
    const plumb_request *job = self->job;
    dnnl_memory_desc_t parts[PLUMB_MOST_INPUTS];
    for (int i = 0; i < job->input_count; i++) {
        require(self, plumb_same_encoding(&job->in[i], &job->out),
                "oneDNN joins codes as they are");
        parts[i] = memory_of(self, &job->in[i]);
        pass(&self->main, DNNL_ARG_MULTIPLE_SRC + i, &parts[i], i);
    }
    const dnnl_memory_desc_t y = memory_of(self, &job->out);
    ATTEMPT(self,
            dnnl_concat_primitive_desc_create(&self->main.description, &y, job->input_count,
                                              self->shape.axis, parts, self->attributes, engine));
    pass(&self->main, DNNL_ARG_DST, &y, IN_OUTPUT);
}

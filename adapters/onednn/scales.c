/* Scales and zero points. A product gives (post-ops(scales * sum + bias)) / scale + zero point. */
#include "adapters/onednn/program.h"

static bool has_zero_points(const plumb_tensor *tensor, int32_t other_than) {
    bool found = false;
    for (int64_t i = 0; i < tensor->scale_count; i++) {
        found = found || tensor->zero_points[i] != other_than;
    }
    return found;
}

void set_encoding(program *self, step *to, int name, const plumb_tensor *tensor, int mask,
                  float factor) {
    const int64_t count = tensor->scale_count > 1 ? tensor->scale_count : 1;
    if (!require(self, !tensor->block_size && (mask || count == 1), "oneDNN has one scale here") ||
        (tensor->scale_count == 0 && factor == 1)) {
        return;
    }
    ATTEMPT(self, dnnl_primitive_attr_set_scales_mask(to->attributes, name, count > 1 ? mask : 0));
    float *scales = pass_table(self, to, DNNL_ARG_ATTR_SCALES | name, count, dnnl_f32);
    for (int64_t i = 0; scales && i < count; i++) {
        scales[i] = factor * (tensor->scale_count ? tensor->scales[i] : 1);
    }
    if (has_zero_points(tensor, 0)) {
        const bool vary = has_zero_points(tensor, plumb_zero_point_of(tensor));
        ATTEMPT(self,
                dnnl_primitive_attr_set_zero_points_mask(to->attributes, name, vary ? mask : 0));
        void *table =
            pass_table(self, to, DNNL_ARG_ATTR_ZERO_POINTS | name, vary ? count : 1, dnnl_s32);
        if (table) {
            memcpy(table, tensor->zero_points, (vary ? count : 1) * sizeof(int32_t));
        }
    }
}

/* oneDNN's tables are [K / block, N], however the weights lie. */
void set_block_encoding(program *self, const plumb_product *product, int rank) {
    const plumb_tensor *w = product->weights;
    const dnnl_dims_t group = {plumb_weight_block(product), 1};
    if (!require(self, group[0] > 1 && product->k % group[0] == 0,
                 "oneDNN has whole blocks along K")) {
        return;
    }
    const int mask = 3 << (rank - 2);
    const int64_t count = product->k / group[0] * product->n;
    step *to = &self->main;
    ATTEMPT(self, dnnl_primitive_attr_set_scales(to->attributes, DNNL_ARG_WEIGHTS, mask, 2, group,
                                                 dnnl_f32));
    float *scales = pass_table(self, to, DNNL_ARG_ATTR_SCALES | DNNL_ARG_WEIGHTS, count, dnnl_f32);
    int32_t *zero_points = NULL;
    if (has_zero_points(w, 0)) {
        ATTEMPT(self, dnnl_primitive_attr_set_zero_points(to->attributes, DNNL_ARG_WEIGHTS, mask, 2,
                                                          group, dnnl_s32));
        zero_points =
            pass_table(self, to, DNNL_ARG_ATTR_ZERO_POINTS | DNNL_ARG_WEIGHTS, count, dnnl_s32);
    }
    for (int64_t i = 0; scales && i < count; i++) {
        const int64_t index =
            plumb_weight_scale_index(product, i % product->n, i / product->n * group[0]);
        scales[i] = w->scales[index];
        if (zero_points) {
            zero_points[i] = w->zero_points[index];
        }
    }
}

/* oneDNN's bias is real, so a reorder makes it so. */
static memory_desc pass_bias(program *self, const plumb_tensor *bias) {
    memory_desc given = memory_of(self, bias);
    if (bias->scale_count == 0) {
        pass(&self->main, DNNL_ARG_BIAS, given, 2);
        return given;
    }
    dnnl_dims_t extents = {0};
    memcpy(extents, bias->shape, sizeof bias->shape);
    memory_desc real = dense_memory(self, bias->rank, extents, dnnl_f32);
    require(self, bias->scale_count == 1 || bias->shape[bias->rank - 1] == bias->scale_count,
            "the bias's scales lie along another axis");
    set_encoding(self, &self->rescale, DNNL_ARG_FROM, bias, 1 << (bias->rank - 1), 1);
    pass_reordered(self, &self->rescale, DNNL_ARG_BIAS, given, real, 2);
    return real;
}

memory_desc set_output_stage(program *self, const plumb_tensor *bias, float alpha) {
    const plumb_request *job = self->job;
    require(self, plumb_element_count(&job->in[1]) > 0 || plumb_element_count(&job->out) == 0,
            "oneDNN computes nothing from empty weights");
    require(self, job->out.dtype != PLUMB_S32, "oneDNN passes s32 through f32");
    require(self, plumb_has_whole_bytes(job->in->dtype) && plumb_has_whole_bytes(job->out.dtype),
            "oneDNN has 4 bits only for weights");
    if (!plumb_is_quantized(job->in) && plumb_is_quantized(&job->in[1])) {
        /* Without this it would refuse to widen the weights. */
        ATTEMPT(self, dnnl_primitive_attr_set_fpmath_mode_v2(self->main.attributes,
                                                             dnnl_fpmath_mode_strict, true));
    }
    set_encoding(self, &self->main, DNNL_ARG_SRC, job->in, 0, alpha);
    set_encoding(self, &self->main, DNNL_ARG_DST, &job->out, 0, 1);
    set_post_ops(self);
    return job->present[2] ? pass_bias(self, bias) : NULL;
}

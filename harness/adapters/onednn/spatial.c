/* Convolutions, matrix products, pools and resampling. */
#include <stdlib.h>

#include "harness/adapters/onednn/program.h"

typedef struct {
    dnnl_dims_t kernel, strides, gaps, before, after;
} window;

static window window_of(const geometry *shape, int extra_sign) {
    window result = {0};
    for (int i = 0; i < shape->spatial; i++) {
        const window_axis *axis = &shape->window[i];
        result.kernel[i] = axis->kernel;
        result.strides[i] = axis->stride;
        result.gaps[i] = axis->dilation - 1;
        result.before[i] = axis->before;
        result.after[i] = axis->after + extra_sign * axis->extra;
    }
    return result;
}

static void set_zero_point(program *it, int name, const plumb_tensor *tensor) {
    const int32_t zero_point = zero_point_of(tensor);
    if (zero_point != 0) {
        ATTEMPT(it, dnnl_primitive_attr_set_zero_points(it->attributes, name, 1, 0, &zero_point));
    }
}

/* oneDNN gives scale * (sum + bias), then the clamp, then the output's zero point. */
static void set_output_stage(program *it, float alpha, int channel_axis) {
    const request *job = it->job;
    const plumb_tensor *w = &job->in[1];
    const int64_t count = w->scale_count > 1 ? w->scale_count : 1;
    float *scales = calloc(count, sizeof *scales);
    ATTEMPT(it, scales ? dnnl_success : dnnl_out_of_memory);
    for (int64_t i = 0; scales && i < count; i++) {
        scales[i] =
            alpha * scale_of(job->in) * (w->scale_count ? w->scales[i] : 1) / scale_of(&job->out);
        require(it, !w->scale_count || w->zero_points[i] == zero_point_of(w),
                "oneDNN's weights have one zero point");
    }
    require(it, has_plain_bias(job), "oneDNN's bias has the scale of the products");
    ATTEMPT(it, dnnl_primitive_attr_set_output_scales(it->attributes, count,
                                                      count > 1 ? 1 << channel_axis : 0, scales));
    free(scales);
    set_zero_point(it, DNNL_ARG_SRC, job->in);
    set_zero_point(it, DNNL_ARG_WEIGHTS, w);
    set_zero_point(it, DNNL_ARG_DST, &job->out);
    if (attribute_of(job, "clamp")) {
        dnnl_post_ops_t fused = NULL;
        ATTEMPT(it, dnnl_post_ops_create(&fused));
        ATTEMPT(it, dnnl_post_ops_append_eltwise(fused, 1, dnnl_eltwise_clip,
                                                 (float)it->shape.low / scale_of(&job->out),
                                                 (float)it->shape.high / scale_of(&job->out)));
        ATTEMPT(it, dnnl_primitive_attr_set_post_ops(it->attributes, fused));
        dnnl_post_ops_destroy(fused);
    }
}

void convolution(program *it) {
    const request *job = it->job;
    const bool backward = op_is(job, "ConvTranspose");
    const bool grouped = it->shape.groups > 1;
    const window at = window_of(&it->shape, -1);
    plumb_tensor weights = grouped ? in_groups(&job->in[1], it->shape.groups) : job->in[1];
    weights = backward ? transposed(&weights, grouped, grouped + 1) : weights;
    require(it, !backward || !grouped || weights.scale_count <= 1,
            "oneDNN has a scale for each output channel, not for each in a group");
    const dnnl_memory_desc_t x = memory_of(it, job->in);
    const dnnl_memory_desc_t w = memory_of(it, &weights);
    const dnnl_memory_desc_t b = memory_of(it, &job->in[2]);
    const dnnl_memory_desc_t y = memory_of(it, &job->out);
    dnnl_memory_desc_t any_order;
    dnnl_convolution_desc_t operation;
    ATTEMPT(it, dnnl_memory_desc_init_by_tag(&any_order, w.ndims, w.dims, w.data_type,
                                             dnnl_format_tag_any));
    ATTEMPT(it, (backward ? dnnl_dilated_deconvolution_forward_desc_init
                          : dnnl_dilated_convolution_forward_desc_init)(
                    &operation, dnnl_forward_inference, it->algorithm, &x, &any_order,
                    job->present[2] ? &b : NULL, &y, at.strides, at.gaps, at.before, at.after));
    set_output_stage(it, 1, 1);
    describe(it, &operation, &x, &y);
    pass_weights(it, &w);
    if (job->present[2]) {
        pass(&it->main, DNNL_ARG_BIAS, &b, 2);
    }
}

void matmul(program *it) {
    const request *job = it->job;
    const float alpha = float_of(job, "alpha", 1);
    plumb_tensor left = transposed(job->in, 0, int_of(job, "transA", 0) != 0);
    plumb_tensor right = transposed(&job->in[1], 0, int_of(job, "transB", 0) != 0);
    plumb_tensor out = job->out;
    if (right.rank == 1) {
        right = with_unit_axis(&right, 1);
        out = with_unit_axis(&out, out.rank);
    }
    out = left.rank == 1 ? with_unit_axis(&out, out.rank - 1) : out;
    left = with_rank(&left, out.rank);
    right = with_rank(&right, out.rank);
    const plumb_tensor bias = with_rank(&job->in[2], out.rank);
    require(it, !job->present[2] || float_of(job, "beta", 1) == alpha,
            "oneDNN scales the product and the bias by one factor");
    const dnnl_memory_desc_t a = memory_of(it, &left);
    const dnnl_memory_desc_t b = memory_of(it, &right);
    const dnnl_memory_desc_t c = memory_of(it, &bias);
    const dnnl_memory_desc_t y = memory_of(it, &out);
    dnnl_matmul_desc_t operation;
    ATTEMPT(it, dnnl_matmul_desc_init(&operation, &a, &b, job->present[2] ? &c : NULL, &y));
    set_output_stage(it, alpha, out.rank - 1);
    describe(it, &operation, &a, &y);
    pass(&it->main, DNNL_ARG_WEIGHTS, &b, 1);
    if (job->present[2]) {
        pass(&it->main, DNNL_ARG_BIAS, &c, 2);
    }
}

void pool(program *it) {
    const request *job = it->job;
    const bool counts_padding = int_of(job, "count_include_pad", 0);
    const window at = window_of(&it->shape, 1);
    for (int i = 0; i < it->shape.spatial; i++) {
        require(it, !counts_padding || it->shape.window[i].extra == 0,
                "oneDNN would count the overhang of ceil_mode as padding");
    }
    require(it, same_encoding(job->in, &job->out) && !(counts_padding && zero_point_of(job->in)),
            "oneDNN pools codes as they are, and pads with the code 0");
    const dnnl_memory_desc_t x = memory_of(it, job->in);
    const dnnl_memory_desc_t y = memory_of(it, &job->out);
    dnnl_pooling_v2_desc_t operation;
    ATTEMPT(it, dnnl_pooling_v2_forward_desc_init(
                    &operation, dnnl_forward_inference,
                    counts_padding ? dnnl_pooling_avg_include_padding : it->algorithm, &x, &y,
                    at.strides, at.kernel, at.gaps, at.before, at.after));
    describe(it, &operation, &x, &y);
}

void resample(program *it) {
    const request *job = it->job;
    const bool linear = word_is(job, "mode", "linear", "");
    require(it,
            it->shape.scales_by_extents && job->in->rank >= 3 && job->in->rank <= 5 &&
                job->in->shape[0] == job->out.shape[0] && job->in->shape[1] == job->out.shape[1] &&
                word_is(job, "coordinate_transformation_mode", "half_pixel", "half_pixel") &&
                (linear || word_is(job, "nearest_mode", "round_prefer_ceil", "")),
            "oneDNN resizes spatial axes by the ratio of the extents, with half_pixel and ties up");
    require(it, !is_quantized(job->in) || (!linear && same_encoding(job->in, &job->out)),
            "oneDNN's resampling has no zero points");
    const dnnl_memory_desc_t x = memory_of(it, job->in);
    const dnnl_memory_desc_t y = memory_of(it, &job->out);
    dnnl_resampling_desc_t operation;
    ATTEMPT(it, dnnl_resampling_forward_desc_init(
                    &operation, dnnl_forward_inference,
                    linear ? dnnl_resampling_linear : dnnl_resampling_nearest, NULL, &x, &y));
    describe(it, &operation, &x, &y);
}

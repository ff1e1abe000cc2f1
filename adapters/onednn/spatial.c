/* Convolutions, matrix products, pools and resampling. */
#include <stdlib.h>

#include "adapters/onednn/program.h"

typedef struct {
    dnnl_dims_t kernel, strides, gaps, before, after;
} window;

static window window_of(const plumb_geometry *shape, int extra_sign) {
    window result = {0};
    for (int i = 0; i < shape->spatial; i++) {
        const plumb_window_axis *axis = &shape->window[i];
        result.kernel[i] = axis->kernel;
        result.strides[i] = axis->stride;
        result.gaps[i] = axis->dilation - 1;
        result.before[i] = axis->before;
        result.after[i] = axis->after + extra_sign * axis->extra;
    }
    return result;
}

static void set_zero_point(program *self, int name, const plumb_tensor *tensor) {
    const int32_t zero_point = plumb_zero_point_of(tensor);
    if (zero_point != 0) {
        ATTEMPT(self,
                dnnl_primitive_attr_set_zero_points(self->attributes, name, 1, 0, &zero_point));
    }
}

/* oneDNN gives scale * (sum + bias), then the post-ops, then the output's zero point. */
static void set_output_stage(program *self, float alpha, int channel_axis) {
    const plumb_request *job = self->job;
    const plumb_tensor *w = &job->in[1];
    const int64_t count = w->scale_count > 1 ? w->scale_count : 1;
    float *scales = calloc(count, sizeof *scales);
    ATTEMPT(self, scales ? dnnl_success : dnnl_out_of_memory);
    for (int64_t i = 0; scales && i < count; i++) {
        scales[i] = alpha * plumb_scale_of(job->in) * (w->scale_count ? w->scales[i] : 1) /
                    scale_before_post_ops(job);
        require(self, !w->scale_count || w->zero_points[i] == plumb_zero_point_of(w),
                "oneDNN's weights have one zero point");
    }
    require(self, plumb_element_count(w) > 0 || plumb_element_count(&job->out) == 0,
            "oneDNN computes nothing from empty weights");
    require(self, plumb_has_plain_bias(job), "oneDNN's bias has the scale of the products");
    ATTEMPT(self, dnnl_primitive_attr_set_output_scales(self->attributes, count,
                                                        count > 1 ? 1 << channel_axis : 0, scales));
    free(scales);
    set_zero_point(self, DNNL_ARG_SRC, job->in);
    set_zero_point(self, DNNL_ARG_WEIGHTS, w);
    set_zero_point(self, DNNL_ARG_DST, &job->out);
    set_post_ops(self);
}

typedef struct {
    plumb_tensor x, w, bias, y;
    window at;
    float alpha;
    bool free_images; /* oneDNN chooses their formats, as it always does for the weights. */
} convolution_form;

static void convolve(program *self, const convolution_form *form) {
    const plumb_request *job = self->job;
    const dnnl_memory_desc_t x = memory_of(self, &form->x);
    const dnnl_memory_desc_t w = memory_of(self, &form->w);
    const dnnl_memory_desc_t b = memory_of(self, &form->bias);
    const dnnl_memory_desc_t y = memory_of(self, &form->y);
    const dnnl_memory_desc_t source = form->free_images ? in_any_order(self, &x) : x;
    const dnnl_memory_desc_t weights = in_any_order(self, &w);
    const dnnl_memory_desc_t target = form->free_images ? in_any_order(self, &y) : y;
    const window *at = &form->at;
    dnnl_convolution_desc_t operation;
    ATTEMPT(self, (plumb_op_is(job, "ConvTranspose") ? dnnl_dilated_deconvolution_forward_desc_init
                                                     : dnnl_dilated_convolution_forward_desc_init)(
                      &operation, dnnl_forward_inference, self->algorithm, &source, &weights,
                      job->present[2] ? &b : NULL, &target, at->strides, at->gaps, at->before,
                      at->after));
    set_output_stage(self, form->alpha, 1);
    choose(self, &operation);
    pass_as_chosen(self, DNNL_ARG_WEIGHTS, &w, 1);
    pass_as_chosen(self, DNNL_ARG_SRC, &x, 0);
    pass_as_chosen(self, DNNL_ARG_DST, &y, IN_OUTPUT);
    if (job->present[2]) {
        pass(&self->main, DNNL_ARG_BIAS, &b, 2);
    }
}

static void convolve_images(program *self, bool free_images) {
    const plumb_request *job = self->job;
    const bool backward = plumb_op_is(job, "ConvTranspose");
    const bool grouped = self->shape.groups > 1;
    plumb_tensor weights = grouped ? plumb_in_groups(&job->in[1], self->shape.groups) : job->in[1];
    weights = backward ? plumb_transposed(&weights, grouped, grouped + 1) : weights;
    require(self, !backward || !grouped || weights.scale_count <= 1,
            "oneDNN has a scale for each output channel, not for each in a group");
    convolve(self, &(convolution_form){*job->in, weights, job->in[2], job->out,
                                       window_of(&self->shape, -1), 1, free_images});
}

void convolution(program *self) {
    convolve_images(self, false);
}

void reordered_convolution(program *self) {
    convolve_images(self, true);
}

/* Rows as the pixels of one image. */
static plumb_tensor as_image(const plumb_tensor *matrix) {
    const plumb_tensor image = plumb_with_rank(matrix, 3);
    return plumb_transposed(&image, 1, 2);
}

/* As a 1x1 convolution. With AVX2 that keeps its weights packed, and the matmul primitive does not.
 */
void reordered_product(program *self) {
    const plumb_request *job = self->job;
    const float alpha = plumb_factor_of(job, "alpha");
    if (!require(self,
                 job->in->rank == 2 && job->in[1].rank == 2 &&
                     (!job->present[2] ||
                      (job->in[2].rank == 1 && plumb_factor_of(job, "beta") == alpha)),
                 "a convolution multiplies two matrices, and scales its bias vector alike")) {
        return;
    }
    require(self, job->step_count == 0, "the operands of steps would not be images");
    const plumb_tensor left = plumb_transposed(job->in, 0, plumb_int_of(job, "transA") != 0);
    const plumb_tensor filters = plumb_transposed(&job->in[1], 0, !plumb_int_of(job, "transB"));
    convolve(self, &(convolution_form){as_image(&left),
                                       plumb_with_unit_axis(&filters, 2),
                                       job->in[2],
                                       as_image(&job->out),
                                       {.strides = {1}},
                                       alpha,
                                       false});
}

void matmul(program *self) {
    const plumb_request *job = self->job;
    const float alpha = plumb_factor_of(job, "alpha");
    plumb_tensor left = plumb_transposed(job->in, 0, plumb_int_of(job, "transA") != 0);
    plumb_tensor right = plumb_transposed(&job->in[1], 0, plumb_int_of(job, "transB") != 0);
    plumb_tensor out = job->out;
    if (right.rank == 1) {
        right = plumb_with_unit_axis(&right, 1);
        out = plumb_with_unit_axis(&out, out.rank);
    }
    out = left.rank == 1 ? plumb_with_unit_axis(&out, out.rank - 1) : out;
    left = plumb_with_rank(&left, out.rank);
    right = plumb_with_rank(&right, out.rank);
    require(self, job->step_count == 0 || out.rank == job->out.rank,
            "the adapter has no post-ops for a product with a vector");
    const plumb_tensor bias = plumb_with_rank(&job->in[2], out.rank);
    require(self, !job->present[2] || plumb_factor_of(job, "beta") == alpha,
            "oneDNN scales the product and the bias by one factor");
    const dnnl_memory_desc_t a = memory_of(self, &left);
    const dnnl_memory_desc_t b = memory_of(self, &right);
    const dnnl_memory_desc_t c = memory_of(self, &bias);
    const dnnl_memory_desc_t y = memory_of(self, &out);
    dnnl_matmul_desc_t operation;
    ATTEMPT(self, dnnl_matmul_desc_init(&operation, &a, &b, job->present[2] ? &c : NULL, &y));
    set_output_stage(self, alpha, out.rank - 1);
    describe(self, &operation, &a, &y);
    pass(&self->main, DNNL_ARG_WEIGHTS, &b, 1);
    if (job->present[2]) {
        pass(&self->main, DNNL_ARG_BIAS, &c, 2);
    }
}

void pool(program *self) {
    const plumb_request *job = self->job;
    const bool counts_padding = plumb_int_of(job, "count_include_pad");
    const window at = window_of(&self->shape, 1);
    for (int i = 0; i < self->shape.spatial; i++) {
        require(self, !counts_padding || self->shape.window[i].extra == 0,
                "oneDNN would count the overhang of ceil_mode as padding");
    }
    require(self,
            plumb_same_encoding(job->in, &job->out) &&
                !(counts_padding && plumb_zero_point_of(job->in)),
            "oneDNN pools codes as they are, and pads with the code 0");
    const dnnl_memory_desc_t x = memory_of(self, job->in);
    const dnnl_memory_desc_t y = memory_of(self, &job->out);
    dnnl_pooling_v2_desc_t operation;
    ATTEMPT(self, dnnl_pooling_v2_forward_desc_init(
                      &operation, dnnl_forward_inference,
                      counts_padding ? dnnl_pooling_avg_include_padding : self->algorithm, &x, &y,
                      at.strides, at.kernel, at.gaps, at.before, at.after));
    describe(self, &operation, &x, &y);
}

/* Through the pooling primitive, where `reduce` uses the reduction. */
void global_pool(program *self) {
    const plumb_tensor *x = self->job->in;
    if (!require(self, x->rank > 2 && x->rank <= 2 + PLUMB_MOST_SPATIAL,
                 "oneDNN pools up to three axes")) {
        return;
    }
    self->shape.spatial = x->rank - 2;
    for (int i = 0; i < self->shape.spatial; i++) {
        self->shape.window[i] =
            (plumb_window_axis){.kernel = x->shape[2 + i], .stride = 1, .dilation = 1};
    }
    pool(self);
}

void resample(program *self) {
    const plumb_request *job = self->job;
    const bool linear = plumb_word_is(job, "mode", "linear");
    require(self,
            self->shape.is_plain_resize && job->in->rank >= 3 && job->in->rank <= 5 &&
                job->in->shape[0] == job->out.shape[0] && job->in->shape[1] == job->out.shape[1] &&
                plumb_word_is(job, "coordinate_transformation_mode", "half_pixel") &&
                (linear || plumb_word_is(job, "nearest_mode", "round_prefer_ceil")),
            "oneDNN resizes spatial axes by the ratio of the extents, with half_pixel and ties up");
    require(self, job->in->dtype != PLUMB_S32, "oneDNN passes s32 through f32");
    require(self,
            !plumb_is_quantized(job->in) || (!linear && plumb_same_encoding(job->in, &job->out)),
            "oneDNN's resampling has no zero points");
    const dnnl_memory_desc_t x = memory_of(self, job->in);
    const dnnl_memory_desc_t y = memory_of(self, &job->out);
    dnnl_resampling_desc_t operation;
    ATTEMPT(self, dnnl_resampling_forward_desc_init(
                      &operation, dnnl_forward_inference,
                      linear ? dnnl_resampling_linear : dnnl_resampling_nearest, NULL, &x, &y));
    describe(self, &operation, &x, &y);
}

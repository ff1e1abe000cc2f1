/* Convolutions, matrix products, pools and resampling. */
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

typedef struct {
    plumb_tensor x, w, bias, y;
    window at;
    float alpha;
    int channel_mask; /* The axes of `w` that count output channels. */
    bool free_images; /* oneDNN chooses their formats, as it always does for the weights. */
} convolution_form;

static void convolve(program *self, const convolution_form *form) {
    memory_desc x = memory_of(self, &form->x);
    memory_desc w = memory_of(self, &form->w);
    memory_desc y = memory_of(self, &form->y);
    memory_desc source = form->free_images ? in_any_order(self, x) : x;
    memory_desc weights = in_any_order(self, w);
    memory_desc target = form->free_images ? in_any_order(self, y) : y;
    const window *at = &form->at;
    require(self, plumb_has_whole_bytes(form->w.dtype), "oneDNN convolves whole bytes");
    set_encoding(self, &self->main, DNNL_ARG_WEIGHTS, &form->w, form->channel_mask, 1);
    memory_desc bias = set_output_stage(self, &form->bias, form->alpha);
    if (plumb_op_is(self->job, "ConvTranspose")) {
        DESCRIBE(self, deconvolution_forward, dnnl_forward_inference, self->algorithm, source,
                 weights, bias, target, at->strides, at->gaps, at->before, at->after);
    } else {
        DESCRIBE(self, convolution_forward, dnnl_forward_inference, self->algorithm, source,
                 weights, bias, target, at->strides, at->gaps, at->before, at->after);
    }
    pass_as_chosen(self, DNNL_ARG_WEIGHTS, w, 1);
    pass_as_chosen(self, DNNL_ARG_SRC, x, 0);
    pass_as_chosen(self, DNNL_ARG_DST, y, IN_OUTPUT);
}

static void convolve_images(program *self, bool free_images) {
    const plumb_request *job = self->job;
    const bool backward = plumb_op_is(job, "ConvTranspose");
    const bool grouped = self->shape.groups > 1;
    plumb_tensor weights = grouped ? plumb_in_groups(&job->in[1], self->shape.groups) : job->in[1];
    weights = backward ? plumb_transposed(&weights, grouped, grouped + 1) : weights;
    require(self, !backward || !grouped || weights.scale_count <= 1,
            "oneDNN has a scale for each output channel, not for each in a group");
    convolve(self,
             &(convolution_form){*job->in, weights, job->in[2], job->out,
                                 window_of(&self->shape, -1), 1, grouped ? 3 : 1, free_images});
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
    if (!require(
            self,
            job->in->rank == 2 && job->in[1].rank == 2 &&
                (!job->present[2] || (job->in[2].rank == 1 && plumb_factor_of(job, "beta") == 1)),
            "a convolution multiplies two matrices, and adds a vector")) {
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
                                       1,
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
    require(self, !job->present[2] || plumb_factor_of(job, "beta") == 1, "oneDNN has no beta");
    memory_desc a = memory_of(self, &left);
    memory_desc b = memory_of(self, &right);
    memory_desc y = memory_of(self, &out);
    if (right.block_size) {
        const bool is_transposed = plumb_int_of(job, "transB");
        const plumb_product product = {.n = right.shape[out.rank - 1],
                                       .k = right.shape[out.rank - 2],
                                       .weights = &job->in[1],
                                       .is_transposed = is_transposed};
        if (require(self, job->in[1].rank == 2, "the adapter has blocks only in one matrix")) {
            set_block_encoding(self, &product, out.rank);
        }
    } else {
        set_encoding(self, &self->main, DNNL_ARG_WEIGHTS, &right, 1 << (out.rank - 1), 1);
    }
    memory_desc c = set_output_stage(self, &bias, alpha);
    DESCRIBE(self, matmul, a, b, c, y);
    pass_ends(self, a, y);
    pass(&self->main, DNNL_ARG_WEIGHTS, b, 1);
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
    memory_desc x = memory_of(self, job->in);
    memory_desc y = memory_of(self, &job->out);
    DESCRIBE(self, pooling_forward, dnnl_forward_inference,
             counts_padding ? dnnl_pooling_avg_include_padding : self->algorithm, x, y, at.strides,
             at.kernel, at.gaps, at.before, at.after);
    pass_ends(self, x, y);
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
    memory_desc x = memory_of(self, job->in);
    memory_desc y = memory_of(self, &job->out);
    DESCRIBE(self, resampling_forward, dnnl_forward_inference,
             linear ? dnnl_resampling_linear : dnnl_resampling_nearest, NULL, x, y);
    pass_ends(self, x, y);
}

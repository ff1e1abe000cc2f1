// Convolutions, matrix products, pools, and the other functions that know where the channels are.
#include <arm_compute/runtime/NEON/functions/NEBatchNormalizationLayer.h>
#include <arm_compute/runtime/NEON/functions/NEDeconvolutionLayer.h>
#include <arm_compute/runtime/NEON/functions/NEDepthToSpaceLayer.h>
#include <arm_compute/runtime/NEON/functions/NEDepthwiseConvolutionLayer.h>
#include <arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h>
#include <arm_compute/runtime/NEON/functions/NEGEMM.h>
#include <arm_compute/runtime/NEON/functions/NEGEMMConvolutionLayer.h>
#include <arm_compute/runtime/NEON/functions/NENormalizationLayer.h>
#include <arm_compute/runtime/NEON/functions/NEPoolingLayer.h>
#include <arm_compute/runtime/NEON/functions/NEScale.h>
#include <arm_compute/runtime/NEON/functions/NESpaceToDepthLayer.h>

#include "adapters/acl/layer.hpp"

namespace {

// A tensor with one spatial axis gets a height of 1.
plumb_tensor as_image(const plumb_tensor &tensor) {
    require(tensor.rank == 3 || tensor.rank == 4, "this function takes one or two spatial axes");
    return tensor.rank == 3 ? plumb_with_unit_axis(&tensor, 2) : tensor;
}

struct Images {
    explicit Images(Layer &self) {
        self.knows_layout = true;
        x = self.bind(0, as_image(self.job.in[0]));
        y = self.bind(OUTPUT, as_image(self.job.out));
        h = self.shape.spatial == 2 ? self.shape.window[0] : plumb_window_axis{1, 1, 1, 0, 0, 0};
        w = self.shape.window[self.shape.spatial == 2];
    }
    acl::PadStrideInfo steps() const {
        return {static_cast<unsigned>(w.stride),
                static_cast<unsigned>(h.stride),
                static_cast<unsigned>(w.before),
                static_cast<unsigned>(w.after),
                static_cast<unsigned>(h.before),
                static_cast<unsigned>(h.after),
                h.extra || w.extra ? acl::DimensionRoundingType::CEIL
                                   : acl::DimensionRoundingType::FLOOR};
    }
    acl::ITensor *x, *y;
    plumb_window_axis h, w;
};

void take_weights(Layer &self) {
    self.packs_weights = true;
    require(self.job.out.dtype == self.job.in[0].dtype,
            "Compute Library's output has the input's type");
    require(plumb_has_plain_bias(&self.job),
            "Compute Library's bias has the scale of the products");
}

void convolution(Layer &self) {
    const Images at(self);
    const plumb_tensor weights = as_image(self.job.in[1]);
    const acl::Size2D dilation(at.w.dilation, at.h.dilation);
    take_weights(self);
    if (self.shape.groups == 1) {
        self.make<acl::NEGEMMConvolutionLayer>(at.x, self.bind(1, weights), self.bind(2), at.y,
                                               at.steps(), acl::WeightsInfo(), dilation,
                                               clamp_of(self));
        return;
    }
    require(weights.shape[1] == 1, "Compute Library's NEON groups are one channel each");
    const unsigned multiplier = weights.shape[0] / self.shape.groups;
    self.make<acl::NEDepthwiseConvolutionLayer>(
        at.x, self.bind_copy(1, plumb_transposed(&weights, 0, 1)), self.bind(2), at.y, at.steps(),
        multiplier, clamp_of(self), dilation);
}

void deconvolution(Layer &self) {
    const Images at(self);
    const plumb_tensor weights = as_image(self.job.in[1]);
    take_weights(self);
    require(self.shape.groups * at.h.dilation * at.w.dilation == 1 && !at.h.extra && !at.w.extra &&
                !plumb_attribute_of(&self.job, "clamp"),
            "NEDeconvolutionLayer has no groups, dilations, output padding or clamp");
    self.make<acl::NEDeconvolutionLayer>(at.x, self.bind_copy(1, plumb_transposed(&weights, 0, 1)),
                                         self.bind(2), at.y, at.steps());
}

void product(Layer &self) {
    const plumb_request &job = self.job;
    const plumb_tensor &c = job.in[2];
    const bool transposed_b = plumb_int_of(&job, "transB");
    const float alpha = plumb_factor_of(&job, "alpha");
    const float beta = job.present[2] ? plumb_factor_of(&job, "beta") : 1;
    take_weights(self);
    require(job.in[0].rank == 2 && job.in[1].rank == 2 && !plumb_int_of(&job, "transA"),
            "the adapter multiplies two matrices, the first not transposed");
    const bool whole_c = !job.present[2] ||
                         (c.rank == 2 && plumb_element_count(&c) == plumb_element_count(&job.out));
    if (whole_c && !transposed_b && !plumb_is_quantized(job.in) &&
        !plumb_attribute_of(&job, "clamp")) {
        // With B reshaped on the first run only, C would be taken for a bias.
        self.make<acl::NEGEMM>(self.bind(0), self.bind(1), self.bind(2), self.bind(OUTPUT), alpha,
                               beta, acl::GEMMInfo(false, false, false));
        return;
    }
    require(alpha == 1 && beta == 1 && !plumb_attribute_of(&job, "clamp") &&
                job.in[1].scale_count <= 1 &&
                (!job.present[2] || (c.rank == 1 && c.shape[0] == job.out.shape[1])),
            "NEFullyConnectedLayer has a bias for each column, one scale, and no factors or clamp");
    acl::FullyConnectedLayerInfo options;
    options.transpose_weights = transposed_b;
    self.make<acl::NEFullyConnectedLayer>(self.bind(0), self.bind(1), self.bind(2),
                                          self.bind(OUTPUT), options);
}

template <acl::PoolingType type> void pool(Layer &self) {
    const Images at(self);
    require(at.h.dilation * at.w.dilation == 1, "NEPoolingLayer has no dilations");
    require(type != acl::PoolingType::L2 ||
                (plumb_int_of(&self.job, "p") == 2 && plumb_int_of(&self.job, "mean")),
            "Compute Library's L2 pool is the root of the mean square");
    self.make<acl::NEPoolingLayer>(
        at.x, at.y,
        acl::PoolingLayerInfo(type, acl::Size2D(at.w.kernel, at.h.kernel),
                              at.x->info()->data_layout(), at.steps(),
                              !plumb_int_of(&self.job, "count_include_pad")));
}

template <acl::PoolingType type> void global_pool(Layer &self) {
    const Images at(self);
    self.make<acl::NEPoolingLayer>(at.x, at.y,
                                   acl::PoolingLayerInfo(type, at.x->info()->data_layout()));
}

void batch_norm(Layer &self) {
    const Images at(self);
    self.make<acl::NEBatchNormalizationLayer>(at.x, at.y, self.bind(3), self.bind(4), self.bind(2),
                                              self.bind(1), plumb_float_of(&self.job, "epsilon"));
}

void lrn(Layer &self) {
    const plumb_request *job = &self.job;
    const Images at(self);
    self.make<acl::NENormalizationLayer>(
        at.x, at.y,
        acl::NormalizationLayerInfo(acl::NormType::CROSS_MAP, plumb_int_of(job, "size"),
                                    plumb_float_of(job, "alpha"), plumb_float_of(job, "beta"),
                                    plumb_float_of(job, "bias")));
}

void resize(Layer &self) {
    const plumb_request *job = &self.job;
    const auto maps = [job](const char *word) {
        return plumb_word_is(job, "coordinate_transformation_mode", word);
    };
    const bool linear = plumb_word_is(job, "mode", "linear");
    const Images at(self);
    require(self.shape.is_plain_resize && job->in->shape[0] == job->out.shape[0] &&
                job->in->shape[1] == job->out.shape[1],
            "NEScale resizes height and width by the ratio of the extents");
    require(linear ? maps("half_pixel") || maps("asymmetric") || maps("align_corners")
                   : plumb_word_is(job, "nearest_mode",
                                   maps("asymmetric") ? "floor" : "round_prefer_ceil") &&
                         (maps("half_pixel") || maps("asymmetric")) &&
                         plumb_same_encoding(job->in, &job->out),
            "NEScale has no such sampling");
    self.make<acl::NEScale>(at.x, at.y,
                            acl::ScaleKernelInfo(linear
                                                     ? acl::InterpolationPolicy::BILINEAR
                                                     : acl::InterpolationPolicy::NEAREST_NEIGHBOR,
                                                 acl::BorderMode::REPLICATE, acl::PixelValue(),
                                                 maps("half_pixel") ? acl::SamplingPolicy::CENTER
                                                                    : acl::SamplingPolicy::TOP_LEFT,
                                                 true, maps("align_corners")));
}

template <class Function> void blocks(Layer &self) {
    const Images at(self);
    require(!plumb_word_is(&self.job, "mode", "CRD") &&
                plumb_same_encoding(self.job.in, &self.job.out),
            "this function copies codes, in DCR order");
    self.make<Function>(at.x, at.y, static_cast<int32_t>(plumb_int_of(&self.job, "blocksize")));
}

const Translation translations[] = {
    {"Conv", convolution, false},
    {"ConvTranspose", deconvolution, false},
    {"Gemm", product, false},
    {"MatMul", product, false},
    {"MaxPool", pool<acl::PoolingType::MAX>, false},
    {"AveragePool", pool<acl::PoolingType::AVG>, false},
    {"LpPool", pool<acl::PoolingType::L2>, false},
    {"GlobalMaxPool", global_pool<acl::PoolingType::MAX>, false},
    {"GlobalAveragePool", global_pool<acl::PoolingType::AVG>, false},
    {"BatchNormalization", batch_norm, true},
    {"LRN", lrn, false},
    {"Resize", resize, false},
    {"DepthToSpace", blocks<acl::NEDepthToSpaceLayer>, false},
    {"SpaceToDepth", blocks<acl::NESpaceToDepthLayer>, false},
};

} // namespace

const Translation *spatial_translation(const plumb_request *job) {
    return static_cast<const Translation *>(PLUMB_ROW_OF(job, translations));
}

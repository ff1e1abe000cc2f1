// Element-wise functions and reductions. They see every tensor in its stored order.
#include <arm_compute/runtime/NEON/functions/NEActivationLayer.h>
#include <arm_compute/runtime/NEON/functions/NEArithmeticAddition.h>
#include <arm_compute/runtime/NEON/functions/NEArithmeticSubtraction.h>
#include <arm_compute/runtime/NEON/functions/NEDequantizationLayer.h>
#include <arm_compute/runtime/NEON/functions/NEElementwiseOperations.h>
#include <arm_compute/runtime/NEON/functions/NEElementwiseUnaryLayer.h>
#include <arm_compute/runtime/NEON/functions/NEFloor.h>
#include <arm_compute/runtime/NEON/functions/NEL2NormalizeLayer.h>
#include <arm_compute/runtime/NEON/functions/NEPReluLayer.h>
#include <arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h>
#include <arm_compute/runtime/NEON/functions/NEQuantizationLayer.h>
#include <arm_compute/runtime/NEON/functions/NEReduceMean.h>
#include <arm_compute/runtime/NEON/functions/NEReductionOperation.h>
#include <arm_compute/runtime/NEON/functions/NESoftmaxLayer.h>

#include <cmath>

#include "adapters/acl/layer.hpp"

using Activation = acl::ActivationLayerInfo::ActivationFunction;
using Reduction = acl::ReductionOperation;

acl::ActivationLayerInfo clamp_of(const Layer &self) {
    const plumb_tensor *out = &self.job.out;
    const auto limit = [out](double value) {
        // The library quantizes the limits, and an infinity has no code.
        const bool open = plumb_is_quantized(out) && std::isinf(value);
        return open ? plumb_scale_of(out) *
                          static_cast<float>(plumb_code_of(out, value) - plumb_zero_point_of(out))
                    : static_cast<float>(value);
    };
    if (self.shape.low == 0 && self.shape.high == INFINITY) {
        return {Activation::RELU};
    }
    return plumb_op_is(&self.job, "Clip") || plumb_attribute_of(&self.job, "clamp") ||
                   self.job.step_count
               ? acl::ActivationLayerInfo(Activation::LU_BOUNDED_RELU, limit(self.shape.high),
                                          limit(self.shape.low))
               : acl::ActivationLayerInfo();
}

namespace {

void clamp(Layer &self) {
    self.make<acl::NEActivationLayer>(self.bind(0), self.bind(OUTPUT), clamp_of(self));
}

template <Activation function> void activation(Layer &self) {
    const float alpha = plumb_factor_of(&self.job, "alpha");
    self.make<acl::NEActivationLayer>(self.bind(0), self.bind(OUTPUT),
                                      acl::ActivationLayerInfo(function, alpha, 1));
}

template <class Function> void unary(Layer &self) {
    require(self.job.out.scale_count <= 1 &&
                (self.job.in->scale_count <= 1 || self.job.in->quantized_axis == 1),
            "this function has no scales along that axis");
    self.knows_layout = self.job.in->scale_count > 1;
    require(!self.knows_layout || self.job.in->rank == 4, "the channels are those of an image");
    self.make<Function>(self.bind(0), self.bind(OUTPUT));
}

template <class Function, class... Options> void binary_with(Layer &self, Options... options) {
    const plumb_request &job = self.job;
    require(job.input_count == 2, "this function takes two inputs");
    self.layout = job.out.layout;
    self.make<Function>(self.bind(0, plumb_with_rank(job.in, job.out.rank)),
                        self.bind(1, plumb_with_rank(job.in + 1, job.out.rank)), self.bind(OUTPUT),
                        options...);
}

template <class Function> void binary(Layer &self) {
    binary_with<Function>(self);
}

acl::ConvertPolicy overflow_of(const Layer &self) {
    return plumb_is_quantized(self.job.in) ? acl::ConvertPolicy::SATURATE
                                           : acl::ConvertPolicy::WRAP;
}

template <class Function> void sum(Layer &self) {
    binary_with<Function>(self, overflow_of(self));
}

void multiply(Layer &self) {
    // The only rounding policy that it takes with a scale of 1.
    binary_with<acl::NEPixelWiseMultiplication>(self, 1.0F, overflow_of(self),
                                                acl::RoundingPolicy::TO_ZERO);
}

template <class Function> void softmax(Layer &self) {
    require(self.dimension(self.shape.axis) == 0,
            "Compute Library's softmax runs along the innermost axis");
    self.make<Function>(self.bind(0), self.bind(OUTPUT));
}

void normalize(Layer &self) {
    require(plumb_int_of(&self.job, "p") == 2 && self.dimension(self.shape.axis) <= 2,
            "NEL2NormalizeLayer takes p = 2, on one of the three innermost axes");
    self.make<acl::NEL2NormalizeLayer>(self.bind(0), self.bind(OUTPUT),
                                       self.dimension(self.shape.axis));
}

acl::Coordinates reduced_dimensions(const Layer &self) {
    acl::Coordinates dimensions;
    for (int axis = 0; axis < self.job.in->rank; axis++) {
        if (self.shape.reduced[axis]) {
            dimensions.set(dimensions.num_dimensions(), self.dimension(axis));
        }
    }
    require(dimensions.num_dimensions() > 0, "this function reduces at least one axis");
    return dimensions;
}

template <Reduction operation> void reduce(Layer &self) {
    const acl::Coordinates dimensions = reduced_dimensions(self);
    const bool searches =
        operation == Reduction::ARG_IDX_MAX || operation == Reduction::ARG_IDX_MIN;
    require(dimensions.num_dimensions() == 1, "NEReductionOperation reduces one axis");
    require(searches || plumb_same_encoding(self.job.in, &self.job.out),
            "NEReductionOperation does not requantize");
    require(!plumb_int_of(&self.job, "select_last_index"),
            "NEReductionOperation finds the first extreme");
    self.make<acl::NEReductionOperation>(
        self.bind(0), self.bind(OUTPUT, plumb_with_kept_axes(&self.job, &self.shape)),
        static_cast<unsigned>(dimensions[0]), operation);
}

void mean(Layer &self) {
    const acl::Coordinates dimensions = reduced_dimensions(self);
    acl::ITensor *x = self.bind(0);
    acl::ITensor *y = self.bind(OUTPUT, plumb_with_kept_axes(&self.job, &self.shape));
    self.make<acl::NEReduceMean>(x, dimensions, true, y);
}

const Translation translations[] = {
    {"Relu", clamp, true},
    {"Clip", clamp, true},
    {"LeakyRelu", activation<Activation::LEAKY_RELU>, true},
    {"Elu", activation<Activation::ELU>, true},
    {"Sigmoid", activation<Activation::LOGISTIC>, true},
    {"Tanh", activation<Activation::TANH>, true},
    {"HardSwish", activation<Activation::HARD_SWISH>, true},
    {"Sqrt", activation<Activation::SQRT>, true},
    {"Abs", unary<acl::NEAbsLayer>, false},
    {"Neg", unary<acl::NENegLayer>, false},
    {"Exp", unary<acl::NEExpLayer>, false},
    {"Log", unary<acl::NELogLayer>, false},
    {"Floor", unary<acl::NEFloor>, false},
    {"QuantizeLinear", unary<acl::NEQuantizationLayer>, false},
    {"DequantizeLinear", unary<acl::NEDequantizationLayer>, false},
    {"Add", sum<acl::NEArithmeticAddition>, true},
    {"Sub", sum<acl::NEArithmeticSubtraction>, true},
    {"Mul", multiply, true},
    {"Div", binary<acl::NEElementwiseDivision>, false},
    {"Min", binary<acl::NEElementwiseMin>, false},
    {"Max", binary<acl::NEElementwiseMax>, false},
    {"Pow", binary<acl::NEElementwisePower>, false},
    {"PRelu", binary<acl::NEPReluLayer>, false},
    {"Softmax", softmax<acl::NESoftmaxLayer>, false},
    {"LogSoftmax", softmax<acl::NELogSoftmaxLayer>, false},
    {"LpNormalization", normalize, false},
    {"ReduceMax", reduce<Reduction::MAX>, false},
    {"ReduceMin", reduce<Reduction::MIN>, false},
    {"ReduceSum", reduce<Reduction::SUM>, false},
    {"ReduceProd", reduce<Reduction::PROD>, false},
    {"ReduceSumSquare", reduce<Reduction::SUM_SQUARE>, false},
    {"ArgMax", reduce<Reduction::ARG_IDX_MAX>, false},
    {"ArgMin", reduce<Reduction::ARG_IDX_MIN>, false},
    {"ReduceMean", mean, false},
};

} // namespace

const Translation *elementwise_translation(const plumb_request *job) {
    return static_cast<const Translation *>(PLUMB_ROW_OF(job, translations));
}

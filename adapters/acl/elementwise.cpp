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

acl::ActivationLayerInfo clamp_of(const Layer &it) {
    const plumb_tensor *out = &it.job.out;
    const auto limit = [out](double value) {
        // The library quantizes the limits, and an infinity has no code.
        const bool open = is_quantized(out) && std::isinf(value);
        return open ? scale_of(out) * static_cast<float>(code_of(out, value) - zero_point_of(out))
                    : static_cast<float>(value);
    };
    if (it.shape.low == 0 && it.shape.high == INFINITY) {
        return {Activation::RELU};
    }
    return op_is(&it.job, "Clip") || attribute_of(&it.job, "clamp")
               ? acl::ActivationLayerInfo(Activation::LU_BOUNDED_RELU, limit(it.shape.high),
                                          limit(it.shape.low))
               : acl::ActivationLayerInfo();
}

namespace {

void clamp(Layer &it) {
    it.make<acl::NEActivationLayer>(it.bind(0), it.bind(OUTPUT), clamp_of(it));
}

template <Activation function> void activation(Layer &it) {
    const float alpha = factor_of(&it.job, "alpha");
    it.make<acl::NEActivationLayer>(it.bind(0), it.bind(OUTPUT),
                                    acl::ActivationLayerInfo(function, alpha, 1));
}

template <class Function> void unary(Layer &it) {
    require(it.job.out.scale_count <= 1 &&
                (it.job.in->scale_count <= 1 || it.job.in->quantized_axis == 1),
            "this function has no scales along that axis");
    it.knows_layout = it.job.in->scale_count > 1;
    require(!it.knows_layout || it.job.in->rank == 4, "the channels are those of an image");
    it.make<Function>(it.bind(0), it.bind(OUTPUT));
}

template <class Function, class... Options> void binary_with(Layer &it, Options... options) {
    const request &job = it.job;
    require(job.input_count == 2, "this function takes two inputs");
    it.layout = job.out.layout;
    it.make<Function>(it.bind(0, with_rank(job.in, job.out.rank)),
                      it.bind(1, with_rank(job.in + 1, job.out.rank)), it.bind(OUTPUT), options...);
}

template <class Function> void binary(Layer &it) {
    binary_with<Function>(it);
}

acl::ConvertPolicy overflow_of(const Layer &it) {
    return is_quantized(it.job.in) ? acl::ConvertPolicy::SATURATE : acl::ConvertPolicy::WRAP;
}

template <class Function> void sum(Layer &it) {
    binary_with<Function>(it, overflow_of(it));
}

void multiply(Layer &it) {
    // The only rounding policy that it takes with a scale of 1.
    binary_with<acl::NEPixelWiseMultiplication>(it, 1.0F, overflow_of(it),
                                                acl::RoundingPolicy::TO_ZERO);
}

template <class Function> void softmax(Layer &it) {
    require(it.dimension(it.shape.axis) == 0,
            "Compute Library's softmax runs along the innermost axis");
    it.make<Function>(it.bind(0), it.bind(OUTPUT));
}

void normalize(Layer &it) {
    require(int_of(&it.job, "p") == 2 && it.dimension(it.shape.axis) <= 2,
            "NEL2NormalizeLayer takes p = 2, on one of the three innermost axes");
    it.make<acl::NEL2NormalizeLayer>(it.bind(0), it.bind(OUTPUT), it.dimension(it.shape.axis));
}

acl::Coordinates reduced_dimensions(const Layer &it) {
    acl::Coordinates dimensions;
    for (int axis = 0; axis < it.job.in->rank; axis++) {
        if (it.shape.reduced[axis]) {
            dimensions.set(dimensions.num_dimensions(), it.dimension(axis));
        }
    }
    require(dimensions.num_dimensions() > 0, "this function reduces at least one axis");
    return dimensions;
}

template <Reduction operation> void reduce(Layer &it) {
    const acl::Coordinates dimensions = reduced_dimensions(it);
    const bool searches =
        operation == Reduction::ARG_IDX_MAX || operation == Reduction::ARG_IDX_MIN;
    require(dimensions.num_dimensions() == 1, "NEReductionOperation reduces one axis");
    require(searches || same_encoding(it.job.in, &it.job.out),
            "NEReductionOperation does not requantize");
    require(!int_of(&it.job, "select_last_index"), "NEReductionOperation finds the first extreme");
    it.make<acl::NEReductionOperation>(it.bind(0),
                                       it.bind(OUTPUT, with_kept_axes(&it.job, &it.shape)),
                                       static_cast<unsigned>(dimensions[0]), operation);
}

void mean(Layer &it) {
    const acl::Coordinates dimensions = reduced_dimensions(it);
    acl::ITensor *x = it.bind(0);
    acl::ITensor *y = it.bind(OUTPUT, with_kept_axes(&it.job, &it.shape));
    it.make<acl::NEReduceMean>(x, dimensions, true, y);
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

const Translation *elementwise_translation(const request *job) {
    return static_cast<const Translation *>(ROW_OF(job, translations));
}

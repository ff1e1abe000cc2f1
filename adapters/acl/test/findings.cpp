// Faults of Arm Compute Library, shown by calls to the library alone.
#include <arm_compute/runtime/NEON/NEFunctions.h>
#include <arm_compute/runtime/NEON/NEScheduler.h>
#include <arm_compute/runtime/Tensor.h>

#include <algorithm>

#include "adapters/test/confirm.h"

using namespace arm_compute;

namespace {

constexpr DataLayout NCHW = DataLayout::NCHW;
constexpr DataLayout NHWC = DataLayout::NHWC;

// Extents go from the innermost axis. With a scale it holds qu8 codes, and otherwise f32.
struct Data : Tensor {
    explicit Data(const TensorShape &shape, DataLayout layout = NCHW, float scale = 0,
                  int zero = 0) {
        TensorInfo description(shape, 1, scale > 0 ? DataType::QASYMM8 : DataType::F32,
                               scale > 0 ? QuantizationInfo(scale, zero) : QuantizationInfo());
        description.set_data_layout(layout);
        allocator()->init(description);
    }
    // Its memory ends at a guard page.
    void fill(float value) {
        const size_t bytes = info()->total_size();
        void *memory = before_guard(bytes);
        allocator()->import_memory(memory).throw_if_error();
        if (info()->data_type() == DataType::F32) {
            std::fill_n(static_cast<float *>(memory), bytes / sizeof value, value);
        } else {
            memset(memory, static_cast<int>(value), bytes);
        }
    }
    float &real(const Coordinates &at = {}) {
        return *reinterpret_cast<float *>(ptr_to_element(at));
    }
    uint8_t &code(const Coordinates &at = {}) {
        return *ptr_to_element(at);
    }
};

// Fills the inputs with `value` and the output with zeros, and runs.
void run(IFunction &function, float value, std::initializer_list<Data *> inputs, Data &output) {
    for (Data *input : inputs) {
        input->fill(value);
    }
    output.fill(0);
    function.run();
}

template <class Function, class... Options>
void make(Function &function, Data &x, Data &y, Options... options) {
    Function::validate(x.info(), y.info(), options...).throw_if_error();
    function.configure(&x, &y, options...);
}

template <class Function, class... Options> float unary(float value, Options... options) {
    Data x(TensorShape(16));
    Data y(TensorShape(16));
    Function function;
    make(function, x, y, options...);
    run(function, value, {&x}, y);
    return y.real();
}

float activation(ActivationLayerInfo::ActivationFunction kind, float x) {
    return unary<NEActivationLayer>(x, ActivationLayerInfo(kind, 1, 1));
}

void convolve(Data &x, Data &w, Data *b, Data &y, unsigned pads = 0) {
    const PadStrideInfo steps(1, 1, pads, pads);
    NEGEMMConvolutionLayer function;
    NEGEMMConvolutionLayer::validate(x.info(), w.info(), b ? b->info() : nullptr, y.info(), steps)
        .throw_if_error();
    function.configure(&x, &w, b, &y, steps);
    if (b) {
        b->fill(0);
    }
    run(function, 1, {&x, &w}, y);
}

bool workspace_over_4gib(bool provoke) {
    NEScheduler::get().set_num_threads(provoke ? 19 : 18);
    Data x(TensorShape(32, 320, 320), NHWC);
    Data w(TensorShape(32, 3, 3, 12), NHWC);
    Data y(TensorShape(12, 320, 320), NHWC);
    convolve(x, w, nullptr, y, 1);
    return same(y.real({0, 1, 1}), 288);
}

bool bias_overread(bool provoke) {
    const unsigned filters = provoke ? 1 : 16;
    Data x(TensorShape(4, 2, 2), NHWC);
    Data w(TensorShape(4, 1, 1, filters), NHWC);
    Data b((TensorShape(filters)));
    Data y(TensorShape(filters, 2, 2), NHWC);
    convolve(x, w, &b, y);
    return same(y.real(), 4);
}

bool conv_padded_output(bool provoke) {
    Data x(TensorShape(4, 2, 2), NHWC);
    Data w(TensorShape(4, 1, 1, 16), NHWC);
    Data y(TensorShape(16, 2, 2), NHWC);
    y.info()->extend_padding(PaddingSize(0, 1, provoke ? 2 : 0, 0));
    convolve(x, w, nullptr, y);
    return same(y.real({0, 0, 1}), 4);
}

bool conv_mixed_signs(bool provoke) {
    Data x(TensorShape(1, 1, 1), NHWC, 1);
    Data w(TensorShape(1, 1, 1, 1), NHWC, 1);
    Data y(TensorShape(1, 1, 1), NHWC, 1, 100);
    w.info()->set_data_type(DataType::QASYMM8_SIGNED);
    const PadStrideInfo steps;
    NEGEMMConvolutionLayer function;
    NEGEMMConvolutionLayer::validate(x.info(), w.info(), nullptr, y.info(), steps).throw_if_error();
    function.configure(&x, &w, nullptr, &y, steps);
    const int weight = provoke ? -1 : 1;
    w.fill(static_cast<float>(weight));
    run(function, 1, {&x}, y);
    return same(y.code(), 100 + weight);
}

// The bias alone is worth 16 codes.
bool tiny_multiplier(bool provoke) {
    const int32_t scale = provoke ? 1 << 20 : 1 << 10;
    Data x(TensorShape(16, 1, 1), NHWC, 1);
    Data w(TensorShape(16, 1, 1, 1), NHWC, 1);
    Data b(TensorShape(1));
    Data y(TensorShape(1, 1, 1), NHWC, static_cast<float>(scale));
    b.info()->set_data_type(DataType::S32);
    const PadStrideInfo steps;
    NEGEMMConvolutionLayer function;
    NEGEMMConvolutionLayer::validate(x.info(), w.info(), b.info(), y.info(), steps)
        .throw_if_error();
    function.configure(&x, &w, &b, &y, steps);
    b.fill(0);
    *reinterpret_cast<int32_t *>(b.buffer()) = 16 * scale;
    run(function, 0, {&x, &w}, y);
    return same(y.code(), 16);
}

// `slack` rows follow the first matrix.
bool multiply_codes(unsigned rows, unsigned depth, unsigned threads, unsigned slack) {
    const unsigned columns = 11;
    NEScheduler::get().set_num_threads(threads);
    Data x(TensorShape(depth, rows), NCHW, 1, 3);
    Data w(TensorShape(columns, depth), NCHW, 1, 3);
    Data y(TensorShape(columns, rows), NCHW, 2, 10);
    x.info()->extend_padding(PaddingSize(0, 0, slack, 0));
    FullyConnectedLayerInfo options;
    options.transpose_weights = false;
    NEFullyConnectedLayer function;
    NEFullyConnectedLayer::validate(x.info(), w.info(), nullptr, y.info(), options)
        .throw_if_error();
    function.configure(&x, &w, nullptr, &y, options);
    run(function, 5, {&x, &w}, y);
    return same(y.code(), 10 + 2 * depth);
}

bool quantized_gemm_overread(bool provoke) {
    return multiply_codes(4, 2, 1, provoke ? 0 : 64);
}

bool quantized_gemm_hang(bool provoke) {
    bool right = true;
    for (int attempt = 0; right && attempt < 8; attempt++) {
        right = multiply_codes(57, 1, provoke ? 19 : 1, 4096);
    }
    return right;
}

bool quantized_gemm_idle_threads(bool provoke) {
    return multiply_codes(8, 1, provoke ? 19 : 1, 4096);
}

bool depthwise(float scale, unsigned padding) {
    Data x(TensorShape(2, 3, 3), NHWC, 1);
    Data w(TensorShape(2, 3, 3), NHWC, 1);
    Data b(TensorShape(2));
    Data y(TensorShape(2, 1, 1), NHWC, scale);
    b.info()->set_data_type(DataType::S32).extend_padding(PaddingSize(0, 0, 0, padding));
    NEDepthwiseConvolutionLayer function;
    NEDepthwiseConvolutionLayer::validate(x.info(), w.info(), b.info(), y.info(), {})
        .throw_if_error();
    function.configure(&x, &w, &b, &y, {});
    b.fill(0);
    b.code() = 30;
    run(function, 1, {&x, &w}, y);
    return same(y.code(), 39 / scale);
}

bool depthwise_multiplier_of_one(bool provoke) {
    return depthwise(provoke ? 1 : 3, 0);
}

bool depthwise_padded_bias(bool provoke) {
    return depthwise(3, provoke ? 2 : 0);
}

// Neither 3x3 nor 5x5, so the generic kernel runs. Every element is 1, but for a first of 3.
float filter_rows(const TensorShape &shape, unsigned taps, unsigned left, unsigned right) {
    Data x(shape, NHWC);
    Data w(TensorShape(shape[0], taps, 1), NHWC);
    Data y(TensorShape(shape[0], shape[1] + left + right + 1 - taps, shape[2]), NHWC);
    const PadStrideInfo steps(1, 1, left, right, 0, 0, DimensionRoundingType::FLOOR);
    NEDepthwiseConvolutionLayer function;
    NEDepthwiseConvolutionLayer::validate(x.info(), w.info(), nullptr, y.info(), steps)
        .throw_if_error();
    function.configure(&x, &w, nullptr, &y, steps);
    x.fill(1);
    x.real() = 3;
    run(function, 1, {&w}, y);
    return y.real({0, 1});
}

bool depthwise_channel_overread(bool provoke) {
    return same(filter_rows(TensorShape(provoke ? 3 : 4, 2, 2), 1, 0, 0), 1);
}

bool depthwise_left_pad_overread(bool provoke) {
    return same(filter_rows(TensorShape(2, 2, 2), 2, 1, provoke ? 0 : 1), 4);
}

bool depthwise_of_one_row(bool provoke) {
    return same(filter_rows(TensorShape(2, 2, provoke ? 1 : 2), 1, 0, 0), 1);
}

bool deconv_wide_pads(bool provoke) {
    Data x(TensorShape(1, 2), NHWC);
    Data w(TensorShape(1, 1, 1, 1), NHWC);
    Data y(TensorShape(1, 2 - provoke), NHWC);
    const PadStrideInfo steps(1, 1, 0, provoke, 0, 0, DimensionRoundingType::FLOOR);
    NEDeconvolutionLayer function;
    NEDeconvolutionLayer::validate(x.info(), w.info(), nullptr, y.info(), steps).throw_if_error();
    function.configure(&x, &w, nullptr, &y, steps);
    x.fill(7);
    x.real() = 3;
    run(function, 1, {&w}, y);
    return same(y.real(), 3);
}

void pool(Data &x, Data &y, float value, PoolingType type, unsigned size,
          const PadStrideInfo &steps) {
    NEPoolingLayer function;
    make(function, x, y, PoolingLayerInfo(type, size, x.info()->data_layout(), steps, true));
    run(function, value, {&x}, y);
}

bool pool_of_one_row(bool provoke) {
    Data x(TensorShape(4, provoke ? 1 : 2));
    Data y(TensorShape(5, provoke ? 2 : 3));
    pool(x, y, 3, PoolingType::AVG, 2, PadStrideInfo(1, 1, 1, 1));
    return same(y.real({1, 0}), 3);
}

// Every window holds the only pixel. The border keeps the stray read inside the tensor.
bool pool_nhwc_of_one_row(bool provoke) {
    const unsigned images = provoke ? 1 : 2;
    Data x(TensorShape(3, 1, 1, images), NHWC);
    Data y(TensorShape(3, 2, 2, images), NHWC);
    x.info()->extend_padding(PaddingSize(1, 0, 0, 0));
    NEPoolingLayer function;
    make(function, x, y, PoolingLayerInfo(PoolingType::MAX, 2, NHWC, PadStrideInfo(1, 1, 1, 1)));
    x.fill(0);
    x.real() = 3;
    run(function, 0, {}, y);
    return same(y.real({0, 1, 0}), 3);
}

bool pool_wide_stride(bool provoke) {
    const unsigned stride = provoke ? 3 : 2;
    Data x(TensorShape(2 + stride, 2), NCHW, 1);
    Data y(TensorShape(2, 1), NCHW, 1);
    pool(x, y, 3, PoolingType::MAX, 2, PadStrideInfo(stride, 1));
    return same(y.code({1, 0}), 3);
}

bool pool_ceil_reads_border(bool provoke) {
    Data x(TensorShape(3, 2));
    Data y(TensorShape(2, 2));
    x.info()->extend_padding(PaddingSize(4));
    NEPoolingLayer function;
    const PadStrideInfo steps(2, 1, 0, 0, DimensionRoundingType::CEIL);
    make(function, x, y, PoolingLayerInfo(PoolingType::AVG, Size2D(2, 1), NCHW, steps));
    x.fill(provoke ? NAN : 0);
    x.real({2, 0}) = 6;
    run(function, 0, {}, y);
    return same(y.real({1, 0}), 6);
}

bool pool_ceil_overread(bool provoke) {
    Data x(TensorShape(provoke ? 3 : 4, 2));
    Data y(TensorShape(2, 2));
    NEPoolingLayer function;
    const PadStrideInfo steps(2, 1, 0, 0, DimensionRoundingType::CEIL);
    make(function, x, y, PoolingLayerInfo(PoolingType::MAX, Size2D(2, 1), NCHW, steps));
    run(function, 3, {&x}, y);
    return same(y.real({1, 1}), 3);
}

bool sum_square_of_codes(bool provoke) {
    Data x(TensorShape(16, 2), NCHW, 1);
    Data y(TensorShape(16, 1), NCHW, 1);
    NEReductionOperation function;
    make(function, x, y, 1U, provoke ? ReductionOperation::SUM_SQUARE : ReductionOperation::SUM);
    run(function, 1, {&x}, y);
    return same(y.code(), 2);
}

bool lowest_for_infinity(bool provoke) {
    Data x(TensorShape(4, 4));
    Data y(TensorShape(1, 1));
    pool(x, y, provoke ? -INFINITY : -1, PoolingType::MAX, 4, {});
    return same(y.real(), x.real());
}

// The mean of 10, 10, 10 and 11 is 41 quarters.
bool pool_rounds_before_rescaling(bool provoke) {
    Data x(TensorShape(4, 1), NCHW, 1);
    Data y(TensorShape(1, 1), NCHW, 0.25);
    NEPoolingLayer function;
    make(function, x, y, PoolingLayerInfo(PoolingType::AVG, NCHW));
    x.fill(10);
    x.code() += provoke;
    run(function, 0, {}, y);
    return same(y.code(), 40 + provoke);
}

// Either way the input is 10, which is 2.5 or 2.25 steps of the output.
bool pool_rounds_zero_point(bool provoke) {
    Data x(TensorShape(16, 2, 2), NHWC, 1, provoke ? 3 : 4);
    Data y(TensorShape(16, 1, 1), NHWC, 4, 100);
    pool(x, y, provoke ? 12 : 13, PoolingType::MAX, 2, {});
    return same(y.code(), 102);
}

bool truncated_codes(bool provoke) {
    Data x(TensorShape(16), NCHW, 1);
    Data y(TensorShape(16), NCHW, 4);
    NEActivationLayer function;
    make(function, x, y, ActivationLayerInfo(ActivationLayerInfo::ActivationFunction::RELU));
    run(function, provoke ? 7 : 8, {&x}, y);
    return same(y.code(), 2);
}

bool clip_rounds_limits(bool provoke) {
    Data x(TensorShape(16), NCHW, 1);
    Data y(TensorShape(16), NCHW, 0.25);
    const float limit = provoke ? 2.25 : 2;
    NEActivationLayer function;
    make(function, x, y,
         ActivationLayerInfo(ActivationLayerInfo::ActivationFunction::LU_BOUNDED_RELU, limit, 0));
    run(function, 7, {&x}, y);
    return same(y.code(), 4 * limit);
}

bool quantize_wraps(bool provoke) {
    Data x(TensorShape(1));
    Data y(TensorShape(1), NCHW, 1, 125);
    NEQuantizationLayer function;
    make(function, x, y);
    run(function, provoke ? 1e30F : 1e3F, {&x}, y);
    return same(y.code(), 255);
}

bool reflect_codes_on_two_axes(bool provoke) {
    Data x(TensorShape(2, 2), NCHW, 1);
    Data y(TensorShape(3, 2 + provoke), NCHW, 1);
    NEPadLayer function;
    function.configure(&x, &y, provoke ? PaddingList{{0, 1}, {0, 1}} : PaddingList{{0, 1}},
                       PixelValue(), PaddingMode::REFLECT);
    run(function, 7, {&x}, y);
    return same(y.code(), 7);
}

bool reflect_s32_channels(bool provoke) {
    Data x(TensorShape(2, 2, 2));
    Data y(TensorShape(2, 2, 3));
    for (Data *each : {&x, &y}) {
        each->info()->set_data_type(provoke ? DataType::S32 : DataType::F32);
    }
    const PaddingList pads = {{0, 0}, {0, 0}, {0, 1}};
    NEPadLayer function;
    NEPadLayer::validate(x.info(), y.info(), pads, PixelValue(), PaddingMode::REFLECT)
        .throw_if_error();
    function.configure(&x, &y, pads, PixelValue(), PaddingMode::REFLECT);
    run(function, 7, {&x}, y);
    return same(y.real(), x.real());
}

bool concat_rescales_one_vector(bool provoke) {
    const unsigned width = provoke ? 32 : 31;
    Data x(TensorShape(width, 1, 1, 2), NCHW, 1);
    Data y(TensorShape(width, 1, 1, 4), NCHW, 2);
    NEConcatenateLayer function;
    NEConcatenateLayer::validate({x.info(), x.info()}, y.info(), 3).throw_if_error();
    function.configure({&x, &x}, &y, 3);
    run(function, 8, {&x}, y);
    return same(y.code({16}), 4);
}

bool floor_past_2_31(bool provoke) {
    return same(unary<NEFloor>(provoke ? 1e10F : 1e9F), provoke ? 1e10F : 1e9F);
}

bool exp_overflows_early(bool provoke) {
    const float x = provoke ? 88.7222F : 88;
    return near(unary<NEExpLayer>(x), exp(double{x}), 1e34);
}

bool sqrt_of_infinity(bool provoke) {
    return near(activation(ActivationLayerInfo::ActivationFunction::SQRT, provoke ? INFINITY : 4),
                provoke ? INFINITY : 2, 1e-6);
}

bool log_of_zero(bool provoke) {
    return near(unary<NELogLayer>(provoke ? 0 : 1), provoke ? -HUGE_VAL : 0, 1e-5);
}

} // namespace

// An exception ends the program, which is how a finding shows.
int main(int argc, char **argv) { // NOLINT(bugprone-exception-escape)
    static const finding findings[] = {
        {"workspace-over-4gib", workspace_over_4gib},
        {"conv-padded-output", conv_padded_output},
        {"bias-overread", bias_overread},
        {"quantized-gemm-overread", quantized_gemm_overread},
        {"quantized-gemm-idle-threads", quantized_gemm_idle_threads},
        {"quantized-gemm-hang", quantized_gemm_hang},
        {"conv-mixed-signs", conv_mixed_signs},
        {"tiny-multiplier", tiny_multiplier},
        {"depthwise-multiplier-of-one", depthwise_multiplier_of_one},
        {"depthwise-padded-bias", depthwise_padded_bias},
        {"depthwise-channel-overread", depthwise_channel_overread},
        {"depthwise-left-pad-overread", depthwise_left_pad_overread},
        {"depthwise-of-one-row", depthwise_of_one_row},
        {"deconv-wide-pads", deconv_wide_pads},
        {"pool-of-one-row", pool_of_one_row},
        {"pool-nhwc-of-one-row", pool_nhwc_of_one_row},
        {"pool-wide-stride", pool_wide_stride},
        {"pool-ceil-reads-border", pool_ceil_reads_border},
        {"pool-ceil-overread", pool_ceil_overread},
        {"sum-square-of-codes", sum_square_of_codes},
        {"pool-rounds-before-rescaling", pool_rounds_before_rescaling},
        {"pool-rounds-zero-point", pool_rounds_zero_point},
        {"truncated-codes", truncated_codes},
        {"clip-rounds-limits", clip_rounds_limits},
        {"quantize-wraps", quantize_wraps},
        {"reflect-codes-on-two-axes", reflect_codes_on_two_axes},
        {"reflect-s32-channels", reflect_s32_channels},
        {"concat-rescales-one-vector", concat_rescales_one_vector},
        {"floor-past-2-31", floor_past_2_31},
        {"exp-overflows-early", exp_overflows_early},
        {"sqrt-of-infinity", sqrt_of_infinity},
        {"log-of-zero", log_of_zero},
        {"lowest-for-infinity", lowest_for_infinity},
    };
    NEScheduler::get().set_num_threads(1);
    return confirm(argc, argv, findings, sizeof findings / sizeof *findings);
}

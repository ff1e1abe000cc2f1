#include "opt/conv/phase.h"

#include <string.h>

/* Taps this far apart reach the same outputs of a transposed window. */
static int64_t tap_period(const opt_sliding_axis *axis) {
    return axis->stride / opt_common_divisor(axis->stride, axis->dilation);
}

static int64_t phases_along(const opt_convolution *conv, int spatial) {
    const int64_t outputs = opt_range_length(conv->region.axes[OPT_DEPTH + spatial]);
    return conv->transposed ? opt_min(conv->sliding.axes[spatial].stride, outputs) : 1;
}

opt_conv_extents opt_conv_measure(const opt_convolution *conv) {
    opt_conv_extents extents = {.phases = 1, .taps = 1};
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &conv->sliding.axes[i];
        const int64_t outputs = opt_range_length(conv->region.axes[OPT_DEPTH + i]);
        extents.phases *= phases_along(conv, i);
        extents.outputs[i] = conv->transposed ? opt_ceil_div(outputs, axis->stride) : outputs;
        extents.taps *=
            conv->transposed ? opt_ceil_div(axis->kernel, tap_period(axis)) : axis->kernel;
    }
    return extents;
}

/* One axis of a phase: its window, and the outputs and taps that it uses. */
typedef struct {
    opt_sliding_axis window;
    opt_progression outputs, taps;
} phase_axis;

static phase_axis forward_axis(const opt_sliding_axis *axis, opt_range outputs) {
    phase_axis phase = {*axis, {outputs.begin, opt_range_length(outputs), 1}, {0, axis->kernel, 1}};
    phase.window.output = phase.outputs.count;
    phase.window.pad_begin -= outputs.begin * axis->stride;
    return phase;
}

/* Output o meets input (o + pad - tap * dilation) / stride, where that is whole. Later taps meet
 * earlier inputs, so the phase takes them last to first. */
static phase_axis transposed_axis(const opt_sliding_axis *axis, opt_range outputs) {
    const int64_t count = opt_ceil_div(opt_range_length(outputs), axis->stride);
    const int64_t period = tap_period(axis);
    phase_axis phase = {
        .window = {.input = axis->input, .output = count, .stride = 1, .dilation = 1},
        .outputs = {outputs.begin, count, axis->stride},
    };
    for (int64_t last = axis->kernel - 1; last >= opt_max(axis->kernel - period, 0); last--) {
        const int64_t reach = outputs.begin + axis->pad_begin - last * axis->dilation;
        if (reach % axis->stride == 0) {
            phase.taps = (opt_progression){last, last / period + 1, -period};
            phase.window.kernel = phase.taps.count;
            phase.window.dilation = axis->dilation / (axis->stride / period);
            phase.window.pad_begin = -reach / axis->stride;
            break;
        }
    }
    return phase;
}

opt_conv_phase opt_conv_phase_at(const opt_convolution *conv, const opt_call *call, int64_t index) {
    opt_conv_phase phase = {
        .input = opt_mix_operand(&conv->epilogue.mix, OPT_ACTIVATIONS, &conv->input, call),
        .weights = opt_mix_operand(&conv->epilogue.mix, OPT_WEIGHTS, &conv->weights, call),
        .bias = opt_epilogue_bias(&conv->epilogue, &conv->bias, call),
        .output = opt_view_of(&conv->output, call->output),
    };
    opt_view_narrow(&phase.input, OPT_BATCH, conv->region.axes[OPT_BATCH]);
    opt_view_narrow(&phase.output, OPT_BATCH, conv->region.axes[OPT_BATCH]);
    for (int i = OPT_SPATIAL_AXES - 1; i >= 0; i--) {
        opt_range outputs = conv->region.axes[OPT_DEPTH + i];
        outputs.begin += index % phases_along(conv, i);
        index /= phases_along(conv, i);
        const phase_axis axis = conv->transposed ? transposed_axis(&conv->sliding.axes[i], outputs)
                                                 : forward_axis(&conv->sliding.axes[i], outputs);
        phase.sliding.axes[i] = axis.window;
        opt_view_pick(&phase.weights, OPT_DEPTH + i, axis.taps);
        opt_view_pick(&phase.output, OPT_DEPTH + i, axis.outputs);
    }
    memcpy(phase.bias.tensor.shape, phase.output.tensor.shape, sizeof phase.bias.tensor.shape);
    return phase;
}

#include "opt/core/sliding.h"

#include "opt/core/attributes.h"

enum { PAD_EXPLICIT, PAD_SAME_UPPER, PAD_SAME_LOWER, PAD_VALID };
static const char *const auto_pad_names[] = {"NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", NULL};

/* No length along an axis may pass this, so that kernels can add a few of them unchecked. */
#define LONGEST_AXIS (INT64_MAX / 16)

/* The axes that the problem really has. */
typedef struct {
    opt_sliding_axis *axes;
    int count;
    int auto_pad;
} stated_axes;

static bool pads_to_same(const stated_axes *stated) {
    return stated->auto_pad == PAD_SAME_UPPER || stated->auto_pad == PAD_SAME_LOWER;
}

static plumb_status check_length(const opt_setup *setup, int64_t length) {
    if (length == OPT_OVERFLOW || length > LONGEST_AXIS) {
        return opt_unsupported(setup->message, "the window's geometry does not fit in 59 bits");
    }
    return PLUMB_OK;
}

static plumb_status read_kernel(const opt_setup *setup, const int64_t *of_weights, int count,
                                int64_t *kernel) {
    const bool stated = opt_attribute(setup, "kernel_shape") != NULL;
    if (!of_weights && !stated) {
        return opt_invalid(setup->message, "kernel_shape is required");
    }
    OPT_TRY(opt_attribute_ints(setup, "kernel_shape", count, 1, kernel));
    for (int i = 0; of_weights && i < count; i++) {
        if (stated && kernel[i] != of_weights[i]) {
            return opt_invalid(setup->message, "kernel_shape differs from the weights' shape");
        }
        if (of_weights[i] < 1) {
            return opt_invalid(setup->message, "the kernel is empty");
        }
        kernel[i] = of_weights[i];
    }
    return PLUMB_OK;
}

static plumb_status read_axes(opt_sliding *sliding, const opt_setup *setup,
                              const int64_t *kernel_of_weights, stated_axes *stated) {
    const opt_tensor *input = setup->node->inputs[0];
    const int count = input->rank - 2;
    if (count < 1) {
        return opt_invalid(setup->message, "the input needs a batch, channels and a spatial axis");
    }
    if (count > OPT_SPATIAL_AXES) {
        return opt_unsupported(setup->message, "more than 3 spatial axes are not implemented");
    }
    *stated = (stated_axes){.axes = sliding->axes + OPT_SPATIAL_AXES - count, .count = count};

    int64_t kernel[OPT_SPATIAL_AXES] = {0};
    int64_t strides[OPT_SPATIAL_AXES] = {1, 1, 1};
    int64_t dilations[OPT_SPATIAL_AXES] = {1, 1, 1};
    int64_t pads[2 * OPT_SPATIAL_AXES] = {0};
    OPT_TRY(read_kernel(setup, kernel_of_weights, count, kernel));
    OPT_TRY(opt_attribute_ints(setup, "strides", count, 1, strides));
    OPT_TRY(opt_attribute_ints(setup, "dilations", count, 1, dilations));
    OPT_TRY(opt_attribute_ints(setup, "pads", 2 * count, 0, pads));
    OPT_TRY(opt_attribute_choice(setup, "auto_pad", auto_pad_names, &stated->auto_pad));
    if (stated->auto_pad != PAD_EXPLICIT && opt_attribute(setup, "pads")) {
        return opt_invalid(setup->message, "pads and auto_pad exclude each other");
    }

    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        sliding->axes[i] =
            (opt_sliding_axis){.input = 1, .output = 1, .kernel = 1, .stride = 1, .dilation = 1};
    }
    for (int i = 0; i < count; i++) {
        opt_sliding_axis *axis = &stated->axes[i];
        *axis = (opt_sliding_axis){.input = input->shape[2 + i],
                                   .kernel = kernel[i],
                                   .stride = strides[i],
                                   .dilation = dilations[i],
                                   .pad_begin = pads[i],
                                   .pad_end = pads[count + i]};
        const int64_t lengths[] = {axis->input,     axis->stride,
                                   axis->dilation,  opt_sliding_reach(axis),
                                   axis->pad_begin, axis->pad_end};
        for (size_t j = 0; j < sizeof lengths / sizeof *lengths; j++) {
            OPT_TRY(check_length(setup, lengths[j]));
        }
    }
    return PLUMB_OK;
}

/* The end gets the greater share under SAME_UPPER, and the beginning under every other mode. That
 * holds for a negative total too, which leaves out inputs, or adds outputs if transposed. */
static void share_padding(opt_sliding_axis *axis, int64_t total, int auto_pad) {
    const int64_t lesser = (total - (total & 1)) / 2;
    axis->pad_begin = auto_pad == PAD_SAME_UPPER ? lesser : total - lesser;
    axis->pad_end = total - axis->pad_begin;
}

static plumb_status check_output(const opt_setup *setup, const stated_axes *stated,
                                 int64_t channels) {
    int64_t shape[OPT_VOLUME_RANK] = {setup->node->inputs[0]->shape[0], channels};
    for (int i = 0; i < stated->count; i++) {
        shape[2 + i] = stated->axes[i].output;
    }
    return opt_expect_output_shape(setup, 2 + stated->count, shape);
}

plumb_status opt_sliding_configure(opt_sliding *sliding, const opt_setup *setup,
                                   const int64_t *kernel, int64_t output_channels) {
    stated_axes stated;
    bool ceil_mode = false;
    OPT_TRY(read_axes(sliding, setup, kernel, &stated));
    OPT_TRY(opt_attribute_flag(setup, "ceil_mode", &ceil_mode));
    for (int i = 0; i < stated.count; i++) {
        opt_sliding_axis *axis = &stated.axes[i];
        if (pads_to_same(&stated)) {
            axis->output = opt_ceil_div(axis->input, axis->stride);
            const int64_t reach = (axis->output - 1) * axis->stride + opt_sliding_reach(axis);
            /* Only the pools have a formula that may go below 0. */
            share_padding(axis, kernel ? opt_max(reach - axis->input, 0) : reach - axis->input,
                          stated.auto_pad);
            continue;
        }
        const int64_t slack =
            axis->pad_begin + axis->input + axis->pad_end - opt_sliding_reach(axis);
        const bool may_overhang = ceil_mode && stated.auto_pad == PAD_EXPLICIT;
        const int64_t travel = slack + (may_overhang ? axis->stride - 1 : 0);
        if (travel < 0) {
            return opt_invalid(setup->message, "the window is larger than the padded input");
        }
        axis->output = travel / axis->stride + 1;
        /* ONNX drops a last window that would start past the input. */
        if (may_overhang && opt_sliding_input(axis, axis->output - 1, 0) >= axis->input) {
            axis->output--;
        }
    }
    return check_output(setup, &stated, output_channels);
}

plumb_status opt_sliding_configure_transposed(opt_sliding *sliding, const opt_setup *setup,
                                              const int64_t *kernel, int64_t output_channels) {
    stated_axes stated;
    int64_t output_padding[OPT_SPATIAL_AXES] = {0};
    int64_t output_shape[OPT_SPATIAL_AXES] = {0};
    OPT_TRY(read_axes(sliding, setup, kernel, &stated));
    OPT_TRY(opt_attribute_ints(setup, "output_padding", stated.count, 0, output_padding));
    OPT_TRY(opt_attribute_ints(setup, "output_shape", stated.count, 0, output_shape));
    const bool shape_is_stated = opt_attribute(setup, "output_shape") != NULL;
    for (int i = 0; i < stated.count; i++) {
        opt_sliding_axis *axis = &stated.axes[i];
        if (output_padding[i] >= opt_max(axis->stride, axis->dilation)) {
            return opt_invalid(setup->message, "output_padding must be below stride or dilation");
        }
        const int64_t upsampled = opt_size_mul(axis->input, axis->stride);
        OPT_TRY(check_length(setup, upsampled));
        OPT_TRY(check_length(setup, output_shape[i]));
        const int64_t unpadded =
            upsampled - axis->stride + output_padding[i] + opt_sliding_reach(axis);
        if (shape_is_stated || pads_to_same(&stated)) {
            axis->output = shape_is_stated ? output_shape[i] : upsampled;
            share_padding(axis, unpadded - axis->output, stated.auto_pad);
        } else {
            axis->output = unpadded - axis->pad_begin - axis->pad_end;
        }
        if (axis->output < 0) {
            return opt_invalid(setup->message, "the pads are larger than the output");
        }
    }
    return check_output(setup, &stated, output_channels);
}

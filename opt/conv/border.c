#include "opt/conv/border.h"

#include "opt/vector/vector.h"

/* Past this, a border costs more memory than it saves time. */
#define WIDEST_PAD 64

enum { HEIGHT = OPT_HEIGHT - OPT_DEPTH, WIDTH = OPT_WIDTH - OPT_DEPTH };

static bool can_use_border(const opt_convolution *conv, const opt_node *node) {
    const opt_tensor *input = node->inputs[0];
    const opt_sliding_axis *height = &conv->sliding.axes[HEIGHT];
    const opt_sliding_axis *width = &conv->sliding.axes[WIDTH];
    const int64_t widest_pad = opt_max(opt_max(height->pad_begin, height->pad_end),
                                       opt_max(width->pad_begin, width->pad_end));
    /* A last vector may spill into the border, but not into outputs beyond the region. */
    const bool spills_outside = conv->region.axes[OPT_WIDTH].end == width->output;
    return !conv->transposed && input->rank == 4 && input->dtype == PLUMB_F32 &&
           node->output.dtype == PLUMB_F32 && input->layout == PLUMB_NCHW &&
           node->output.layout == PLUMB_NCHW && opt_tensor_elements(input) > 0 &&
           width->stride == 1 && widest_pad <= WIDEST_PAD && spills_outside;
}

opt_access opt_border_negotiate(const opt_convolution *conv, const opt_setup *setup) {
    const opt_access refused = {0};
    if (!can_use_border(conv, setup->node)) {
        return refused;
    }
    opt_rectangle written = {conv->region.axes[OPT_WIDTH], conv->region.axes[OPT_HEIGHT]};
    written.x.end = written.x.begin + opt_size_round_up(opt_range_length(written.x), VEC_LANES);
    const opt_rectangle read = {opt_sliding_span(&conv->sliding.axes[WIDTH], written.x),
                                opt_sliding_span(&conv->sliding.axes[HEIGHT], written.y)};
    const opt_access input = opt_access_negotiate(setup->node->inputs[0], read);
    const opt_access output = opt_access_negotiate(&setup->node->output, written);
    if (opt_rectangle_is_empty(input.window) || opt_rectangle_is_empty(output.window)) {
        return refused;
    }
    setup->plan->input_padding[0] = input.padding;
    setup->plan->output_padding[0] = output.padding;
    return input;
}

/* The start of each row of the window, in each plane of the region. */
static opt_box window_rows(const opt_convolution *conv, const opt_access *access) {
    opt_box rows = conv->region;
    rows.axes[OPT_HEIGHT] = access->window.y;
    rows.axes[OPT_WIDTH] = (opt_range){0, 1};
    return rows;
}

opt_work opt_border_work(const opt_convolution *conv, const opt_access *access) {
    const plumb_padding *border = &access->padding;
    const bool has_border = border->left || border->right || border->top || border->bottom;
    const opt_box rows = window_rows(conv, access);
    return (opt_work){.steps = has_border ? opt_box_elements(&rows) : 0};
}

static void clear_columns(float *row, opt_range columns) {
    for (int64_t x = columns.begin; x < columns.end; x++) {
        row[x] = 0;
    }
}

void opt_border_clear(const opt_convolution *conv, const opt_access *access, const opt_call *call,
                      opt_share share) {
    const opt_box rows = window_rows(conv, access);
    const opt_range columns = access->window.x;
    const opt_rectangle valid = access->valid;
    int64_t index[OPT_VOLUME_RANK];
    opt_box_index(&rows, share.steps.begin, index);
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        float *row = (float *)((char *)call->inputs[0] + opt_tensor_offset(&conv->input, index));
        if (index[OPT_HEIGHT] >= valid.y.begin && index[OPT_HEIGHT] < valid.y.end) {
            clear_columns(row, opt_range_within(columns.begin, valid.x.begin, columns));
            clear_columns(row, opt_range_within(valid.x.end, columns.end, columns));
        } else {
            clear_columns(row, columns);
        }
        opt_box_next(&rows, index);
    }
}

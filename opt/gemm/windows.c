#include "opt/gemm/windows.h"

enum { DEPTH, HEIGHT, WIDTH };

/* Whether the channels of one tap run on into those of the next along the width. */
static bool taps_adjoin(const opt_operand *operand) {
    const opt_tensor *volume = &operand->volume.tensor;
    return operand->windows.axes[WIDTH].dilation == 1 &&
           volume->strides[OPT_WIDTH] == volume->shape[OPT_CHANNEL] * volume->strides[OPT_CHANNEL];
}

opt_sheet opt_windows_sheet(const opt_operand *operand) {
    const opt_tensor *volume = &operand->volume.tensor;
    const opt_sliding_axis *width = &operand->windows.axes[WIDTH];
    /* A longer stride than the input reaches one element at most, and might overflow in bytes. */
    const int64_t step = width->stride < width->input ? width->stride : 1;
    return (opt_sheet){
        .origin = operand->matrix.origin,
        .source = operand->matrix.source,
        .lengths = {width->output,
                    volume->shape[OPT_CHANNEL] * (taps_adjoin(operand) ? width->kernel : 1)},
        .strides = {step * volume->strides[OPT_WIDTH], volume->strides[OPT_CHANNEL]},
    };
}

/* One row of the kernel over one row of outputs. Its depth counts taps, then channels. */
typedef struct {
    const opt_operand *operand;
    const opt_block *block;
    opt_sheet sheet;
    opt_range whole;    /* The outputs whose taps all lie inside the width. */
    char *input_row;    /* NULL if it lies in the padding. */
    int64_t origins[2]; /* Where output 0 and depth 0 would lie in the block. */
} sweep;

/* `depth` is counted on from `tap`, which lies inside the input. If it is negative, the part is
 * padding. */
static void put(sweep *self, opt_range outputs, opt_range depth, int64_t tap) {
    if (outputs.begin == outputs.end || depth.begin == depth.end) {
        return;
    }
    const int64_t corner[2] = {self->origins[0] + outputs.begin, self->origins[1] + depth.begin};
    self->sheet.lengths[OPT_SIDE_LINES] = opt_range_length(outputs);
    self->sheet.lengths[OPT_SIDE_DEPTH] = opt_range_length(depth);
    if (tap < 0) {
        opt_block_pad(self->block, corner, &self->sheet);
        return;
    }
    const opt_tensor *volume = &self->operand->volume.tensor;
    const int64_t column =
        opt_sliding_input(&self->operand->windows.axes[WIDTH], outputs.begin, tap);
    const int64_t channel = depth.begin - tap * volume->shape[OPT_CHANNEL];
    self->sheet.origin.address = self->input_row + column * volume->strides[OPT_WIDTH] +
                                 channel * volume->strides[OPT_CHANNEL];
    opt_block_copy(self->block, corner, &self->sheet);
}

static void put_tap_by_tap(sweep *self, opt_range outputs, opt_range depth) {
    const int64_t channels = self->operand->volume.tensor.shape[OPT_CHANNEL];
    for (int64_t tap = depth.begin / channels; tap * channels < depth.end; tap++) {
        const opt_range own = opt_range_within(tap * channels, (tap + 1) * channels, depth);
        const opt_range inside =
            opt_sliding_outputs(&self->operand->windows.axes[WIDTH], tap, outputs);
        put(self, (opt_range){outputs.begin, inside.begin}, own, -1);
        put(self, inside, own, tap);
        put(self, (opt_range){inside.end, outputs.end}, own, -1);
    }
}

/* For the few outputs at an edge, if the taps adjoin. */
static void put_one_by_one(sweep *self, opt_range outputs, opt_range depth) {
    const int64_t channels = self->operand->volume.tensor.shape[OPT_CHANNEL];
    for (opt_range one = {outputs.begin, outputs.begin + 1}; one.begin < outputs.end;
         one.begin++, one.end++) {
        const opt_range taps = opt_sliding_taps(&self->operand->windows.axes[WIDTH], one.begin);
        const opt_range inside =
            opt_range_within(taps.begin * channels, taps.end * channels, depth);
        put(self, one, (opt_range){depth.begin, inside.begin}, -1);
        put(self, one, inside, taps.begin);
        put(self, one, (opt_range){inside.end, depth.end}, -1);
    }
}

static void put_kernel_row(sweep *self, opt_range outputs, opt_range depth) {
    if (!self->input_row) {
        put(self, outputs, depth, -1);
    } else if (taps_adjoin(self->operand)) {
        const opt_range inside = opt_range_within(self->whole.begin, self->whole.end, outputs);
        put_one_by_one(self, (opt_range){outputs.begin, inside.begin}, depth);
        put(self, inside, depth, 0);
        put_one_by_one(self, (opt_range){inside.end, outputs.end}, depth);
    } else {
        put_tap_by_tap(self, outputs, depth);
    }
}

/* `output` is a batch, a depth and a height; `tap` a depth and a height of the kernel. */
static char *input_row(const opt_operand *operand, const int64_t *output, const int64_t *tap) {
    const int64_t *strides = operand->volume.tensor.strides;
    int64_t offset = output[0] * strides[OPT_BATCH];
    for (int i = DEPTH; i <= HEIGHT; i++) {
        const opt_sliding_axis *axis = &operand->windows.axes[i];
        const int64_t input = opt_sliding_input(axis, output[1 + i], tap[i]);
        if (input < 0 || input >= axis->input) {
            return NULL;
        }
        offset += input * strides[OPT_DEPTH + i];
    }
    return operand->matrix.origin.address + offset;
}

void opt_windows_gather(const opt_operand *operand, const opt_range part[2],
                        const opt_block *block) {
    const opt_sliding_axis *axes = operand->windows.axes;
    const int64_t *shape = operand->volume.tensor.shape;
    const opt_box output_rows = {
        3, {{0, shape[OPT_BATCH]}, {0, axes[DEPTH].output}, {0, axes[HEIGHT].output}}};
    const opt_box kernel_rows = {2, {{0, axes[DEPTH].kernel}, {0, axes[HEIGHT].kernel}}};
    const opt_range columns = {0, axes[WIDTH].output};
    const opt_range row_depth = {0, axes[WIDTH].kernel * shape[OPT_CHANNEL]};
    const int64_t *lengths = block->lengths;
    const int64_t first_depth = -(part[OPT_SIDE_DEPTH].begin % row_depth.end);
    int64_t output[3];
    int64_t first_tap[2];
    opt_box_index(&output_rows, part[OPT_SIDE_LINES].begin / columns.end, output);
    opt_box_index(&kernel_rows, part[OPT_SIDE_DEPTH].begin / row_depth.end, first_tap);

    sweep self = {.operand = operand, .block = block, .sheet = opt_windows_sheet(operand)};
    self.whole = opt_sliding_outputs(&axes[WIDTH], axes[WIDTH].kernel - 1,
                                     opt_sliding_outputs(&axes[WIDTH], 0, columns));
    int64_t *origins = self.origins;
    for (origins[0] = -(part[OPT_SIDE_LINES].begin % columns.end); origins[0] < lengths[0];
         origins[0] += columns.end, opt_box_next(&output_rows, output)) {
        const opt_range outputs = opt_range_within(-origins[0], lengths[0] - origins[0], columns);
        int64_t tap[2] = {first_tap[0], first_tap[1]};
        for (origins[1] = first_depth; origins[1] < lengths[1];
             origins[1] += row_depth.end, opt_box_next(&kernel_rows, tap)) {
            self.input_row = input_row(operand, output, tap);
            put_kernel_row(&self, outputs,
                           opt_range_within(-origins[1], lengths[1] - origins[1], row_depth));
        }
    }
}

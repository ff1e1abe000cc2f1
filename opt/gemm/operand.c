#include "opt/gemm/operand.h"

#include "opt/vector.h"

static int64_t with_margin(int side, int64_t length) {
    /* Packing steps through the depth by whole vectors, but a panel can start at any line. */
    return opt_size_round_up(length, VEC_LANES) + (side == OPT_SIDE_LINES ? VEC_LANES : 0);
}

int64_t opt_block_capacity(int64_t lines, int64_t depth) {
    return with_margin(OPT_SIDE_LINES, lines) * with_margin(OPT_SIDE_DEPTH, depth);
}

/* A block laid out in the direction in which sheets like `typical` are read fastest. */
static opt_block block_for(const opt_sheet *typical, const opt_range part[2], int32_t *words) {
    opt_block block = {.words = words};
    opt_direction directions[2];
    for (int side = 0; side < 2; side++) {
        block.lengths[side] = opt_range_length(part[side]);
        directions[side] = (opt_direction){
            .length = opt_min(typical->lengths[side], block.lengths[side]),
            .contiguous = typical->strides[side] == opt_dtype_size(typical->origin.dtype),
        };
    }
    const bool along_depth =
        opt_direction_beats(directions[OPT_SIDE_DEPTH], directions[OPT_SIDE_LINES]);
    block.along = along_depth ? OPT_SIDE_DEPTH : OPT_SIDE_LINES;
    block.pitch = with_margin(block.along, block.lengths[block.along]);
    return block;
}

static void load_sheet(const opt_block *block, int64_t line, int64_t depth,
                       const opt_sheet *sheet) {
    const int64_t corner[2] = {line, depth};
    const int along = block->along;
    int32_t *words = block->words + corner[1 - along] * block->pitch + corner[along];
    for (int64_t i = 0; i < sheet->lengths[1 - along]; i++, words += block->pitch) {
        const opt_row row = opt_sheet_row(sheet, along, i);
        if (opt_dtype_is_float(row.dtype)) {
            opt_row_load(&row, sheet->lengths[along], (float *)words);
        } else {
            opt_row_load_s32(&row, sheet->lengths[along], words);
        }
    }
}

static opt_block gather_matrix(const opt_matrix *matrix, const opt_range part[2], int32_t *words) {
    const opt_range lines = part[OPT_SIDE_LINES];
    const opt_range depth = part[OPT_SIDE_DEPTH];
    const opt_range all[2] = {{0, matrix->sides[0].length}, {0, matrix->sides[1].length}};
    opt_sheet sheet = opt_matrix_sheet(matrix, all);
    const opt_block block = block_for(&sheet, part, words);
    for (int64_t line = lines.begin; line < lines.end; line += sheet.lengths[OPT_SIDE_LINES]) {
        for (int64_t k = depth.begin; k < depth.end; k += sheet.lengths[OPT_SIDE_DEPTH]) {
            sheet = opt_matrix_sheet(matrix, (opt_range[]){{line, lines.end}, {k, depth.end}});
            load_sheet(&block, line - lines.begin, k - depth.begin, &sheet);
        }
    }
    return block;
}

/* A row of output positions by the channels of one tap, before it is placed and cut. */
static opt_sheet window_sheet(const opt_operand *operand) {
    const opt_tensor *volume = &operand->volume.tensor;
    const opt_sliding_axis *width = &operand->windows.axes[OPT_SPATIAL_AXES - 1];
    /* A longer stride than the input reaches one element at most, and might overflow in bytes. */
    const int64_t step = width->stride < width->input ? width->stride : 1;
    return (opt_sheet){
        .origin = operand->matrix.origin,
        .lengths = {width->output, volume->shape[OPT_CHANNEL]},
        .strides = {step * volume->strides[OPT_WIDTH], volume->strides[OPT_CHANNEL]},
    };
}

/* Indices of windows: (batch, depth, height, width) on the side of the lines, and
 * (depth tap, height tap, width tap, channel) on the other. */
enum { WINDOW_RANK = OPT_SPATIAL_AXES + 1, INNERMOST = WINDOW_RANK - 1 };

typedef struct {
    opt_box box;
    int64_t index[WINDOW_RANK];
    int64_t done, length; /* Within the block. */
    int64_t run;          /* How far the innermost index goes from here. */
} cursor;

static void measure_run(cursor *at) {
    at->run = opt_min(at->box.axes[INNERMOST].end - at->index[INNERMOST], at->length - at->done);
}

static cursor cursor_at(const opt_operand *operand, int side, opt_range part) {
    const int64_t *shape = operand->volume.tensor.shape;
    cursor at = {.box.rank = WINDOW_RANK, .length = opt_range_length(part)};
    if (side == OPT_SIDE_LINES) {
        at.box.axes[0].end = shape[OPT_BATCH];
        for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
            at.box.axes[1 + i].end = operand->windows.axes[i].output;
        }
    } else {
        for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
            at.box.axes[i].end = operand->windows.axes[i].kernel;
        }
        at.box.axes[INNERMOST].end = shape[OPT_CHANNEL];
    }
    opt_box_index(&at.box, part.begin, at.index);
    measure_run(&at);
    return at;
}

static void next_run(cursor *at) {
    at->done += at->run;
    at->index[INNERMOST] += at->run - 1;
    opt_box_next(&at->box, at->index);
    measure_run(at);
}

/* Loads what lies inside the volume of one run of positions and one run of channels. */
static void load_tap(const opt_operand *operand, const opt_block *block, const cursor *position,
                     const cursor *tap) {
    const opt_sliding_axis *axes = operand->windows.axes;
    const int64_t column = position->index[INNERMOST];
    const opt_range inside =
        opt_sliding_outputs(&axes[OPT_SPATIAL_AXES - 1], tap->index[OPT_SPATIAL_AXES - 1],
                            (opt_range){column, column + position->run});
    if (opt_range_length(inside) == 0) {
        return;
    }
    int64_t source[OPT_VOLUME_RANK] = {position->index[0], tap->index[INNERMOST]};
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const int64_t output = 1 + i == INNERMOST ? inside.begin : position->index[1 + i];
        source[OPT_DEPTH + i] = opt_sliding_input(&axes[i], output, tap->index[i]);
        if (source[OPT_DEPTH + i] < 0 || source[OPT_DEPTH + i] >= axes[i].input) {
            return;
        }
    }
    opt_sheet sheet = window_sheet(operand);
    sheet.origin.address += opt_tensor_offset(&operand->volume.tensor, source);
    sheet.lengths[OPT_SIDE_LINES] = opt_range_length(inside);
    sheet.lengths[OPT_SIDE_DEPTH] = tap->run;
    load_sheet(block, position->done + inside.begin - column, tap->done, &sheet);
}

static bool reaches_padding(const opt_sliding *windows) {
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        if (!opt_sliding_stays_inside(&windows->axes[i])) {
            return true;
        }
    }
    return false;
}

static opt_block gather_windows(const opt_operand *operand, const opt_range part[2],
                                int32_t *words) {
    const opt_sheet typical = window_sheet(operand);
    const opt_block block = block_for(&typical, part, words);
    if (reaches_padding(&operand->windows)) {
        memset(words, 0, (size_t)(block.lengths[1 - block.along] * block.pitch) * sizeof *words);
    }
    const cursor first_tap = cursor_at(operand, OPT_SIDE_DEPTH, part[OPT_SIDE_DEPTH]);
    cursor position = cursor_at(operand, OPT_SIDE_LINES, part[OPT_SIDE_LINES]);
    for (; position.run > 0; next_run(&position)) {
        for (cursor tap = first_tap; tap.run > 0; next_run(&tap)) {
            load_tap(operand, &block, &position, &tap);
        }
    }
    return block;
}

opt_block opt_operand_gather(const opt_operand *operand, const opt_range part[2], int32_t *words) {
    return operand->has_windows ? gather_windows(operand, part, words)
                                : gather_matrix(&operand->matrix, part, words);
}

#include "opt/ops/move/transposition.h"

#include "opt/core/turn.h"

/* A cache line of the narrowest elements. */
#define TILE 64
#define SHORTEST_SIDE 4

/* The axis, of those long enough to tile, along which the tensor is contiguous. -1 if none. */
static int contiguous_axis(const opt_tensor *tensor, const opt_box *region) {
    for (int axis = 0; axis < tensor->rank; axis++) {
        if (tensor->strides[axis] == opt_dtype_size(tensor->dtype) &&
            opt_range_length(region->axes[axis]) >= SHORTEST_SIDE) {
            return axis;
        }
    }
    return -1;
}

bool opt_transposition_plan(opt_transposition *self, const opt_tensor *from, const opt_node *node) {
    const int read_axis = contiguous_axis(from, &node->region);
    const int written_axis = contiguous_axis(&node->output, &node->region);
    if (read_axis < 0 || written_axis < 0 || read_axis == written_axis ||
        from->dtype == PLUMB_S64) {
        return false;
    }
    const opt_tensor tensors[] = {node->output, *from};
    opt_box tiles = node->region;
    tiles.axes[read_axis] =
        (opt_range){0, opt_ceil_div(opt_range_length(tiles.axes[read_axis]), TILE)};
    *self = (opt_transposition){
        .from = from,
        .to = &node->output,
        .domain = opt_domain_of(from->dtype),
        .read_axis = read_axis,
        .converts = from->dtype != node->output.dtype || *from->scales != *node->output.scales ||
                    *from->zero_points != *node->output.zero_points || from->quantized_axis >= 0 ||
                    node->output.quantized_axis >= 0,
        .read_range = node->region.axes[read_axis],
        .walk = opt_walk_plan(&tiles, (opt_walk_rules){tensors, 2, OPT_AXIS_BIT(read_axis), TILE}),
    };
    return true;
}

/* The rows of the source run along the read axis. */
static void convert_tile(const opt_transposition *self, opt_row source, int64_t rows,
                         int64_t columns, void *to, opt_line at) {
    _Alignas(VEC_ALIGNMENT) int32_t read[TILE][TILE];
    _Alignas(VEC_ALIGNMENT) int32_t turned[TILE][TILE];
    for (int64_t row = 0; row < rows; row++) {
        opt_line_copy(self->domain, &source, columns, read[row]);
        source.address += self->from->strides[self->walk.axis];
    }
    opt_turn_elements(sizeof **read, (const char *)read, sizeof *read, rows, columns,
                      (char *)turned, sizeof *turned);
    for (int64_t column = 0; column < columns; column++, at.index[self->read_axis]++) {
        const opt_row target = opt_row_at(self->to, to, at.index, self->walk.axis);
        opt_line_store(self->domain, &target, rows, turned[column]);
    }
}

void opt_transposition_run(const opt_transposition *self, const void *from, void *to,
                           opt_range steps) {
    const int across = self->read_axis;
    const int along = self->walk.axis;
    const int64_t size = opt_dtype_size(self->to->dtype);
    for (opt_line line = opt_walk_first(&self->walk, steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const int64_t first = self->read_range.begin + line.index[across] * TILE;
        const int64_t columns = opt_min(self->read_range.end - first, TILE);
        for (int64_t done = 0; done < line.count; done += TILE) {
            const int64_t rows = opt_min(line.count - done, TILE);
            opt_line at = line;
            at.index[across] = first;
            at.index[along] += done;
            const opt_row source = opt_row_at(self->from, from, at.index, across);
            if (self->converts || self->to->strides[along] != size) {
                convert_tile(self, source, rows, columns, to, at);
            } else {
                opt_turn_elements(size, source.address, self->from->strides[along], rows, columns,
                                  (char *)to + opt_tensor_offset(self->to, at.index),
                                  self->to->strides[across]);
            }
        }
    }
}

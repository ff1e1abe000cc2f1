#include "opt/core/run.h"

#include "opt/core/line.h"
#include "opt/core/packed.h"

opt_run opt_run_at(const opt_tensor *tensor, const void *base, const int64_t *index, int axis) {
    opt_run run = {tensor, (char *)base, .axis = axis, .step = 1};
    for (int i = 0; i < tensor->rank; i++) {
        run.index[i] = index[i];
    }
    return run;
}

static opt_row row_of(const opt_run *run) {
    const opt_tensor *tensor = run->tensor;
    opt_row row = opt_row_plain(tensor->dtype, run->base + opt_tensor_offset(tensor, run->index));
    row.stride = tensor->strides[run->axis] * run->step;
    return row;
}

static opt_packed_row packed_row_of(const opt_run *run) {
    const opt_tensor *tensor = run->tensor;
    const int packed_axis = tensor->rank > 0 ? opt_stored_axis(tensor, tensor->rank - 1) : 0;
    const opt_row row = row_of(run);
    return (opt_packed_row){row.address, row.dtype, run->index[packed_axis],
                            run->axis == packed_axis ? run->step : 0, row.stride};
}

void opt_run_read(const opt_run *run, int64_t count, void *elements) {
    if (opt_dtype_is_packed(run->tensor->dtype)) {
        const opt_packed_row from = packed_row_of(run);
        opt_packed_load(&from, count, elements);
    } else {
        const opt_row from = row_of(run);
        const opt_row to = opt_row_plain(from.dtype, elements);
        opt_row_copy(&to, &from, count);
    }
}

void opt_run_write(const opt_run *run, int64_t count, const void *elements) {
    if (opt_dtype_is_packed(run->tensor->dtype)) {
        const opt_packed_row to = packed_row_of(run);
        opt_packed_store(&to, count, elements);
    } else {
        const opt_row to = row_of(run);
        const opt_row from = opt_row_plain(to.dtype, elements);
        opt_row_copy(&to, &from, count);
    }
}

/* The element at coordinate c of the run's axis has scale number origin + c / block * pitch. */
typedef struct {
    int64_t origin, block, pitch;
} scale_line;

static scale_line scale_line_of(const opt_run *run) {
    const opt_tensor *tensor = run->tensor;
    const int quantized = tensor->quantized_axis;
    if (tensor->block_size == 0) {
        const bool varies = quantized == run->axis;
        return (scale_line){quantized < 0 || varies ? 0 : run->index[quantized], 1, varies};
    }
    scale_line line = {.block = quantized == run->axis ? tensor->block_size : 1};
    int64_t pitch = 1;
    for (int axis = tensor->rank - 1; axis >= 0; axis--) {
        const bool divided = axis == quantized;
        if (axis == run->axis) {
            line.pitch = pitch;
        } else {
            line.origin +=
                (divided ? run->index[axis] / tensor->block_size : run->index[axis]) * pitch;
        }
        pitch *=
            divided ? opt_ceil_div(tensor->shape[axis], tensor->block_size) : tensor->shape[axis];
    }
    return line;
}

VEC_INLINE void fill_vector(int64_t first, int64_t lanes, int32_t *words, vs32 word) {
    vs32_store_part(words + first, word, lanes);
}

/* Lists one word for each element, from a table that has one for each scale. */
static void spread(const opt_run *run, scale_line line, int64_t count, const void *table,
                   void *list) {
    const char *words = (const char *)table + line.origin * sizeof(int32_t);
    const int64_t pitch = line.pitch * (int64_t)sizeof(int32_t);
    int64_t at = run->index[run->axis];
    if (line.block == 1) {
        opt_row from = opt_row_plain(PLUMB_S32, words + at * pitch);
        const opt_row to = opt_row_plain(PLUMB_S32, list);
        from.stride = pitch * run->step;
        opt_row_copy(&to, &from, count);
        return;
    }
    for (int64_t done = 0, alike; done < count; done += alike, at += alike * run->step) {
        int32_t word;
        memcpy(&word, words + at / line.block * pitch, sizeof word);
        alike = run->step == 1 ? opt_min(line.block - at % line.block, count - done) : 1;
        OPT_EACH_VECTOR(alike, fill_vector, (int32_t *)list + done, vs32_splat(word));
    }
}

void opt_run_scales(const opt_run *run, int64_t count, opt_scale_lists to) {
    const opt_tensor *tensor = run->tensor;
    const scale_line line = scale_line_of(run);
    spread(run, line, count, tensor->scales, to.scales);
    if (tensor->offsets) {
        spread(run, line, count, tensor->offsets, to.offsets);
        memset(to.zero_points, 0, (size_t)count * sizeof *to.zero_points);
    } else {
        spread(run, line, count, tensor->zero_points, to.zero_points);
        memset(to.offsets, 0, (size_t)count * sizeof *to.offsets);
    }
}

/* Up to OPT_LINE elements of a run, as a row. */
typedef struct {
    opt_row row;
    opt_buffer scales, zero_points, offsets;
    uint8_t unpacked[OPT_LINE];
} piece;

/* With offsets the row has no scales, since one multiply-add applies both. */
static void describe_piece(const opt_run *run, int64_t count, piece *self) {
    const opt_tensor *tensor = run->tensor;
    const scale_line line = scale_line_of(run);
    self->row = opt_dtype_is_packed(tensor->dtype) ? opt_row_plain(tensor->dtype, self->unpacked)
                                                   : row_of(run);
    self->row.overflows = tensor->overflows;
    if (tensor->offsets) {
        spread(run, line, count, tensor->scales, &self->scales);
        spread(run, line, count, tensor->offsets, &self->offsets);
    } else if (line.pitch == 0 || (line.block == 1 && line.pitch * run->step == 1)) {
        const int64_t first = line.origin + run->index[run->axis] * line.pitch;
        self->row.scales = tensor->scales + first;
        self->row.zero_points = tensor->zero_points + first;
        self->row.per_element = line.pitch != 0;
    } else {
        spread(run, line, count, tensor->scales, &self->scales);
        spread(run, line, count, tensor->zero_points, &self->zero_points);
        self->row.scales = self->scales.reals;
        self->row.zero_points = self->zero_points.integers;
        self->row.per_element = true;
    }
}

VEC_INLINE void apply_offsets(int64_t first, int64_t lanes, const piece *self, float *values) {
    vf32_store_part(values + first,
                    vf32_fma(vf32_load_part(values + first, lanes),
                             vf32_load_part(self->scales.reals + first, lanes),
                             vf32_load_part(self->offsets.reals + first, lanes)),
                    lanes);
}

/* Leaves the quotients in place of the scales. */
VEC_INLINE void remove_offsets(int64_t first, int64_t lanes, piece *self, const float *values) {
    const vf32 centred = vf32_sub(vf32_load_part(values + first, lanes),
                                  vf32_load_part(self->offsets.reals + first, lanes));
    float *scales = self->scales.reals + first;
    vf32_store_part(scales, vf32_div(centred, vf32_load_part(scales, lanes)), lanes);
}

void opt_run_load(const opt_run *run, int64_t count, float *values) {
    piece next;
    for (opt_run rest = *run; count > 0; count -= OPT_LINE, values += OPT_LINE) {
        const int64_t length = opt_min(count, OPT_LINE);
        describe_piece(&rest, length, &next);
        if (opt_dtype_is_packed(next.row.dtype)) {
            opt_run_read(&rest, length, next.unpacked);
        }
        opt_row_load(&next.row, length, values);
        if (run->tensor->offsets) {
            OPT_EACH_VECTOR(length, apply_offsets, &next, values);
        }
        rest.index[rest.axis] += length * rest.step;
    }
}

void opt_run_store(const opt_run *run, int64_t count, const float *values) {
    piece next;
    for (opt_run rest = *run; count > 0; count -= OPT_LINE, values += OPT_LINE) {
        const int64_t length = opt_min(count, OPT_LINE);
        describe_piece(&rest, length, &next);
        if (run->tensor->offsets) {
            OPT_EACH_VECTOR(length, remove_offsets, &next, values);
        }
        opt_row_store(&next.row, length, run->tensor->offsets ? next.scales.reals : values);
        if (opt_dtype_is_packed(next.row.dtype)) {
            opt_run_write(&rest, length, next.unpacked);
        }
        rest.index[rest.axis] += length * rest.step;
    }
}

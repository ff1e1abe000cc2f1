#include "opt/gemm/block.h"

#include "opt/core/span.h"
#include "opt/vector/bytes.h"

#define TOP_BITS UINT64_C(0x8080808080808080)
#define WIDEST_PIECE 64
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Rows of adjacent bytes. Each is written as its source, exclusive-or the pattern. */
typedef struct {
    char *to;
    const char *from; /* NULL stands for zeros. */
    int64_t to_pitch, from_pitch;
    int64_t rows, bytes;
    uint64_t pattern;
} transfer;

VEC_INLINE void move_piece(const transfer *job, int64_t at, size_t width, bool reads) {
    if (width < sizeof(vs32)) {
        const size_t size = width < sizeof(uint64_t) ? width : sizeof(uint64_t);
        for (size_t i = 0; i < width; i += size) {
            uint64_t bits = 0;
            if (reads) {
                memcpy(&bits, job->from + at + i, size);
            }
            bits ^= job->pattern;
            memcpy(job->to + at + i, &bits, size);
        }
        return;
    }
    vs32 vectors[WIDEST_PIECE / sizeof(vs32)] = {0};
    VEC_UNROLL
    for (size_t v = 0; v < width / sizeof(vs32); v++) {
        if (reads) {
            memcpy(&vectors[v], job->from + at + v * sizeof(vs32), sizeof(vs32));
        }
    }
    VEC_UNROLL
    for (size_t v = 0; v < width / sizeof(vs32); v++) {
        vectors[v] = vs32_xor(vectors[v], vs32_splat((int32_t)job->pattern));
        memcpy(job->to + at + v * sizeof(vs32), &vectors[v], sizeof(vs32));
    }
}

/* The last piece of a row overlaps the one before, so that none is partial. */
VEC_INLINE void move_pieces(transfer job, size_t width, size_t last_width, bool reads) {
    /* Only the widest and the narrowest can take more than two. */
    const bool is_pair = width != WIDEST_PIECE && width != 1;
    const int64_t last = job.bytes - (int64_t)last_width;
    for (int64_t row = 0; row < job.rows; row++) {
        const transfer one = {job.to + row * job.to_pitch,
                              reads ? job.from + row * job.from_pitch : NULL,
                              .pattern = job.pattern};
        if (is_pair) {
            move_piece(&one, 0, width, reads);
        }
        for (int64_t at = 0; !is_pair && at < last; at += (int64_t)width) {
            move_piece(&one, at, width, reads);
        }
        move_piece(&one, last, last_width, reads);
    }
}

VEC_INLINE void move_rows(transfer job, bool reads) {
    if (job.bytes >= WIDEST_PIECE) {
        move_pieces(job, WIDEST_PIECE, WIDEST_PIECE, reads);
    } else if (job.bytes > 32 + 4) {
        move_pieces(job, 32, 32, reads);
    } else if (job.bytes >= 32) {
        move_pieces(job, 32, 4, reads);
    } else if (job.bytes >= 16) {
        move_pieces(job, 16, 16, reads);
    } else if (job.bytes >= 8) {
        move_pieces(job, 8, 8, reads);
    } else if (job.bytes >= 4) {
        move_pieces(job, 4, 4, reads);
    } else if (job.bytes > 0) {
        move_pieces(job, 1, 1, reads);
    }
}

VEC_INLINE void move_spaced(transfer job, int64_t stride, size_t size) {
    for (; job.rows > 0; job.rows--, job.to += job.to_pitch, job.from += job.from_pitch) {
        const char *from = job.from;
        for (char *to = job.to; to < job.to + job.bytes; to += size, from += stride) {
            move_piece(&(transfer){.to = to, .from = from, .pattern = job.pattern}, 0, size, true);
        }
    }
}

static transfer transfer_to(const opt_block *block, const int64_t corner[2],
                            const opt_sheet *sheet) {
    return (transfer){.to = opt_block_at(block, corner),
                      .to_pitch = block->pitch,
                      .rows = sheet->lengths[1 - block->along],
                      .bytes = sheet->lengths[block->along] * block->size,
                      .pattern = block->flips ? TOP_BITS : 0};
}

VEC_INLINE void round_vector(int64_t first, int64_t lanes, char *words) {
    const vf32 values = vf32_load_part((const float *)words + first, lanes);
    vs32_store_part((int32_t *)words + first, vs32_from_f32(values), lanes);
}

VEC_INLINE void flip_block(int64_t first, int64_t count, char *codes) {
    const vs32 flipped =
        vs32_xor((vs32)vbytes_load_part(codes + first, count), vs32_splat((int32_t)TOP_BITS));
    vbytes_store_part(codes + first, (vbytes)flipped, count);
}

static void copy_run(const opt_block *block, const opt_run *run, int64_t count, char *to) {
    if (block->size == OPT_WORD_BYTES) {
        opt_run_load(run, count, (float *)to);
    } else {
        opt_run_read(run, count, to);
    }
    if (block->element == OPT_INTEGER_WORDS) {
        OPT_EACH_VECTOR(count, round_vector, to);
    } else if (block->flips) {
        OPT_EACH_BLOCK(VEC_BYTES, count, flip_block, to);
    }
}

/* Places are dear to resolve. So where a sheet lies along two axes, only its first is. */
static void copy_places(const opt_block *block, transfer job, const opt_sheet *sheet) {
    const int64_t length = sheet->lengths[block->along];
    const int64_t stride = sheet->strides[block->along];
    for (int64_t row = 0, rows; row < job.rows; row += rows) {
        const char *first = job.from + row * job.from_pitch;
        int64_t count = length;
        rows = job.rows - row;
        opt_run run = opt_source_run(sheet->source, first, stride, &count);
        const opt_run across = opt_source_run(sheet->source, first, job.from_pitch, &rows);
        rows = count == length && run.axis != across.axis ? rows : 1;
        for (int64_t i = 0; i < rows; i++, run.index[across.axis] += across.step) {
            copy_run(block, &run, count, job.to + (row + i) * job.to_pitch);
        }
        for (int64_t done = count; done < length; done += count) {
            count = length - done;
            run = opt_source_run(sheet->source, first + done * stride, stride, &count);
            copy_run(block, &run, count, job.to + row * job.to_pitch + done * block->size);
        }
    }
}

static void convert_rows(const opt_block *block, transfer job, const opt_sheet *sheet) {
    for (int64_t i = 0; i < job.rows; i++) {
        const opt_row row = opt_sheet_row(sheet, block->along, i);
        if (block->element == OPT_REAL_WORDS) {
            opt_row_load(&row, sheet->lengths[block->along], (float *)(job.to + i * job.to_pitch));
        } else {
            opt_row_load_s32(&row, sheet->lengths[block->along],
                             (int32_t *)(job.to + i * job.to_pitch));
        }
    }
}

void opt_block_copy(const opt_block *block, const int64_t corner[2], const opt_sheet *sheet) {
    transfer job = transfer_to(block, corner, sheet);
    const int64_t stride = sheet->strides[block->along];
    job.from = sheet->origin.address;
    job.from_pitch = sheet->strides[1 - block->along];
    if (sheet->source.tensor) {
        copy_places(block, job, sheet);
    } else if (!opt_holds_elements(sheet->origin.dtype, block->element)) {
        convert_rows(block, job, sheet);
    } else if (stride != block->size && block->size == 1) {
        move_spaced(job, stride, 1);
    } else if (stride != block->size && block->size == sizeof(int16_t)) {
        job.pattern = 0;
        move_spaced(job, stride, sizeof(int16_t));
    } else if (stride != block->size) {
        job.pattern = 0;
        move_spaced(job, stride, sizeof(int32_t));
    } else if (block->flips) {
        move_rows(job, true);
    } else {
        /* As a constant, the pattern costs nothing. */
        job.pattern = 0;
        move_rows(job, true);
    }
}

void opt_block_pad(const opt_block *block, const int64_t corner[2], const opt_sheet *sheet) {
    transfer job = transfer_to(block, corner, sheet);
    if (block->element == OPT_CODE_BYTES) {
        job.pattern ^= (uint8_t)*sheet->origin.zero_points * EACH_BYTE;
    }
    move_rows(job, false);
}

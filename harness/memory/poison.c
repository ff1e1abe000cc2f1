#include "harness/memory/poison.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/os/mapping.h"
#include "harness/os/parallel.h"

#define EVERY_BYTE 0x01010101U
#define CHUNK (INT64_C(1) << 24)

_Static_assert(sizeof(wchar_t) == sizeof(uint32_t), "wmemset fills with the poison");

/* A field of so many bits, over and over. */
static uint32_t repeated(uint32_t field, int bits) {
    return field * (UINT32_MAX / ((1U << bits) - 1));
}

uint32_t opposite_poison(plumb_dtype dtype, uint32_t poison) {
    const int bits = (int)ref_min(ref_format_of(dtype)->bits, CHAR_BIT);
    return poison ^ repeated(1U << (bits - 1), bits);
}

uint32_t output_poison(plumb_dtype dtype, uint64_t key) {
    const ref_format *format = ref_format_of(dtype);
    if (format->bits > CHAR_BIT) {
        /* As an integer, the default type's NaN is a value far from any likely result. */
        return ref_format_of(format->floating ? dtype : REF_DEFAULT_DTYPE)->signalling_nan;
    }
    /* Neither a saturated code nor a NaN, nor one that could be copied from the gap of an input. */
    const uint32_t poison =
        format->bits < CHAR_BIT
            ? repeated(1 + (uint32_t)hash_below(key, (1 << (format->bits - 1)) - 1), format->bits)
            : EVERY_BYTE * (uint32_t)(0x02 + hash_below(key, format->floating ? 0x79 : 0x7c));
    return (key ^ key >> 1) & 1 ? opposite_poison(dtype, poison) : poison;
}

uint64_t poisoned_element(plumb_dtype dtype, uint32_t poison) {
    uint32_t memory[] = {poison, poison};
    ref_view view = {.base = (char *)memory, .dtype = dtype};
    ref_view_pack_along(&view, 0);
    uint64_t element = 0;
    ref_view_get(&view, (const int64_t[]){0}, 0, 1, &element);
    return element;
}

bool holds_poison_at(const ref_view *output, const int64_t *index, uint32_t poison) {
    uint64_t element = 0;
    ref_view_get(output, index, 0, 1, &element);
    return element == poisoned_element(output->dtype, poison);
}

uint32_t gap_poison(plumb_dtype dtype, uint64_t key) {
    /* As floats of 32 and of 16 bits: NaN, which a maximum may ignore, and huge values of either
     * sign. */
    static const uint32_t floats[] = {0xffd5ffd5, 0xffd5ffd5, 0x7b7b7b7b, 0xfbfbfbfb};
    /* Next to the extreme codes, since a stray write is likely to be 0 or saturated. */
    static const uint32_t unsigned_codes[] = {EVERY_BYTE * 0x01, EVERY_BYTE * 0xfe};
    static const uint32_t signed_codes[] = {EVERY_BYTE * 0x81, EVERY_BYTE * 0x7e};
    if (ref_format_of(dtype)->floating) {
        return floats[(hash_below(key, COUNT_OF(floats)) + 2 * (key & 1)) % COUNT_OF(floats)];
    }
    return (ref_is_signed(dtype) ? signed_codes : unsigned_codes)[hash_below(key, 2) ^ (key & 1)];
}

typedef struct {
    char *pages;
    int64_t bytes;
    uint32_t poison;
} poison_job;

static void poison_chunk(void *context, int64_t chunk, int thread) {
    (void)thread;
    const poison_job *job = context;
    const int64_t bytes = ref_min(job->bytes - chunk * CHUNK, CHUNK);
    if (bytes == CHUNK) {
        prepare_to_write(job->pages + chunk * CHUNK, bytes);
    }
    wmemset((wchar_t *)(job->pages + chunk * CHUNK), (wchar_t)job->poison, bytes / sizeof(wchar_t));
}

void poison_pages(char *pages, int64_t bytes, uint32_t poison) {
    parallel_for(ref_ceil_div(bytes, CHUNK), (double)bytes, poison_chunk,
                 &(poison_job){pages, bytes, poison});
}

static bool is_poison(const char *byte, uint32_t poison) {
    return (unsigned char)*byte == (poison >> (uintptr_t)byte % 4 * 8 & 0xff);
}

const char *first_unpoisoned(const char *start, const char *end, uint32_t poison) {
    /* Memory that equals itself four bytes on repeats its first four bytes throughout. */
    const bool periodic = end - start > 4 && memcmp(start, start + 4, end - start - 4) == 0;
    for (const char *byte = start; byte < (periodic ? start + 4 : end); byte++) {
        if (!is_poison(byte, poison)) {
            return byte;
        }
    }
    return NULL;
}

const char *first_spoilt_gap(const char *pages, int64_t bytes, const ref_view *view,
                             uint32_t poison) {
    /* Axes that follow one another without a gap are walked as one run of bytes. */
    ref_box runs = ref_view_box(view);
    int64_t run_bytes = ref_format_of(view->dtype)->bytes;
    for (int pass = 0; pass < view->rank; pass++) {
        for (int axis = 0; axis < view->rank; axis++) {
            if (runs.shape[axis] > 1 && view->strides[axis] == run_bytes) {
                run_bytes *= runs.shape[axis];
                runs.shape[axis] = 1;
            }
        }
    }
    const char *gap = pages;
    for (ref_lines line = ref_lines_of(view, &runs); line.count > 0; ref_lines_next(&line)) {
        const char *run = ref_view_address(view, line.index);
        for (int64_t i = 0; i < line.count; i++, run += view->strides[line.axis]) {
            const char *spoilt = first_unpoisoned(gap, run, poison);
            if (spoilt) {
                return spoilt;
            }
            gap = run + run_bytes;
        }
    }
    return first_unpoisoned(gap, pages + bytes, poison);
}

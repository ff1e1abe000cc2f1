#include "harness/casefile/npy.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "ref/view.h"

#define MAX_HEADER 4096

typedef struct {
    bool big_endian, column_major;
    char kind;
    int bytes;
    plumb_dtype dtype; /* Of the tensor. */
} element_format;

#define OPAQUE 'V'

/* What follows `'key':` in the header's dictionary, or "". */
static const char *field(const char *header, const char *key) {
    const char *found = strstr(header, key);
    found = found ? strchr(found, ':') : NULL;
    return found ? found + 1 + strspn(found + 1, " ") : "";
}

static const char *parse_shape(const char *text, ref_box *shape) {
    *shape = (ref_box){0};
    if (*text++ != '(') {
        return "its header has no shape";
    }
    for (text += strspn(text, " "); isdigit((unsigned char)*text); text += strspn(text, "L, ")) {
        if (shape->rank == PLUMB_MAX_RANK) {
            return "its rank is over 8";
        }
        char *end = NULL;
        shape->shape[shape->rank++] = strtoll(text, &end, 10);
        text = end;
    }
    if (*text != ')') {
        return "its header has no shape";
    }
    return ref_shape_fits(shape->rank, shape->shape) && ref_box_count(shape) <= NPY_MAX_ELEMENTS
               ? NULL
               : "it has over 2^24 elements";
}

static const char *check_elements(const element_format *format, bool said_to_be_floats) {
    const ref_format *own = ref_format_of(format->dtype);
    const bool numpy_lacks_it = own->numpy[2] - '0' != own->bytes || own->bits < CHAR_BIT;
    if (format->kind == OPAQUE) {
        const bool is_like_half = own->floating && own->bytes == 1 && !own->lacks_infinity;
        return numpy_lacks_it && format->bytes == own->bytes && said_to_be_floats == is_like_half
                   ? NULL
                   : "its elements are not plain floats or integers, nor the tensor's dtype as "
                     "ml_dtypes saves it";
    }
    return format->kind != 'f' && own->floating && numpy_lacks_it && format->bytes == own->bytes
               ? "its integers may be values or bit patterns; save them as floats, or in the type "
                 "of ml_dtypes"
               : NULL;
}

static double decode_opaque(plumb_dtype dtype, uint64_t bits) {
    ref_view element = {.base = (char *)&bits, .dtype = dtype};
    ref_view_pack_along(&element, 0);
    return ref_view_at(&element, (const int64_t[]){0});
}

static const char *read_header(FILE *file, element_format *format, ref_box *shape) {
    unsigned char start[12] = {0};
    char header[MAX_HEADER + 1] = {0};
    if (fread(start, 1, 10, file) != 10 || memcmp(start, "\x93NUMPY", 6) != 0) {
        return "it is not a .npy file";
    }
    if (start[6] < 1 || start[6] > 3) {
        return "its format version is not 1, 2 or 3";
    }
    const bool cut = start[6] > 1 && fread(start + 10, 1, 2, file) != 2;
    const size_t length = start[8] | start[9] << 8 | start[10] << 16 | (size_t)start[11] << 24;
    if (cut || length > MAX_HEADER || fread(header, 1, length, file) != length) {
        return "its header is cut short, or too long";
    }
    const char *type = field(header, "descr");
    if (strlen(type) < 5 || type[4] != type[0] || !strchr("fiubV", type[2]) ||
        !strchr("1248", type[3])) {
        return "its elements are not plain floats or integers";
    }
    format->big_endian = type[1] == '>';
    format->column_major = *field(header, "fortran_order") == 'T';
    format->bytes = type[3] - '0';
    /* So ml_dtypes describes float8_e5m2. */
    format->kind = (char)(type[2] == 'f' && format->bytes == 1 ? OPAQUE : type[2]);
    const char *problem = check_elements(format, type[2] == 'f');
    if (problem) {
        return problem;
    }
    return parse_shape(field(header, "shape"), shape);
}

static double decode(const element_format *format, const unsigned char *bytes) {
    uint64_t bits = 0;
    for (int i = 0; i < format->bytes; i++) {
        bits = bits << 8 | bytes[format->big_endian ? i : format->bytes - 1 - i];
    }
    if (format->kind == OPAQUE) {
        return decode_opaque(format->dtype, bits);
    }
    if (format->kind != 'f') {
        const uint64_t sign = UINT64_C(1) << (8 * format->bytes - 1);
        return format->kind != 'i' ? (double)bits : (double)(int64_t)((bits ^ sign) - sign);
    }
    double value;
    if (format->bytes == sizeof value) {
        memcpy(&value, &bits, sizeof value);
    } else {
        ref_load(ref_dtype_of_numpy(format->kind, format->bytes), &bits, 0, 1, &value, 1);
    }
    return value;
}

const char *npy_read(FILE *file, plumb_dtype dtype, ref_box *shape, double **values) {
    element_format format = {.dtype = dtype};
    const char *problem = read_header(file, &format, shape);
    if (problem) {
        return problem;
    }
    const int64_t count = ref_box_count(shape);
    *values = allocate(count, sizeof **values);
    for (int64_t stored = 0; stored < count; stored++) {
        unsigned char bytes[8];
        if (fread(bytes, format.bytes, 1, file) != 1) {
            return "it ends before its last element";
        }
        int64_t place = format.column_major ? 0 : stored;
        for (int64_t axis = 0, rest = stored; format.column_major && axis < shape->rank; axis++) {
            place = place * shape->shape[axis] + rest % shape->shape[axis];
            rest /= shape->shape[axis];
        }
        (*values)[place] = decode(&format, bytes);
    }
    return fgetc(file) == EOF ? NULL : "it goes on after its last element";
}

#include "opt/core/line.h"

#include <math.h>

opt_lane opt_lane_of(opt_domain domain, double value) {
    if (domain == OPT_REALS) {
        return (opt_lane){.real = (float)value};
    }
    return (opt_lane){.integer = (int32_t)nearbyint(fmin(fmax(value, INT32_MIN), INT32_MAX))};
}

void *opt_line_target(opt_domain domain, const opt_row *row, opt_buffer *buffer) {
    return opt_row_holds_lanes(domain, row) ? (void *)row->address : buffer;
}

void opt_line_copy(opt_domain domain, const opt_row *row, int64_t count, void *lanes) {
    if (domain == OPT_REALS) {
        opt_row_load(row, count, lanes);
    } else {
        opt_row_load_s32(row, count, lanes);
    }
}

const void *opt_line_load(opt_domain domain, const opt_row *row, int64_t count,
                          opt_buffer *buffer) {
    if (opt_row_holds_lanes(domain, row)) {
        return row->address;
    }
    if (row->stride == 0 && !row->per_element) {
        opt_line_copy(domain, row, 1, buffer);
        opt_buffer_fill(buffer, count, vs32_splat(buffer->integers[0]));
    } else {
        opt_line_copy(domain, row, count, buffer);
    }
    return buffer;
}

void opt_line_store(opt_domain domain, const opt_row *row, int64_t count, const void *lanes) {
    if (lanes == row->address) {
        return;
    }
    if (domain == OPT_REALS) {
        opt_row_store(row, count, lanes);
    } else {
        opt_row_store_s32(row, count, lanes);
    }
}

#include "opt/core/line.h"

#include <math.h>

opt_lane opt_lane_of(opt_domain domain, double value) {
    if (domain == OPT_REALS) {
        return (opt_lane){.real = (float)value};
    }
    return (opt_lane){.integer = (int32_t)nearbyint(fmin(fmax(value, INT32_MIN), INT32_MAX))};
}

opt_lane opt_lane_in(plumb_dtype dtype, double value) {
    if (dtype == PLUMB_BOOL) {
        value = value != 0;
    } else if (opt_dtype_is_in(dtype, OPT_SHORT_TYPES)) {
        value = fmin(fmax(value, opt_dtype_lowest(dtype)), opt_dtype_highest(dtype));
    }
    return opt_lane_of(opt_domain_of(dtype), value);
}

int64_t opt_long_of(double value) {
    return value >= 0x1p63 ? INT64_MAX : (int64_t)nearbyint(fmax(value, -0x1p63));
}

void *opt_line_target(opt_domain domain, const opt_row *row, opt_buffer *buffer) {
    return opt_row_holds_lanes(domain, row) ? (void *)row->address : buffer;
}

void opt_line_copy(opt_domain domain, const opt_row *row, int64_t count, void *lanes) {
    if (domain == OPT_REALS) {
        opt_row_load(row, count, lanes);
    } else if (domain == OPT_INTEGERS) {
        opt_row_load_s32(row, count, lanes);
    } else if (row->dtype == PLUMB_S64) {
        const opt_row line = opt_row_plain(PLUMB_S64, lanes);
        opt_row_copy(&line, row, count);
    } else {
        const opt_row line = opt_row_plain(PLUMB_S64, lanes);
        const opt_domain own = opt_domain_of(row->dtype);
        opt_buffer narrow;
        opt_line_store(own, &line, count, opt_line_load(own, row, count, &narrow));
    }
}

const void *opt_line_load(opt_domain domain, const opt_row *row, int64_t count,
                          opt_buffer *buffer) {
    if (opt_row_holds_lanes(domain, row)) {
        return row->address;
    }
    if (row->stride == 0 && !row->per_element && domain != OPT_LONGS) {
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
    } else if (domain == OPT_INTEGERS) {
        opt_row_store_s32(row, count, lanes);
    } else if (row->dtype == PLUMB_S64) {
        const opt_row line = opt_row_plain(PLUMB_S64, lanes);
        opt_row_copy(row, &line, count);
    } else {
        const opt_row line = opt_row_plain(PLUMB_S64, lanes);
        const opt_domain own = opt_domain_of(row->dtype);
        opt_buffer narrow;
        opt_line_store(own, row, count, opt_line_load(own, &line, count, &narrow));
    }
}

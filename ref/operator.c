#include "ref/operator.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

bool ref_refuse(ref_error *error, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->key = key;
    return false;
}

bool ref_check_axis(int64_t stated, int rank, const char *key, int *axis, ref_error *error) {
    if (stated < -rank || stated >= rank) {
        return ref_refuse(error, key, "a tensor of rank %d has no axis %" PRId64, rank, stated);
    }
    *axis = (int)(stated < 0 ? stated + rank : stated);
    return true;
}

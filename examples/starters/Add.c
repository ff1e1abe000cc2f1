/* A backend for Add. plumbline/row.h describes the row, and the call. */
#include <plumbline_helper.h>

/* The kernel under test. Put yours here. */
static void add(const float *a, const float *b, float *y, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        y[i] = a[i] + b[i];
    }
}

static void each_row(const plumb_call *call) {
    add((const float *)call->in[0], (const float *)call->in[1], (float *)call->out[0],
        call->columns);
}

static const plumb_row rows[] = {
    {.op = "Add",
     .types = "f32",
     .takes = PLUMB_TAKES_NCHW | PLUMB_TAKES_NHWC | PLUMB_TAKES_STRIDES | PLUMB_TAKES_IN_PLACE,
     .each_row = each_row},
};

const plumb_backend *plumb_backend_entry(void) {
    return plumb_table_backend("mine", rows, PLUMB_COUNT_OF(rows), NULL);
}

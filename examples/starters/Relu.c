/* A backend for Relu. plumbline/row.h describes the row, and the call. */
#include <plumbline_helper.h>

/* The kernel under test. Put yours here. */
static void relu(const float *x, float *y, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        y[i] = x[i] < 0 ? 0 : x[i];
    }
}

static void each_row(const plumb_call *call) {
    relu((const float *)call->in[0], (float *)call->out[0], call->columns);
}

static const plumb_row rows[] = {
    {.op = "Relu",
     .types = "f32",
     .takes = PLUMB_TAKES_NCHW | PLUMB_TAKES_NHWC | PLUMB_TAKES_STRIDES | PLUMB_TAKES_IN_PLACE,
     .each_row = each_row},
};

const plumb_backend *plumb_backend_entry(void) {
    return plumb_table_backend("mine", rows, PLUMB_COUNT_OF(rows), NULL);
}

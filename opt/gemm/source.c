#include "opt/gemm/source.h"

#include "opt/core/sizes.h"

opt_tensor opt_tensor_as_places(const opt_tensor *tensor) {
    opt_tensor view = *tensor;
    int64_t stride = opt_dtype_size(tensor->dtype);
    for (int position = tensor->rank - 1; position >= 0; position--) {
        const int axis = opt_stored_axis(tensor, position);
        view.strides[axis] = stride;
        stride = opt_size_mul(stride, opt_max(tensor->shape[axis], 1));
    }
    return view;
}

opt_run opt_source_run(opt_source source, const char *place, int64_t stride, int64_t *count) {
    const opt_tensor *tensor = source.tensor;
    const int64_t size = opt_dtype_size(tensor->dtype);
    opt_run run = {tensor, (char *)source.base, .axis = -1, .step = *count > 1 ? stride / size : 1};
    int64_t ordinal = (place - source.base) / size;
    for (int position = tensor->rank - 1; position >= 0; position--) {
        const int axis = opt_stored_axis(tensor, position);
        const int64_t extent = tensor->shape[axis];
        run.index[axis] = ordinal % extent;
        ordinal /= extent;
        if (run.axis < 0 && (position == 0 || run.step % extent != 0)) {
            run.axis = axis;
        } else if (run.axis < 0) {
            run.step /= extent;
        }
    }
    const int64_t at = run.index[run.axis];
    if (run.step > 0) {
        *count = opt_min(*count, opt_ceil_div(tensor->shape[run.axis] - at, run.step));
    } else if (run.step < 0) {
        *count = opt_min(*count, at / -run.step + 1);
    }
    return run;
}

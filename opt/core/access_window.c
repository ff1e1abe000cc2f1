#include "opt/core/access_window.h"

/* A tensor that lacks the axis has one row, or one column. */
static opt_range stored_extent(const opt_tensor *tensor, int position) {
    return (opt_range){0, position < 0 ? 1 : tensor->shape[opt_stored_axis(tensor, position)]};
}

static bool covers(const plumb_padding *border, const plumb_padding *need) {
    return border->left >= need->left && border->right >= need->right && border->top >= need->top &&
           border->bottom >= need->bottom;
}

opt_access opt_access_negotiate(const opt_tensor *tensor, opt_rectangle touched) {
    const opt_range columns = stored_extent(tensor, tensor->rank - 1);
    const opt_range rows = stored_extent(tensor, tensor->rank - 2);
    const plumb_padding need = {
        .left = opt_max(-touched.x.begin, 0),
        .right = opt_max(touched.x.end - columns.end, 0),
        .top = opt_max(-touched.y.begin, 0),
        .bottom = opt_max(touched.y.end - rows.end, 0),
    };
    if (opt_rectangle_is_empty(touched) ||
        !(tensor->resizable || covers(&tensor->padding, &need))) {
        return (opt_access){0};
    }
    return (opt_access){
        .window = touched,
        .valid = {opt_range_within(touched.x.begin, touched.x.end, columns),
                  opt_range_within(touched.y.begin, touched.y.end, rows)},
        .padding = need,
    };
}

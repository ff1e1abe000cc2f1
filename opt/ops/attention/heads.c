#include "opt/ops/attention/heads.h"

plumb_status opt_heads_view(const opt_setup *setup, const opt_tensor *tensor, int64_t heads,
                            opt_tensor *view) {
    *view = *tensor;
    if (tensor->rank == OPT_HEADS_RANK) {
        return PLUMB_OK;
    }
    if (tensor->rank != 3 || heads < 1 || tensor->shape[2] % heads != 0) {
        return opt_invalid(
            setup->message,
            "a tensor needs 4 axes, or 3 and a number of heads that divides the last");
    }
    *view = opt_tensor_unsqueeze(tensor, OPT_HEAD, 1);
    view->shape[OPT_HEAD] = heads;
    view->shape[OPT_FEATURE] /= heads;
    view->strides[OPT_HEAD] = heads > 1 ? view->shape[OPT_FEATURE] * view->strides[OPT_FEATURE] : 0;
    return PLUMB_OK;
}

opt_heads_region opt_heads_region_of(const opt_node *node, const opt_tensor *view) {
    const int64_t depth = view->shape[OPT_FEATURE];
    opt_heads_region region = {node->region, {0, view->shape[OPT_HEAD] * depth}, depth};
    if (node->region.rank < OPT_HEADS_RANK) {
        region.box = opt_box_unsqueeze(&node->region, OPT_HEAD, 1);
        region.flat = region.box.axes[OPT_FEATURE];
        region.box.axes[OPT_FEATURE] = (opt_range){0, depth};
        region.box.axes[OPT_HEAD] =
            depth > 0 ? (opt_range){region.flat.begin / depth, opt_ceil_div(region.flat.end, depth)}
                      : (opt_range){0, view->shape[OPT_HEAD]};
    }
    return region;
}

static opt_range kept_of(const opt_heads_region *region, int64_t head, opt_range features) {
    const opt_range heads = region->box.axes[OPT_HEAD];
    const int64_t before = head * region->depth;
    const opt_range own = opt_range_within(region->flat.begin - before, region->flat.end - before,
                                           region->box.axes[OPT_FEATURE]);
    const bool is_inside = head >= heads.begin && head < heads.end;
    return opt_range_within(own.begin, is_inside ? own.end : own.begin, features);
}

void opt_heads_store(const opt_heads_region *region, int64_t head, opt_row row, opt_range features,
                     const float *values) {
    const opt_range kept = kept_of(region, head, features);
    if (kept.end > kept.begin) {
        row = opt_row_skip(row, kept.begin);
        opt_row_store(&row, opt_range_length(kept), values + (kept.begin - features.begin));
    }
}

bool opt_heads_region_holds(const opt_heads_region *region, int64_t head, opt_range features) {
    return opt_range_length(kept_of(region, head, features)) == opt_range_length(features);
}

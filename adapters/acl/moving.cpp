// The functions that move elements.
#include <arm_compute/runtime/NEON/functions/NEConcatenateLayer.h>
#include <arm_compute/runtime/NEON/functions/NEPadLayer.h>
#include <arm_compute/runtime/NEON/functions/NEPermute.h>
#include <arm_compute/runtime/NEON/functions/NEReshapeLayer.h>
#include <arm_compute/runtime/NEON/functions/NEStridedSlice.h>

#include "adapters/acl/layer.hpp"

namespace {

void require_copy(const Layer &it) {
    require(same_encoding(it.job.in, &it.job.out), "this function copies codes as they are");
}

void pad(Layer &it) {
    const request *job = &it.job;
    const bool reflects = word_is(job, "mode", "reflect");
    acl::PaddingList widths(job->in->rank);
    require_copy(it);
    require(reflects || word_is(job, "mode", "constant"), "NEPadLayer has no edge or wrap mode");
    for (int axis = 0; axis < job->in->rank; axis++) {
        require(it.shape.before[axis] >= 0 && it.shape.after[axis] >= 0,
                "NEPadLayer does not crop");
        widths[it.dimension(axis)] = {it.shape.before[axis], it.shape.after[axis]};
    }
    acl::ITensor *x = it.bind(0);
    require(!reflects || x->info()->num_dimensions() <= 4,
            "NEPadLayer reflects by NEStridedSlice, which takes up to four axes");
    const double value = attribute_of(job, "constant_value")->floats[0];
    const acl::PixelValue constant =
        is_quantized(job->in) ? acl::PixelValue(static_cast<uint8_t>(code_of(job->in, value)))
                              : acl::PixelValue(value, x->info()->data_type());
    it.make<acl::NEPadLayer>(x, it.bind(OUTPUT), widths, constant,
                             reflects ? acl::PaddingMode::REFLECT : acl::PaddingMode::CONSTANT);
}

void transpose(Layer &it) {
    const plumb_tensor &out = it.job.out;
    acl::PermutationVector sources;
    require_copy(it);
    for (int place = out.rank - 1; place >= 0; place--) {
        sources.set(out.rank - 1 - place,
                    it.dimension(it.shape.order[stored_axis(out.layout, out.rank, place)]));
    }
    acl::ITensor *x = it.bind(0);
    it.layout = out.layout;
    it.make<acl::NEPermute>(x, it.bind(OUTPUT), sources);
}

void concat(Layer &it) {
    std::vector<const acl::ITensor *> parts;
    std::vector<const acl::ITensorInfo *> descriptions;
    for (int input = 0; input < it.job.input_count; input++) {
        parts.push_back(it.bind(input));
        descriptions.push_back(parts.back()->info());
    }
    acl::ITensor *y = it.bind(OUTPUT);
    const size_t dimension = it.dimension(it.shape.axis);
    require(dimension <= 3, "NEConcatenateLayer joins along one of the four innermost axes");
    Layer::check(acl::NEConcatenateLayer::validate(descriptions, y->info(), dimension));
    it.create<acl::NEConcatenateLayer>()->configure(parts, y, dimension);
}

void slice(Layer &it) {
    const int rank = it.job.in->rank;
    acl::Coordinates starts;
    acl::Coordinates ends;
    acl::BiStrides steps;
    int32_t to_the_start = 0;
    require_copy(it);
    acl::ITensor *x = it.bind(0);
    for (int place = rank - 1; place >= 0; place--) {
        const int axis = stored_axis(it.layout, rank, place);
        const int dimension = it.dimension(axis);
        const int64_t step = it.shape.step[axis];
        const int64_t end =
            it.shape.start[axis] + (it.job.out.shape[axis] - 1) * step + (step > 0 ? 1 : -1);
        // The library drops outer axes of extent 1, and takes no coordinates for them.
        if (dimension < static_cast<int>(x->info()->num_dimensions())) {
            starts.set(dimension, static_cast<int>(it.shape.start[axis]));
            ends.set(dimension, static_cast<int>(end));
            steps.set(dimension, static_cast<int>(step));
            to_the_start |= (end < 0) << dimension;
        }
    }
    it.make<acl::NEStridedSlice>(x, it.bind(OUTPUT), starts, ends, steps, 0, to_the_start);
}

void reshape(Layer &it) {
    require_copy(it);
    it.layout = PLUMB_NCHW;
    it.make<acl::NEReshapeLayer>(it.bind(0), it.bind(OUTPUT));
}

const Translation translations[] = {
    {"Pad", pad, false},     {"Transpose", transpose, false}, {"Concat", concat, false},
    {"Slice", slice, false}, {"Reshape", reshape, false},
};

} // namespace

const Translation *moving_translation(const request *job) {
    return static_cast<const Translation *>(ROW_OF(job, translations));
}

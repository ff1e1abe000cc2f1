// The functions that move elements.
#include <arm_compute/runtime/NEON/functions/NEConcatenateLayer.h>
#include <arm_compute/runtime/NEON/functions/NEPadLayer.h>
#include <arm_compute/runtime/NEON/functions/NEPermute.h>
#include <arm_compute/runtime/NEON/functions/NEReshapeLayer.h>
#include <arm_compute/runtime/NEON/functions/NEStridedSlice.h>

#include "adapters/acl/layer.hpp"

namespace {

void require_copy(const Layer &self) {
    require(plumb_same_encoding(self.job.in, &self.job.out),
            "this function copies codes as they are");
}

void pad(Layer &self) {
    const plumb_request *job = &self.job;
    const bool reflects = plumb_word_is(job, "mode", "reflect");
    acl::PaddingList widths(job->in->rank);
    require_copy(self);
    require(reflects || plumb_word_is(job, "mode", "constant"),
            "NEPadLayer has no edge or wrap mode");
    for (int axis = 0; axis < job->in->rank; axis++) {
        require(self.shape.before[axis] >= 0 && self.shape.after[axis] >= 0,
                "NEPadLayer does not crop");
        widths[self.dimension(axis)] = {self.shape.before[axis], self.shape.after[axis]};
    }
    acl::ITensor *x = self.bind(0);
    require(!reflects || x->info()->num_dimensions() <= 4,
            "NEPadLayer reflects by NEStridedSlice, which takes up to four axes");
    const double value = plumb_attribute_of(job, "constant_value")->floats[0];
    const acl::PixelValue constant =
        plumb_is_quantized(job->in)
            ? acl::PixelValue(static_cast<uint8_t>(plumb_code_of(job->in, value)))
            : acl::PixelValue(value, x->info()->data_type());
    self.make<acl::NEPadLayer>(x, self.bind(OUTPUT), widths, constant,
                               reflects ? acl::PaddingMode::REFLECT : acl::PaddingMode::CONSTANT);
}

void transpose(Layer &self) {
    const plumb_tensor &out = self.job.out;
    acl::PermutationVector sources;
    require_copy(self);
    for (int place = out.rank - 1; place >= 0; place--) {
        sources.set(
            out.rank - 1 - place,
            self.dimension(self.shape.order[plumb_stored_axis(out.layout, out.rank, place)]));
    }
    acl::ITensor *x = self.bind(0);
    self.layout = out.layout;
    self.make<acl::NEPermute>(x, self.bind(OUTPUT), sources);
}

void concat(Layer &self) {
    std::vector<const acl::ITensor *> parts;
    std::vector<const acl::ITensorInfo *> descriptions;
    for (int input = 0; input < self.job.input_count; input++) {
        parts.push_back(self.bind(input));
        descriptions.push_back(parts.back()->info());
    }
    acl::ITensor *y = self.bind(OUTPUT);
    const size_t dimension = self.dimension(self.shape.axis);
    require(dimension <= 3, "NEConcatenateLayer joins along one of the four innermost axes");
    Layer::check(acl::NEConcatenateLayer::validate(descriptions, y->info(), dimension));
    self.create<acl::NEConcatenateLayer>()->configure(parts, y, dimension);
}

void slice(Layer &self) {
    const int rank = self.job.in->rank;
    acl::Coordinates starts;
    acl::Coordinates ends;
    acl::BiStrides steps;
    int32_t to_the_start = 0;
    require_copy(self);
    acl::ITensor *x = self.bind(0);
    for (int place = rank - 1; place >= 0; place--) {
        const int axis = plumb_stored_axis(self.layout, rank, place);
        const int dimension = self.dimension(axis);
        const int64_t step = self.shape.step[axis];
        const int64_t end =
            self.shape.start[axis] + (self.job.out.shape[axis] - 1) * step + (step > 0 ? 1 : -1);
        // The library drops outer axes of extent 1, and takes no coordinates for them.
        if (dimension < static_cast<int>(x->info()->num_dimensions())) {
            starts.set(dimension, static_cast<int>(self.shape.start[axis]));
            ends.set(dimension, static_cast<int>(end));
            steps.set(dimension, static_cast<int>(step));
            to_the_start |= (end < 0) << dimension;
        }
    }
    self.make<acl::NEStridedSlice>(x, self.bind(OUTPUT), starts, ends, steps, 0, to_the_start);
}

void reshape(Layer &self) {
    require_copy(self);
    self.layout = PLUMB_NCHW;
    self.make<acl::NEReshapeLayer>(self.bind(0), self.bind(OUTPUT));
}

const Translation translations[] = {
    {"Pad", pad, false},     {"Transpose", transpose, false}, {"Concat", concat, false},
    {"Slice", slice, false}, {"Reshape", reshape, false},
};

} // namespace

const Translation *moving_translation(const plumb_request *job) {
    return static_cast<const Translation *>(PLUMB_ROW_OF(job, translations));
}

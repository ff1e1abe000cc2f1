// One configured NEON function of Compute Library, and the tensors that it was given.
#ifndef ADAPTERS_ACL_LAYER_HPP
#define ADAPTERS_ACL_LAYER_HPP

#include <arm_compute/core/Types.h>
#include <arm_compute/runtime/IFunction.h>
#include <arm_compute/runtime/IMemoryManager.h>
#include <arm_compute/runtime/OffsetLifetimeManager.h>
#include <arm_compute/runtime/Tensor.h>

#include <list>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "plumbline_helper.h"

namespace acl = arm_compute;

struct Unsupported : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void require(bool condition, const char *obstacle) {
    if (!condition) {
        throw Unsupported(obstacle);
    }
}

constexpr int OUTPUT = PLUMB_MOST_INPUTS;

class Layer {
  public:
    // Without `placed`, the tensors start with no padding, to learn how much the function wants.
    Layer(const plumb_request &problem, const plumb_geometry &measures, bool placed);

    const plumb_request &job;
    const plumb_geometry &shape;
    plumb_layout layout;        // The order in which the function sees the axes.
    bool knows_layout = false;  // It is told which axis has the channels.
    bool packs_weights = false; // It reads them on its first run only.

    // An input, or OUTPUT, in the harness's memory. `view` has its logical axes.
    acl::ITensor *bind(int slot, const plumb_tensor &view);
    // The same for a tensor as it is. NULL for an omitted input.
    acl::ITensor *bind(int slot);
    // Weights that the library wants in another order, and so are copied.
    acl::ITensor *bind_copy(int slot, const plumb_tensor &view);

    // The library numbers dimensions from the innermost.
    int dimension(int axis) const;

    // Validates and configures a function that takes the same arguments for both.
    template <class Function, class... Arguments> void make(const Arguments &...arguments) {
        check(Function::validate(info(arguments)...));
        create<Function>()->configure(arguments...);
    }

    template <class Function> Function *create() {
        auto made = construct<Function>(std::is_constructible<Function, decltype(memory_)>());
        Function *result = made.get();
        function_ = std::move(made);
        return result;
    }

    static void check(const acl::Status &status);

    // Grows the plan's borders to the tensors' padding.
    void state_padding(plumb_plan *plan) const;
    // Throws unless the library's idea of every tensor's memory is the harness's.
    void check_strides() const;
    size_t workspace_bytes() const;
    // That of the function's class. The library names its kernels only while they run.
    const char *function_name();
    void run(const plumb_arguments &arguments);

  private:
    struct Binding {
        int slot;
        plumb_tensor view; // In stored order.
        bool copied;
        acl::Tensor tensor;
    };

    acl::ITensor *add(int slot, const plumb_tensor &view, bool copied);

    static acl::ITensorInfo *info(acl::ITensor *tensor) {
        return tensor ? tensor->info() : nullptr;
    }
    template <class Other> static const Other &info(const Other &other) {
        return other;
    }
    template <class Function> std::unique_ptr<Function> construct(std::true_type /*managed*/) {
        return std::make_unique<Function>(memory_);
    }
    template <class Function> std::unique_ptr<Function> construct(std::false_type /*managed*/) {
        return std::make_unique<Function>();
    }

    bool placed_;
    std::list<Binding> bindings_;
    std::shared_ptr<acl::OffsetLifetimeManager> lifetimes_;
    std::shared_ptr<acl::IMemoryManager> memory_;
    std::unique_ptr<acl::IFunction> function_;
    std::string name_;
};

// What configures the function for one operator.
struct Translation {
    const char *op;
    void (*configure)(Layer &self);
    bool allows_in_place;
};

// Each gives NULL for an operator that is not in its file.
const Translation *spatial_translation(const plumb_request *job);
const Translation *elementwise_translation(const plumb_request *job);
const Translation *moving_translation(const plumb_request *job);

// The fused clamp, or the limits of Clip or Relu.
acl::ActivationLayerInfo clamp_of(const Layer &self);

#endif

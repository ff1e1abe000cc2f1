#include "adapters/acl/layer.hpp"

#include <arm_compute/runtime/IAllocator.h>
#include <arm_compute/runtime/MemoryManagerOnDemand.h>
#include <arm_compute/runtime/MemoryRegion.h>
#include <arm_compute/runtime/PoolManager.h>

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <typeinfo>

namespace {

// Gives the library's memory manager the harness's workspace as its one pool.
class WorkspaceAllocator : public acl::IAllocator {
  public:
    WorkspaceAllocator(void *start, size_t bytes) : start_(start), bytes_(bytes) {
    }
    void *allocate(size_t size, size_t alignment) override {
        return std::align(std::max<size_t>(alignment, 1), size, start_, bytes_);
    }
    void free(void * /*memory*/) override {
    }
    std::unique_ptr<acl::IMemoryRegion> make_region(size_t size, size_t alignment) override {
        return std::make_unique<acl::MemoryRegion>(allocate(size, alignment), size);
    }

  private:
    void *start_;
    size_t bytes_;
};

acl::DataType type_of(const plumb_tensor &tensor) {
    const bool symmetric = std::all_of(tensor.zero_points, tensor.zero_points + tensor.scale_count,
                                       [](int32_t zero) { return zero == 0; });
    require(tensor.scale_count <= 1 || (symmetric && tensor.dtype != PLUMB_QU8),
            "Compute Library's scales for each channel are signed and symmetric");
    switch (tensor.dtype) {
    case PLUMB_F32:
        return acl::DataType::F32;
    case PLUMB_S32:
        return acl::DataType::S32;
    case PLUMB_QU8:
        return acl::DataType::QASYMM8;
    case PLUMB_QS8:
        return tensor.scale_count > 1 ? acl::DataType::QSYMM8_PER_CHANNEL
                                      : acl::DataType::QASYMM8_SIGNED;
    default:
        throw Unsupported("Debian's Compute Library has no f16 or s64 kernels");
    }
}

acl::QuantizationInfo quantization_of(const plumb_tensor &tensor) {
    if (!plumb_is_quantized(&tensor)) {
        return {};
    }
    return tensor.scale_count > 1
               ? acl::QuantizationInfo(
                     std::vector<float>(tensor.scales, tensor.scales + tensor.scale_count))
               : acl::QuantizationInfo(plumb_scale_of(&tensor), plumb_zero_point_of(&tensor));
}

bool same_padding(const acl::PaddingSize &a, const plumb_padding &b) {
    return a.left == b.left && a.right == b.right && a.top == b.top && a.bottom == b.bottom;
}

} // namespace

Layer::Layer(const plumb_request &problem, const plumb_geometry &measures, bool placed)
    : job(problem), shape(measures), layout(problem.in[0].layout), placed_(placed),
      lifetimes_(std::make_shared<acl::OffsetLifetimeManager>()),
      memory_(std::make_shared<acl::MemoryManagerOnDemand>(lifetimes_,
                                                           std::make_shared<acl::PoolManager>())) {
}

acl::ITensor *Layer::add(int slot, const plumb_tensor &view, bool copied) {
    require(view.rank <= static_cast<int>(acl::TensorShape::num_max_dimensions),
            "Compute Library's tensors have at most 6 axes");
    require(plumb_element_count(&view) > 0, "Compute Library has no empty tensors");
    bindings_.emplace_back();
    Binding &binding = bindings_.back();
    binding.slot = slot;
    binding.view = plumb_stored_as(&view, layout);
    binding.copied = copied;
    acl::TensorShape extents(1);
    for (int place = 0; place < view.rank; place++) {
        extents.set(view.rank - 1 - place, binding.view.shape[place]);
    }
    acl::TensorInfo description(extents, 1, type_of(view), quantization_of(view));
    description.set_data_layout(knows_layout && layout == PLUMB_NHWC ? acl::DataLayout::NHWC
                                                                     : acl::DataLayout::NCHW);
    if (placed_ && !copied) {
        const plumb_padding &border = view.padding;
        description.extend_padding(
            acl::PaddingSize(border.top, border.right, border.bottom, border.left));
    }
    binding.tensor.allocator()->init(description);
    return &binding.tensor;
}

acl::ITensor *Layer::bind(int slot, const plumb_tensor &view) {
    return add(slot, view, false);
}

acl::ITensor *Layer::bind(int slot) {
    if (slot == OUTPUT) {
        return bind(slot, job.out);
    }
    return job.present[slot] ? bind(slot, job.in[slot]) : nullptr;
}

acl::ITensor *Layer::bind_copy(int slot, const plumb_tensor &view) {
    return add(slot, view, true);
}

int Layer::dimension(int axis) const {
    return job.in[0].rank - 1 - plumb_stored_place(layout, job.in[0].rank, axis);
}

void Layer::check(const acl::Status &status) {
    if (!status) {
        // The text is "in FUNCTION FILE:LINE: CAUSE".
        const std::string text = status.error_description();
        const size_t file = text.rfind('/', text.find(".cpp"));
        throw Unsupported("validate: " + text.substr(file == std::string::npos ? 0 : file + 1));
    }
}

void Layer::state_padding(plumb_plan *plan) const {
    for (const Binding &binding : bindings_) {
        const acl::PaddingSize wanted = binding.tensor.info()->padding();
        plumb_padding &border =
            binding.slot == OUTPUT ? *plan->output_padding : plan->input_padding[binding.slot];
        if (!binding.copied) {
            border = {std::max<int64_t>(border.left, wanted.left),
                      std::max<int64_t>(border.right, wanted.right),
                      std::max<int64_t>(border.top, wanted.top),
                      std::max<int64_t>(border.bottom, wanted.bottom)};
        }
    }
}

void Layer::check_strides() const {
    for (const Binding &binding : bindings_) {
        const plumb_tensor &view = binding.view;
        const acl::ITensorInfo *description = binding.tensor.info();
        if (binding.copied || view.flags & PLUMB_TENSOR_RESIZABLE) {
            continue;
        }
        require(same_padding(description->padding(), view.padding),
                "this function needs more padding than the tensor has");
        for (int place = 0; place < view.rank; place++) {
            const int64_t stride = description->strides_in_bytes()[view.rank - 1 - place];
            require(view.shape[place] == 1 || stride == view.strides[place],
                    "Compute Library needs one layout, and strides that follow from the padding");
        }
    }
}

const char *Layer::function_name() {
    const acl::IFunction &function = *function_;
    const std::unique_ptr<char, void (*)(void *)> whole(
        abi::__cxa_demangle(typeid(function).name(), nullptr, nullptr, nullptr), std::free);
    name_ = whole ? whole.get() : "";
    name_.erase(0, name_.find_first_not_of(':', name_.find(':')));
    return name_.c_str();
}

size_t Layer::workspace_bytes() const {
    const acl::BlobInfo &pool = lifetimes_->info();
    return pool.size + (pool.alignment > PLUMB_WORKSPACE_ALIGNMENT
                            ? pool.alignment - PLUMB_WORKSPACE_ALIGNMENT
                            : 0);
}

void Layer::run(const plumb_arguments &arguments) {
    for (Binding &binding : bindings_) {
        const acl::ITensorInfo *description = binding.tensor.info();
        const size_t offset = description->offset_first_element_in_bytes();
        void *address = binding.slot == OUTPUT ? arguments.outputs[0]
                                               : const_cast<void *>(arguments.inputs[binding.slot]);
        if (!binding.copied) {
            binding.tensor.allocator()
                ->import_memory(static_cast<char *>(address) - offset)
                .throw_if_error();
            continue;
        }
        int64_t strides[PLUMB_MAX_RANK] = {};
        for (int place = 0; place < binding.view.rank; place++) {
            strides[place] = description->strides_in_bytes()[binding.view.rank - 1 - place];
        }
        binding.tensor.allocator()->allocate();
        plumb_copy_elements(&binding.view, address, strides, binding.tensor.buffer() + offset);
    }
    WorkspaceAllocator workspace(arguments.workspace, workspace_bytes());
    if (workspace_bytes() > 0) {
        memory_->populate(workspace, 1);
    }
    function_->run();
    memory_->clear();
}

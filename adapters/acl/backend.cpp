// Arm Compute Library's NEON functions, with its own scheduler and its own padding negotiation.
#include <arm_compute/core/Version.h>
#include <arm_compute/runtime/NEON/NEScheduler.h>

#include <algorithm>

#include "adapters/acl/layer.hpp"

namespace {

struct Prepared {
    const plumb_request *job;
    const Translation *translation;
    plumb_geometry shape;
    std::unique_ptr<Layer> layer;
    bool has_run;
};

// Functions size their scratch by the scheduler's thread count when they are configured.
// True if the count changed.
bool use_threads(unsigned threads) {
    const bool changes = acl::NEScheduler::get().num_threads() != threads;
    if (changes) {
        acl::NEScheduler::get().set_num_threads(threads);
    }
    return changes;
}

std::unique_ptr<Layer> configured(const Prepared &self, bool placed) {
    auto layer = std::make_unique<Layer>(*self.job, self.shape, placed);
    self.translation->configure(*layer);
    return layer;
}

bool is_padded(const plumb_tensor &tensor) {
    const plumb_padding &border = tensor.padding;
    return border.left || border.right || border.top || border.bottom;
}

void configure_or_refuse(Prepared &self, plumb_plan *plan) {
    const plumb_request &job = *self.job;
    const bool padded =
        is_padded(job.out) || std::any_of(job.in, job.in + job.input_count, is_padded);
    require(plumb_has_short_steps(&self.shape), "Compute Library's windows have 32-bit measures");
    self.layer = configured(self, false);
    self.layer->state_padding(plan);
    if (padded) {
        // The library treats all of a tensor's padding as its own, not only what it asked for.
        self.layer = configured(self, true);
        self.layer->state_padding(plan);
    }
    self.layer->check_strides();
}

void negotiate(Prepared &self, plumb_plan *plan) {
    configure_or_refuse(self, plan);
    // Starting threads is slow under emulation, so a problem that is refused starts none.
    if (use_threads(self.job->threads)) {
        configure_or_refuse(self, plan);
    }
    plan->workspace_bytes = self.layer->workspace_bytes();
    plan->kernel = self.layer->function_name();
    plan->allows_in_place = self.translation->allows_in_place;
}

template <class Action> plumb_status guarded(plumb_message *message, Action action) {
    try {
        action();
        return PLUMB_OK;
    } catch (const Unsupported &obstacle) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "%s", obstacle.what());
    } catch (const std::exception &error) {
        return plumb_answer(message, PLUMB_FAILED, "it threw: %s", error.what());
    }
}

} // namespace

static plumb_status library_prepare(const plumb_request *job, plumb_plan *plan, void **prepared,
                                    plumb_message *message) {
    const Translation *translation = spatial_translation(job);
    translation = translation ? translation : elementwise_translation(job);
    translation = translation ? translation : moving_translation(job);
    if (!translation) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "Compute Library has no such %s", job->op);
    }
    if (job->step_count > 0 && !(plumb_op_is(job, "Conv") && plumb_has_only_limiting_step(job))) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "the adapter fuses only limits on a Conv");
    }
    plumb_geometry shape;
    const plumb_status status = plumb_geometry_of(job, &shape, message);
    return status != PLUMB_OK ? status : guarded(message, [&] {
        auto *self = new Prepared{job, translation, shape, nullptr, false};
        *prepared = self;
        negotiate(*self, plan);
    });
}

static plumb_status library_run(void *prepared, const plumb_arguments *arguments,
                                plumb_message *message) {
    Prepared &self = *static_cast<Prepared *>(prepared);
    return guarded(message, [&] {
        use_threads(self.job->threads);
        if (self.has_run && self.layer->packs_weights) {
            self.layer = configured(self, true);
        }
        self.has_run = true;
        self.layer->run(*arguments);
    });
}

static void library_release(void *prepared) {
    delete static_cast<Prepared *>(prepared);
}

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_declaration declarations[] = {
        // QuantizationInfo.h rounds with RoundingPolicy::TO_NEAREST_UP.
        {"requantization", "nearest"},
        // NEAsymm.h: a doubling high multiply, then rounding_divide_by_pow2.
        {"requantization(Conv, ConvTranspose, Gemm, MatMul)", "double"},
        // NEDeconvolutionLayer.h calls NEConvolutionLayer, which may choose Winograd.
        {"winograd(ConvTranspose)", "8"},
        // NEMath.inl: log is a short polynomial, and tanh is (exp(2x) - 1) / (exp(2x) + 1).
        {"accuracy(Log, Pow, LRN, Tanh)", "absolute"},
        {"log_ulps", "64"},
        // It states no rule for NaN, and these turn one into a number, or pass over it.
        {"nan(Floor, Log, Pow, LRN, Sqrt, Relu, Clip, Min, Max, Conv, ConvTranspose, Gemm, "
         "GlobalMaxPool, ArgMax, ArgMin)",
         "unspecified"},
        {nullptr, nullptr},
    };
    // The text is "arm_compute_version=VERSION Build options: ...".
    const std::string build = acl::build_information();
    const size_t start = build.find('=') + 1;
    static const std::string description =
        "Arm Compute Library " + build.substr(start, build.find(' ') - start) + ", NEON";
    static const plumb_library library = {library_prepare, library_run, library_release};
    return plumb_library_backend("acl", description.c_str(), declarations, &library);
}

/* The backend in the file that INNER names, but taking only what each word of TAKES allows. */
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plumbline.h"

static const plumb_backend *inner;

static bool takes_only(const char *word) {
    const char *words = getenv("TAKES");
    return words && strstr(words, word);
}

static bool is_dense(const plumb_tensor *tensor) {
    const bool turned = tensor->layout == PLUMB_NHWC;
    /* A packed row is so many bytes. */
    const int bits = tensor->dtype >= PLUMB_QS2 ? 2 : 4;
    int64_t step = 0;
    for (int stored = tensor->rank - 1; stored >= 0; stored--) {
        const int axis = !turned || stored == 0       ? stored
                         : stored == tensor->rank - 1 ? 1
                                                      : stored + 1;
        if (stored == tensor->rank - 1 && tensor->strides[axis] == 0) {
            step = tensor->shape[axis] > 0 ? (tensor->shape[axis] * bits + 7) / 8 : 1;
            continue;
        }
        step = step ? step : tensor->strides[axis];
        if (tensor->shape[axis] > 1 && tensor->strides[axis] != step) {
            return false;
        }
        step *= tensor->shape[axis] > 1 ? tensor->shape[axis] : 1;
    }
    return memcmp(&tensor->padding, &(plumb_padding){0}, sizeof tensor->padding) == 0;
}

static const char *fault_of_tensor(const plumb_tensor *tensor) {
    const bool turned = tensor->layout == PLUMB_NHWC || tensor->rank < 3;
    return takes_only("dense") && !is_dense(tensor)             ? "a tensor has gaps"
           : takes_only("nhwc") && !turned                      ? "a tensor is NCHW"
           : takes_only("matrices") && tensor->rank != 2        ? "a tensor is no matrix"
           : takes_only("floats") && tensor->dtype != PLUMB_F32 ? "a tensor is not f32"
                                                                : NULL;
}

static bool is_plain_3x3(const plumb_problem *problem) {
    const plumb_tensor *weights = problem->inputs[1];
    return weights->rank == 4 && weights->shape[2] == 3 && weights->shape[3] == 3 &&
           (problem->attribute_count == 0 ||
            (problem->attribute_count == 1 && strcmp(problem->attributes[0]->name, "pads") == 0));
}

static const char *fault_of(const plumb_problem *problem) {
    const char *op = getenv("ONLY_OP");
    const plumb_tensor *first = problem->inputs[0];
    const char *fault = op && strcmp(op, problem->op) != 0 ? "another operator" : NULL;
    for (int i = 0; !fault && i <= problem->input_count; i++) {
        const plumb_tensor *tensor =
            i < problem->input_count ? problem->inputs[i] : problem->outputs[0];
        fault = tensor ? fault_of_tensor(tensor) : NULL;
    }
    return fault                                                            ? fault
           : takes_only("whole") && problem->region                         ? "a region"
           : takes_only("8-threads") && problem->threads > 8                ? "over 8 threads"
           : takes_only("3x3") && !is_plain_3x3(problem)                    ? "not a plain 3x3"
           : takes_only("by-32") && first->shape[first->rank - 1] % 32 != 0 ? "no multiple of 32"
                                                                            : NULL;
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    const char *fault = fault_of(problem);
    if (fault) {
        snprintf(message->text, sizeof message->text, "%s", fault);
        return PLUMB_UNSUPPORTED;
    }
    const plumb_status status = inner->configure(state, problem, plan, message);
    plan->allows_in_place = plan->allows_in_place && !takes_only("apart");
    return status;
}

const plumb_backend *plumb_backend_entry(void) {
    static plumb_backend backend;
    const plumb_backend *(*entry)(void) = NULL;
    void *library = dlopen(getenv("INNER"), RTLD_NOW);
    *(void **)&entry = library ? dlsym(library, "plumb_backend_entry") : NULL;
    if (!entry) {
        return NULL;
    }
    inner = entry();
    backend = *inner;
    backend.configure = configure;
    return &backend;
}

/* Stands in for a kernel that is not there yet, with Plumbline's own reference. Delete this file
 * once yours is in. The Makefile says where the reference is. */
#include <dlfcn.h>
#include <plumbline_helper.h>

static const plumb_backend *the_reference(void) {
    void *library = dlopen(REFERENCE, RTLD_NOW | RTLD_LOCAL);
    void *symbol = library ? dlsym(library, "plumb_backend_entry") : NULL;
    if (!symbol) {
        puts(dlerror());
        abort();
    }
    const plumb_backend *(*entry)(void) = NULL;
    memcpy(&entry, &symbol, sizeof entry);
    return entry();
}

static void run_the_reference(const plumb_call *call) {
    const plumb_request *job = call->job;
    const plumb_tensor *tensors[PLUMB_TENSOR_PLACES];
    for (int i = 0; i < PLUMB_TENSOR_PLACES; i++) {
        tensors[i] = plumb_tensor_at(job, i);
    }
    plumb_attribute stated[PLUMB_MOST_ATTRIBUTES];
    const plumb_attribute *attributes[PLUMB_MOST_ATTRIBUTES];
    for (int i = 0; i < job->stated.count; i++) {
        const plumb_kept_attribute *kept = &job->stated.items[i];
        const plumb_attribute one = {sizeof one,  kept->name,  kept->kind,
                                     kept->count, kept->ints,  kept->floats,
                                     kept->text,  kept->flags, kept->onnx_input};
        stated[i] = one;
        attributes[i] = &stated[i];
    }
    const plumb_problem problem = {.size = sizeof problem,
                                   .op = job->op,
                                   .input_count = job->input_count,
                                   .output_count = job->output_count,
                                   .attribute_count = job->stated.count,
                                   .threads = job->threads,
                                   .inputs = tensors,
                                   .outputs = tensors + PLUMB_MOST_INPUTS,
                                   .attributes = attributes};
    const plumb_arguments arguments = {.size = sizeof arguments,
                                       .inputs = call->in,
                                       .outputs = call->out,
                                       .executor = call->executor};
    plumb_plan plan = {.size = sizeof plan};
    plumb_message message = {"out of memory"};
    const plumb_backend *reference = the_reference();
    void *state = reference->create();
    if (!state || reference->configure(state, &problem, &plan, &message) != PLUMB_OK ||
        reference->run(state, &arguments, &message) != PLUMB_OK) {
        puts(message.text);
        abort();
    }
    reference->destroy(state);
}

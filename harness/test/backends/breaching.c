/* A Relu of f32 vectors that breaks AArch64's calling convention. FAULT names the register or the
 * mode. It does so in run, or with IN_TASK set in its tasks. */
#include <stdlib.h>
#include <string.h>

#include "plumbline.h"

typedef void function(void);

/* Each returns PLUMB_OK straight to the worker. */
#define EACH_BREACH(X)                                                                             \
    X(x19, "mov x19, xzr")                                                                         \
    X(x20, "add x20, x20, #1")                                                                     \
    X(x21, "mov w21, w21")                                                                         \
    X(x22, "mov x22, x23")                                                                         \
    X(x23, "mov x23, xzr")                                                                         \
    X(x24, "mov x24, xzr")                                                                         \
    X(x25, "mov x25, xzr")                                                                         \
    X(x26, "mov x26, xzr")                                                                         \
    X(x27, "mov x27, xzr")                                                                         \
    X(x28, "mov x28, xzr")                                                                         \
    X(x29, "mov x29, xzr")                                                                         \
    X(sp, "sub sp, sp, #16")                                                                       \
    X(d8, "fmov s8, s8")                                                                           \
    X(d9, "fmov d9, d10")                                                                          \
    X(d10, "movi d10, #0")                                                                         \
    X(d11, "movi d11, #0")                                                                         \
    X(d12, "movi d12, #0")                                                                         \
    X(d13, "movi d13, #0")                                                                         \
    X(d14, "movi d14, #0")                                                                         \
    X(d15, "movi d15, #0")                                                                         \
    X(pair, "mov x19, xzr\nmovi d15, #0")                                                          \
    X(popped, "add sp, sp, #32")                                                                   \
    X(streaming, ".inst 0xd503437f")                                                               \
    X(za, ".inst 0xd503457f")                                                                      \
    X(allowed, "mov v8.d[1], xzr\nmov x17, xzr\nmovi d16, #0")

#define DEFINE(name, code)                                                                         \
    function breach_##name;                                                                        \
    __asm__(".text\n.globl breach_" #name "\n.hidden breach_" #name "\nbreach_" #name ":\n" code   \
            "\nmov w0, #0\nret");
#define LIST(name, code) {#name, breach_##name},

EACH_BREACH(DEFINE)

static function *chosen_breach(void) {
    static const struct {
        const char *name;
        function *code;
    } all[] = {EACH_BREACH(LIST)};
    const char *fault = getenv("FAULT");
    for (size_t i = 0; fault && i < sizeof all / sizeof *all; i++) {
        if (strcmp(all[i].name, fault) == 0) {
            return all[i].code;
        }
    }
    return breach_allowed;
}

static void *create(void) {
    return malloc(sizeof(int64_t));
}

static plumb_status configure(void *count, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    (void)plan;
    (void)message;
    *(int64_t *)count = problem->inputs[0]->shape[0];
    return PLUMB_OK;
}

/* With DORMANT_ZA set, ZA is on while the tasks run, as a lazy save allows. */
static plumb_status run_with_tasks(void *count, const plumb_arguments *arguments,
                                   plumb_message *message) {
    const plumb_executor *executor = arguments->executor;
    const float *x = arguments->inputs[0];
    float *y = arguments->outputs[0];
    (void)message;
    for (int64_t i = 0; i < *(int64_t *)count; i++) {
        y[i] = x[i] < 0 ? 0 : x[i];
    }
    if (getenv("DORMANT_ZA")) {
        __asm__ volatile(".inst 0xd503457f"); /* smstart za */
    }
    executor->parallel_for(executor, executor->threads, (plumb_task *)chosen_breach(), NULL);
    if (getenv("DORMANT_ZA")) {
        __asm__ volatile(".inst 0xd503447f"); /* smstop za */
    }
    return PLUMB_OK;
}

const plumb_backend *plumb_backend_entry(void) {
    static plumb_backend backend = {
        sizeof backend,         PLUMB_INTERFACE_VERSION, .name = "breaching", .create = create,
        .configure = configure, .run = run_with_tasks,   .destroy = free};
    if (!getenv("IN_TASK")) {
        backend.run =
            (plumb_status(*)(void *, const plumb_arguments *, plumb_message *))chosen_breach();
    }
    return &backend;
}

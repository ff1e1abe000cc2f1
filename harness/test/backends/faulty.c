/* The `ref` backend, but at two threads it misbehaves as the variable FAULT says. */
#include <fcntl.h>
#include <fenv.h>
#include <float.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/test/backends/wrapper.h"
#include "harness/transport/protocol.h"

#define WORKSPACE_BYTES 100

static plumb_tensor input, output;
static bool armed, is_configured, has_run;
static const void *first_address; /* Of the input, since the last configure. */
static char first_data[4096];
static size_t weight_bytes;
static int64_t repeats; /* Runs in a row with PLUMB_RUN_SAME_WEIGHTS. */

static bool fault_is(const char *name) {
    const char *fault = getenv("FAULT");
    return armed && fault && strcmp(fault, name) == 0;
}

static int64_t last_offset(const plumb_tensor *tensor) {
    int64_t offset = 0;
    for (int axis = 0; axis < tensor->rank; axis++) {
        offset += (tensor->shape[axis] - 1) * tensor->strides[axis];
    }
    return offset;
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    editable_problem copy;
    edit_problem(problem, &copy);
    armed = problem->threads == 2;
    for (int axis = 0; fault_is("narrow-strides") && axis < copy.input.rank; axis++) {
        copy.input.strides[axis] = (int32_t)copy.input.strides[axis];
    }
    copy.problem.region = fault_is("ignore-region") ? NULL : problem->region;
    if (fault_is("plan-by-input-shape") && is_configured &&
        memcmp(input.shape, copy.input.shape, sizeof input.shape) == 0) {
        return PLUMB_OK;
    }
    is_configured = true;
    const plumb_status status = ref_backend_configure(state, &copy.problem, plan, message);
    if (status == PLUMB_OK) {
        input = copy.input;
        output = copy.output;
        weight_bytes = copy.inputs[1] ? last_offset(copy.inputs[1]) +
                                            ref_format_of(copy.inputs[1]->dtype)->bytes
                                      : 0;
    }
    plan->workspace_bytes = fault_is("greedy") ? UINT64_C(500) << 30 : WORKSPACE_BYTES;
    first_address = NULL;
    has_run = false;
    plan->allows_in_place = 1;
    plan->output_padding[0].right = fault_is("use-stated-border");
    if (fault_is("unsupported") || fault_is("refuse")) {
        snprintf(message->text, sizeof message->text, "<no> & \"never\" \xff");
        return fault_is("refuse") ? PLUMB_INVALID : PLUMB_UNSUPPORTED;
    }
    return fault_is("accept-anything") ? PLUMB_OK : status;
}

static void show_mapping(const char *line) {
    fputs(line, stdout);
}

static void scribble_on_mapping(const char *line) {
    char *start = NULL;
    char *end = NULL;
    if (sscanf(line, "%p-%p", (void **)&start, (void **)&end) == 2) {
        memset(start, 0x3c, end - start);
    }
}

static void visit_shared_mappings(void (*visit)(const char *line)) {
    FILE *maps = fopen("/proc/self/maps", "r");
    for (char line[512]; fgets(line, sizeof line, maps);) {
        if (strstr(line, " rw-s ")) {
            visit(line);
        }
    }
    fclose(maps);
}

static void misuse_descriptors(void) {
    if (fault_is("close-channel")) {
        close(REPLY_FD);
    } else if (fault_is("close-requests")) {
        close(REQUEST_FD);
    } else if (fault_is("close-buffers")) {
        close(BUFFERS_FD);
    } else if (fault_is("replace-channel")) {
        dup2(STDOUT_FILENO, REPLY_FD);
    } else if (fault_is("close-all-and-overrun")) {
        closefrom(REQUEST_FD);
    } else if (fault_is("close-all-and-abort")) {
        closefrom(REQUEST_FD);
        abort();
    } else if (fault_is("write-to-channel")) {
        dprintf(REPLY_FD, "%*s", (int)sizeof(reply), "");
    } else if (fault_is("byte-in-channel")) {
        dprintf(REPLY_FD, " ");
    } else if (fault_is("chatter")) {
        printf("%0*d\n", 1 << 20, 0);
    } else if ((fault_is("cut-memory") && ftruncate(BUFFERS_FD, 0) != 0) ||
               (fault_is("stretch-output") && ftruncate(STDOUT_FILENO, SLOT_CAPACITY) != 0)) {
        abort();
    }
    while (fault_is("flood-channel")) {
        dprintf(REPLY_FD, "%4096s", "");
    }
}

static void end_badly(void) {
    if (fault_is("segfault") || (fault_is("lose-a-child") && (fork() == 0 || wait(NULL) < 0))) {
        raise(SIGSEGV);
    } else if (fault_is("abort")) {
        puts("last words");
        abort();
    } else if (fault_is("no-memory")) {
        setrlimit(RLIMIT_AS, &(struct rlimit){0, 0});
        volatile char *unchecked = malloc(1 << 30);
        *unchecked = 1;
        free((void *)unchecked);
    } else if (fault_is("leak")) {
        static int leaks;
        if (++leaks > 8 || mmap(NULL, 200 << 20, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) == MAP_FAILED) {
            abort();
        }
    } else if (fault_is("show-mappings")) {
        visit_shared_mappings(show_mapping);
        abort();
    } else if (fault_is("exit")) {
        exit(0);
    } else if (fault_is("stop")) {
        raise(SIGSTOP);
    } else if (fault_is("killed")) {
        raise(SIGKILL);
    } else if ((fault_is("leave-a-child") || fault_is("abort-before-a-child")) && fork() == 0) {
        sleep(120);
        _exit(0);
    } else if (fault_is("abort-before-a-child")) {
        abort();
    }
    while (fault_is("wait-for-file") && access("go-on", F_OK) != 0) {
        usleep(1000);
    }
    while (fault_is("hang")) {
        pause();
    }
}

static void stray(char *x, char *y, char *workspace) {
    const int64_t x_end = last_offset(&input) + ref_format_of(input.dtype)->bytes;
    const int64_t y_end = last_offset(&output) + ref_format_of(output.dtype)->bytes;
    if (fault_is("read-after-input")) {
        (void)*(volatile char *)(x + x_end);
    } else if (fault_is("read-before-input")) {
        (void)*(volatile char *)(x - 1);
    } else if (fault_is("write-after-output") || fault_is("use-stated-border")) {
        y[y_end] = 0;
    } else if (fault_is("write-before-output")) {
        y[-4] = 0;
    } else if (fault_is("write-after-workspace")) {
        workspace[WORKSPACE_BYTES] = 0;
    } else if (fault_is("wrap-offset") || fault_is("close-all-and-overrun")) {
        y[INT32_MIN] = 0;
    } else if (fault_is("change-input")) {
        x[last_offset(&input)] ^= 1;
    } else if (fault_is("erase-memory")) {
        fallocate(BUFFERS_FD, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0,
                  SLOT_COUNT * SLOT_CAPACITY);
    } else if (fault_is("scribble-on-memory")) {
        visit_shared_mappings(scribble_on_mapping);
    } else if (fault_is("last-bit")) {
        y[last_offset(&output)] ^= 1;
    }
}

/* Keeps the 11 bits that an f16 has. The output must be dense f32. */
static void round_to_half(float *y) {
    for (int64_t i = 0; i <= last_offset(&output) / (int64_t)sizeof *y; i++) {
        y[i] = (float)ref_round(PLUMB_F16, y[i]);
    }
}

static void clamp_infinities(float *y) {
    for (int64_t i = 0; i <= last_offset(&output) / (int64_t)sizeof *y; i++) {
        y[i] = isinf(y[i]) ? FLT_MAX : y[i];
    }
}

/* Two bugs of which the second lies on the way from the first to its smallest case. */
static void have_two_bugs(float *y) {
    const int64_t width = output.rank > 0 ? output.shape[output.rank - 1] : 1;
    if ((fault_is("two-bugs-alike") && output.layout == PLUMB_NHWC && output.shape[1] > 1) ||
        (fault_is("two-bugs-unlike") && width > 5) || (fault_is("two-bugs-alike") && width == 1)) {
        y[0] += 100;
    } else if (fault_is("two-bugs-unlike") && width == 1) {
        y[0] = NAN;
    }
}

static void write_first_byte(void *bytes, int64_t task, int32_t thread) {
    (void)task;
    (void)thread;
    *(char *)bytes = 1;
}

static void round_upward(void *context, int64_t task, int32_t thread) {
    (void)context;
    (void)task;
    if (thread == fault_is("round-upward-on-a-thread")) {
        fesetround(FE_UPWARD);
    }
}

static void run_extra_tasks(const plumb_arguments *arguments) {
    const plumb_executor *executor = arguments->executor;
    if (fault_is("share-scratch") || fault_is("share-output")) {
        executor->parallel_for(executor, 2, write_first_byte,
                               fault_is("share-scratch") ? arguments->workspace
                                                         : arguments->outputs[0]);
    } else if (fault_is("round-upward") || fault_is("round-upward-on-a-thread")) {
        executor->parallel_for(executor, 2, round_upward, NULL);
    }
}

/* Where the input is read from. It must be small and dense. */
static const void *recall_input(const void *address) {
    if (!first_address && fault_is("cache-data")) {
        memcpy(first_data, address, last_offset(&input) + ref_format_of(input.dtype)->bytes);
    }
    first_address = first_address ? first_address : address;
    return fault_is("cache-data")      ? first_data
           : fault_is("cache-address") ? first_address
                                       : address;
}

/* Keeps the second input, which must be small and dense, in the workspace, as if packed. */
static const void *recall_weights(const plumb_arguments *arguments) {
    static const void *address;
    if (fault_is("cache-weights")) {
        static char first_weights[sizeof first_data];
        if (!has_run) {
            memcpy(first_weights, arguments->inputs[1], weight_bytes);
        }
        has_run = true;
        return first_weights;
    }
    if (!fault_is("trust-the-promise")) {
        return arguments->inputs[1];
    }
    if (!(arguments->flags & PLUMB_RUN_SAME_WEIGHTS)) {
        address = arguments->inputs[1];
        memcpy(arguments->workspace, address, weight_bytes);
    } else if (address != arguments->inputs[1]) {
        abort();
    }
    return arguments->workspace;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    repeats = arguments->flags & PLUMB_RUN_SAME_WEIGHTS ? repeats + 1 : 0;
    if (repeats > 0 && fault_is("rest-on-repeats")) {
        return PLUMB_OK;
    }
    if (repeats > 1 && fault_is("tire-of-repeats")) {
        abort();
    }
    end_badly();
    misuse_descriptors();
    char *y = arguments->outputs[0];
    char before[sizeof(int64_t)];
    const size_t bytes = ref_format_of(output.dtype)->bytes;
    memcpy(before, y + last_offset(&output), bytes);
    if (fault_is("clear-output-first")) {
        memset(y, 0, bytes);
    }
    run_extra_tasks(arguments);
    const void *inputs[REF_MAX_INPUTS] = {recall_input(arguments->inputs[0]),
                                          recall_weights(arguments)};
    plumb_arguments changed = *arguments;
    changed.inputs = inputs;
    const plumb_status status = ref_backend_run(state, &changed, message);
    if (fault_is("skip-last")) {
        memcpy(y + last_offset(&output), before, bytes);
    } else if (fault_is("ignore-last-columns")) {
        for (int64_t row = 1; row <= output.shape[0]; row++) {
            memset(y + row * output.strides[0] - 3 * bytes, 0, 3 * bytes);
        }
    } else if (fault_is("clamp-infinity")) {
        clamp_infinities(arguments->outputs[0]);
    } else if (fault_is("half-precision")) {
        round_to_half(arguments->outputs[0]);
    }
    have_two_bugs(arguments->outputs[0]);
    stray((char *)arguments->inputs[0], y, arguments->workspace);
    return status;
}

static void *create(void) {
    is_configured = false;
    return ref_backend_create();
}

TEST_BACKEND("Misbehaves on request", create, configure, run, ref_backend_destroy)

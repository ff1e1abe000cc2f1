/* The worker: holds one backend, and does what the driver asks until the channel closes. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/transport/channel.h"
#include "harness/worker/arena.h"
#include "harness/worker/checked_call.h"
#include "harness/worker/executor.h"
#include "harness/worker/float_mode.h"
#include "harness/worker/instruction.h"
#include "harness/worker/late.h"
#include "harness/worker/load.h"
#include "harness/worker/replay.h"
#include "harness/worker/resources.h"
#include "harness/worker/sme_test.h"
#include "harness/worker/stack_poison.h"
#include "harness/worker/stall.h"
#include "harness/worker/stopwatch.h"
#include "harness/worker/watch.h"

#define SCRIBBLE 0xa5
#define MOST_CONFIGURES 8

typedef struct {
    const plumb_backend *backend;
    const plumb_kernel *kernel;
    void *state;
    int32_t threads;
    bool present[SLOT_COUNT];
    /* Old problems stay allocated, so that a pointer kept into one reads scribble every time. */
    int problem_count;
    char *problems[MOST_CONFIGURES];
} operator_state;

static void configure(operator_state *now, char *block, size_t bytes, reply *answer) {
    plumb_problem *problem = unpack_problem(block);
    problem->kernel = now->kernel;
    const int32_t threads = problem->threads;
    bool present[SLOT_COUNT] = {[WORKSPACE_SLOT] = true};
    for (int i = 0; i < problem->output_count; i++) {
        present[OUTPUT_SLOT + i] = problem->outputs[i] != NULL;
    }
    for (int slot = 0; slot < problem->input_count; slot++) {
        present[slot] = problem->inputs[slot] != NULL;
    }
    char **kept = &now->problems[now->problem_count++ % MOST_CONFIGURES];
    free(*kept);
    *kept = block;
    now->state = now->state ? now->state : now->backend->create();
    if (!now->state) {
        answer->status = PLUMB_FAILED;
        answer->message = (plumb_message){"create returned NULL"};
        return;
    }
    plumb_plan plan = {.size = sizeof plan,
                       .input_padding = answer->padding,
                       .output_padding = answer->padding + OUTPUT_SLOT};
    answer->status = now->backend->configure(now->state, problem, &plan, &answer->message);
    answer->workspace_bytes[0] = plan.workspace_bytes;
    for (int part = 0; part < PLUMB_MAX_PARTS; part++) {
        answer->workspace_bytes[1 + part] = plan.part_bytes[part];
        present[WORKSPACE_SLOT + 1 + part] = plan.part_bytes[part] > 0;
    }
    if (plan.kernel && answer->status == PLUMB_OK) {
        snprintf(answer->kernel, sizeof answer->kernel, "%s", plan.kernel);
    }
    answer->allows_in_place = plan.allows_in_place;
    memset(block, SCRIBBLE, bytes);
    if (answer->status == PLUMB_OK) {
        now->threads = threads;
        memcpy(now->present, present, sizeof present);
    }
}

static void run(operator_state *now, const run_order *order, reply *answer) {
    char *pages[SLOT_COUNT] = {0};
    void *addresses[SLOT_COUNT] = {0};
    if (!arena_fit(order->extents, now->present, !order->prior_run)) {
        answer->mapping_error = errno;
        return;
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (!now->present[slot]) {
            continue;
        }
        const bool stays = order->same_weights && slot != 0 && !is_output_slot(slot);
        pages[slot] = arena_map(slot, &order->extents[slot], order->origins[slot],
                                order->prior_run && !stays);
        if (!pages[slot]) {
            answer->mapping_error = errno;
            return;
        }
        addresses[slot] = pages[slot] + order->extents[slot].offset;
    }
    addresses[OUTPUT_SLOT] = addresses[home_of_output(order, OUTPUT_SLOT)];
    replayer replay = replayer_for(now->threads, order, pages);
    plumb_executor threads = executor_for(now->threads);
    threads.flags = order->prefers_executor ? PLUMB_EXECUTOR_PREFERRED : 0;
    const bool repeats = order->same_weights && !order->prior_run;
    plumb_arguments arguments = {.size = sizeof arguments,
                                 .inputs = (const void *const *)addresses,
                                 .outputs = addresses + OUTPUT_SLOT,
                                 .workspace = addresses[WORKSPACE_SLOT],
                                 .executor = order->replay ? &replay.executor : &threads,
                                 .flags = repeats ? PLUMB_RUN_SAME_WEIGHTS : 0};
    memcpy(arguments.parts, addresses + WORKSPACE_SLOT + 1, sizeof arguments.parts);
    if (order->stall_key) {
        stalls_begin(order, pages, now->threads);
    }
    late_run_begins(order);
    poison_stack();
    answer->status = checked_run(now->backend, now->state, &arguments, &answer->message);
    answer->met_late_access = late_run_ends();
    if (order->stall_key) {
        stalls_end(answer);
    }
    answer->breached = take_breaches();
    /* Timed runs are not checked, so they would take the worker down. */
    if (order->timed_seconds > 0 && !answer->breached.in_run && !answer->breached.in_tasks) {
        time_runs(now->backend, now->state, arguments, order->timed_seconds, answer);
    }
    answer->replayed = replay.finding;
    if (backend_has_threads()) {
        answer->has_own_threads = true;
        late_watch(order, pages);
    }
}

static void destroy(operator_state *now) {
    if (now->state) {
        now->backend->destroy(now->state);
    }
    for (int i = 0; i < MOST_CONFIGURES; i++) {
        free(now->problems[i]);
    }
    *now = (operator_state){.backend = now->backend, .kernel = now->kernel};
}

static bool serve(operator_state *now) {
    request head;
    if (!receive_from_driver(&head, sizeof head)) {
        return false;
    }
    char *payload = malloc(head.bytes + 1);
    if (!payload || !receive_from_driver(payload, head.bytes)) {
        free(payload);
        return false;
    }
    reply answer = {0};
    const uint64_t mode = float_mode();
    if (head.kind == REQUEST_CONFIGURE) {
        configure(now, payload, head.bytes, &answer);
    } else {
        const run_order *order = head.kind == REQUEST_RUN ? (const run_order *)payload : NULL;
        if (order) {
            run(now, order, &answer);
        }
        if (!order || !order->prior_run) {
            destroy(now);
        }
        free(payload);
        answer.open_descriptors = open_descriptors();
    }
    answer.changed_float_mode = float_mode() != mode || executor_saw_float_mode_change();
    answer.magic = REPLY_MAGIC;
    return send_to_driver(&answer, sizeof answer);
}

static void describe_processor(char *const *flags, worker_handshake *handshake) {
    read_cpu_features(handshake->cpu_features);
    const int streaming_bits = vector_bits(handshake->cpu_features, "sme");
    checked_calls_begin(streaming_bits > 0);
    handshake->sme_is_wrong =
        find_flag(flags, EMULATED_FLAG) && streaming_bits > 0 && !sme_is_right(streaming_bits);
    const char *instruction = find_flag(flags, INSTRUCTION_FLAG);
    handshake->knows_instruction = instruction && knows_instruction(instruction);
}

int main(int argc, char **argv) {
    if (argc < 2 || !channel_open()) {
        fputs("This program is started by plumbline.\n", stderr);
        return 2;
    }
    char *const *flags = argv + 2;
    worker_handshake handshake = {.process = getpid(), .page_bytes = getpagesize()};
    describe_processor(flags, &handshake);
    arena_open(find_flag(flags, EMULATED_FLAG));
    setvbuf(stdout, NULL, _IONBF, 0);
    raise_inexact();
    watch_the_driver();
    resources_begin();
    if (strcmp(argv[1], NO_BACKEND) == 0) {
        /* It lasts until the driver has looked at the process. */
        return !send_to_driver(&handshake, sizeof handshake) || receive_from_driver(&argc, 1);
    }
    const loaded_backend loaded = load_backend(argv[1], flags, &handshake);
    operator_state now = {.backend = loaded.backend, .kernel = loaded.kernel};
    handshake.open_descriptors = open_descriptors();
    if (!send_to_driver(&handshake, sizeof handshake) || !now.backend) {
        return 1;
    }
    watch_for_faults();
    while (serve(&now)) {
    }
    destroy(&now);
    return 0;
}

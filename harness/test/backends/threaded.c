/* A MatMul of dense f32 matrices on threads of its own. It never uses the executor, unless FAULT is
 * "shared-static". FAULT says how it behaves: when M is GUILTY_ROWS, if the fault is one of a
 * single variant. */
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/test/backends/wrapper.h"

#define GUILTY_ROWS 7
#define VICTIM_ROWS 9
#define MOST_THREADS 8
#define QUEUE_LENGTH 4096

static int64_t rows, depth, columns;
static int threads;
static const float *a, *b;
static float *y;
static float *late_output;
static float *innocent_output;
static int guilty_runs;
static sem_t queued;
static float *_Atomic queue[QUEUE_LENGTH];
static size_t given;

static bool fault_is(const char *name) {
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static void start(void *(*work)(void *), void *argument) {
    pthread_t thread;
    pthread_create(&thread, NULL, work, argument);
    pthread_detach(thread);
}

static bool is_plain_matrix(const plumb_tensor *tensor) {
    return tensor->dtype == PLUMB_F32 && tensor->rank == 2 && tensor->shape[0] > 0 &&
           tensor->shape[1] > 0 && tensor->strides[0] == tensor->shape[1] * (int64_t)sizeof(float);
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    const plumb_status status = ref_backend_configure(state, problem, plan, message);
    if (status == PLUMB_OK &&
        (problem->region || !is_plain_matrix(problem->inputs[0]) ||
         !is_plain_matrix(problem->inputs[1]) || !is_plain_matrix(problem->outputs[0]))) {
        return PLUMB_UNSUPPORTED;
    }
    rows = problem->inputs[0]->shape[0];
    depth = problem->inputs[0]->shape[1];
    columns = problem->inputs[1]->shape[1];
    threads = problem->threads < MOST_THREADS ? problem->threads : MOST_THREADS;
    return status;
}

/* As hand-written kernels do, reads an input while the stack pointer points at other data. */
static void borrow_stack_pointer(const float *input) {
    static const char zeros[32768];
    _Alignas(16) char data[sizeof zeros] = {0};
    const char *end = data + sizeof data;
#ifdef __x86_64__
    __asm__ volatile("xchg %0, %%rsp; cmpl $0, (%1); xchg %0, %%rsp"
                     : "+&r"(end)
                     : "r"(input)
                     : "memory", "cc");
#else
    __asm__ volatile("mov x9, sp; mov sp, %0; ldr w10, [%1]; mov sp, x9"
                     :
                     : "r"(end), "r"(input)
                     : "x9", "x10", "memory");
#endif
    if (memcmp(data, zeros, sizeof zeros) != 0) {
        abort();
    }
}

/* Each thread takes a share of the depth, and adds its part to every output. */
static void add_share(int64_t share) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    const bool borrows = fault_is("borrow-stack");
    const bool locks = !fault_is("unlocked-sum");
    for (int64_t i = 0; i < rows * columns; i++) {
        float sum = 0;
        if (borrows && i < columns) {
            borrow_stack_pointer(i % 2 ? a : b);
        }
        for (int64_t k = share; k < depth; k += threads) {
            sum += a[i / columns * depth + k] * b[k * columns + i % columns];
        }
        if (locks) {
            pthread_mutex_lock(&lock);
        }
        y[i] += sum;
        if (locks) {
            pthread_mutex_unlock(&lock);
        }
    }
}

/* Each task takes whole outputs, but all sum in one place. */
static void sum_outputs(void *unused, int64_t output, int32_t thread) {
    static volatile float sum;
    (void)unused;
    (void)thread;
    sum = 0;
    for (int64_t k = 0; k < depth; k++) {
        sum += a[output / columns * depth + k] * b[k * columns + output % columns];
    }
    y[output] = sum;
}

static void *run_share(void *share) {
    if (fault_is("block-signals")) {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, NULL);
    }
    add_share(*(const int64_t *)share);
    return NULL;
}

static void multiply(const plumb_executor *executor) {
    memset(y, 0, rows * columns * sizeof *y);
    if (fault_is("shared-static")) {
        executor->parallel_for(executor, rows * columns, sum_outputs, NULL);
        return;
    }
    pthread_t team[MOST_THREADS];
    int64_t shares[MOST_THREADS];
    const int count = threads;
    for (int i = 1; i < count; i++) {
        shares[i] = i;
        pthread_create(&team[i], NULL, run_share, &shares[i]);
    }
    add_share(0);
    for (int i = 1; i < count; i++) {
        pthread_join(team[i], NULL);
    }
}

/* Waits for destroy() to fill its place in the queue, so that a busy machine cannot make the write
 * a timely one. */
static void *write_late(void *place) {
    float *_Atomic *output = place;
    do {
        usleep(fault_is("very-late-write") ? 100000 : 200);
    } while (!*output);
    **output = 1e9F;
    return NULL;
}

static void *serve_queue(void *unused) {
    for (size_t taken = 0; sem_wait(&queued) == 0; taken++) {
        write_late(&queue[taken % QUEUE_LENGTH]);
    }
    return unused;
}

/* Where the output lay in the run before; or as far off, if this run is the first. */
static void *stray(void *unused) {
    *(innocent_output ? innocent_output : y - (1 << 20)) = 1e9F;
    return unused;
}

static void *spin(void *unused) {
    while (sched_yield() == 0) {
    }
    return unused;
}

/* It lies deeper than any earlier call has reached, so the system would have left it zero. */
__attribute__((noinline)) static float unset_local(void) {
    float locals[3072];
    __asm__ volatile("" : "=m"(locals));
    return locals[0];
}

static bool passes_through_a_pipe(void) {
    int ends[2];
    float first = 0;
    if (pipe(ends) != 0) {
        return false;
    }
    const bool moved =
        write(ends[1], a, sizeof first) > 0 && read(ends[0], &first, sizeof first) > 0;
    close(ends[0]);
    close(ends[1]);
    return moved;
}

/* In any worker. */
static bool is_first_time(void) {
    const int file = open("failed-once", O_CREAT | O_EXCL | O_WRONLY, 0600);
    return file >= 0 && close(file) == 0;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)state;
    (void)message;
    a = arguments->inputs[0];
    b = arguments->inputs[1];
    y = arguments->outputs[0];
    if (fault_is("system-call") && !passes_through_a_pipe()) {
        return PLUMB_FAILED;
    }
    multiply(arguments->executor);
    const bool guilty = rows == GUILTY_ROWS;
    guilty_runs += guilty;
    if (guilty && fault_is("stray-far")) {
        pthread_t thread;
        pthread_create(&thread, NULL, stray, NULL);
        pthread_join(thread, NULL);
    }
    if (guilty && fault_is("unset-local")) {
        y[0] += 0 * unset_local();
    }
    innocent_output = guilty ? innocent_output : y;
    late_output = guilty ? y : NULL;
    if (guilty && (fault_is("late-write") || fault_is("very-late-write"))) {
        start(write_late, &queue[given % QUEUE_LENGTH]);
    }
    if (guilty &&
        (fault_is("leak-descriptor") || (fault_is("keep-descriptor") && guilty_runs < 4))) {
        open("/dev/null", O_RDONLY);
    }
    if (fault_is("very-late-write") && rows == VICTIM_ROWS) {
        usleep(40000);
    }
    if (rows == VICTIM_ROWS &&
        ((fault_is("spoil-state") && guilty_runs > 0) ||
         (fault_is("wear-out") && guilty_runs > 2) || (fault_is("fail-once") && is_first_time()))) {
        y[0] = 1e9F;
    }
    return PLUMB_OK;
}

static void *create(void) {
    static bool started;
    if (!started) {
        sem_init(&queued, 0, 0);
    }
    if (!started &&
        (fault_is("late-write-from-a-pool") || fault_is("stray-far") || fault_is("spin"))) {
        start(fault_is("spin") ? spin : serve_queue, NULL);
    }
    started = true;
    return ref_backend_create();
}

static void destroy(void *state) {
    if (late_output) {
        queue[given++ % QUEUE_LENGTH] = late_output;
        sem_post(&queued);
    }
    late_output = NULL;
    ref_backend_destroy(state);
}

TEST_BACKEND("Has threads of its own", create, configure, run, destroy)

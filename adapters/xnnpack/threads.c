/* XNNPACK's calls of pthreadpool arrive here. Those for the harness's executor are run on it, and
 * the others go on to the library of that name. */
#pragma GCC visibility push(default)
#include <pthreadpool.h>
#pragma GCC visibility pop

#include <dlfcn.h>
#include <sched.h>

#include "adapters/xnnpack/call.h"

#define MOST_AXES 6

typedef struct loop loop;

struct loop {
    /* Calls `function` with the type that it really has. */
    void (*call)(const loop *self, const size_t *at, const size_t *size);
    void (*function)(void);
    void *context;
    uint32_t flags, uarch;
    size_t ranges[MOST_AXES], tiles[MOST_AXES]; /* 0 tiles end the axes. */
};

static const plumb_executor *executor; /* Of the present run. */

#if defined(__aarch64__)
#define FLUSH_BITS (1U << 24 | 1U << 19)
#define GET_MODE(mode) __asm__ volatile("mrs %0, fpcr" : "=r"(mode))
#define SET_MODE(mode) __asm__ volatile("msr fpcr, %0" : : "r"(mode))
#else
#define FLUSH_BITS (1U << 15 | 1U << 6)
#define GET_MODE(mode) ((mode) = __builtin_ia32_stmxcsr())
#define SET_MODE(mode) __builtin_ia32_ldmxcsr(mode)
#endif

static size_t tiles_along(const loop *self, int axis) {
    return self->tiles[axis] ? (self->ranges[axis] + self->tiles[axis] - 1) / self->tiles[axis] : 1;
}

static void run_tile(void *context, int64_t task, int32_t thread) {
    (void)thread;
    const loop *self = context;
    size_t at[MOST_AXES];
    size_t size[MOST_AXES];
    size_t rest = task;
    for (int axis = MOST_AXES - 1; axis >= 0; axis--) {
        at[axis] = rest % tiles_along(self, axis) * self->tiles[axis];
        rest /= tiles_along(self, axis);
        const size_t left = self->ranges[axis] - at[axis];
        size[axis] = left < self->tiles[axis] ? left : self->tiles[axis];
    }
    uint64_t mode = 0;
    GET_MODE(mode);
    SET_MODE(mode | (self->flags & PTHREADPOOL_FLAG_DISABLE_DENORMALS ? FLUSH_BITS : 0));
    self->call(self, at, size);
    SET_MODE(mode);
}

static void run_loop(loop *self) {
    int64_t count = 1;
    for (int axis = 0; axis < MOST_AXES; axis++) {
        count *= (int64_t)tiles_along(self, axis);
    }
    executor->parallel_for(executor, count, run_tile, self);
}

static bool is_executor(pthreadpool_t pool) {
    return pool && (const void *)pool == executor;
}

static bool has_cores(int32_t threads) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 && threads <= CPU_COUNT(&cores);
}

pthreadpool_t pool_for(const plumb_arguments *arguments) {
    static pthreadpool_t own; /* NULL is the calling thread. */
    static int32_t own_threads = 1;
    executor = arguments->executor;
    if (!(arguments->flags & PLUMB_RUN_SAME_WEIGHTS) ||
        executor->flags & PLUMB_EXECUTOR_PREFERRED) {
        return (pthreadpool_t)executor;
    }
    if (executor->threads != own_threads) {
        pthreadpool_destroy(own);
        own_threads = executor->threads;
        own = own_threads > 1 && has_cores(own_threads) ? pthreadpool_create(own_threads) : NULL;
    }
    return own || own_threads == 1 ? own : (pthreadpool_t)executor;
}

/* Declares `real` as the library's own function of this name. */
#define FIND_REAL(function)                                                                        \
    static __typeof__(function) *real;                                                             \
    real = real ? real : (__typeof__(real))dlsym(RTLD_NEXT, #function)

size_t pthreadpool_get_threads_count(pthreadpool_t threadpool) {
    FIND_REAL(pthreadpool_get_threads_count);
    return is_executor(threadpool) ? (size_t)executor->threads : real(threadpool);
}

#define LOOP(name, type, parameters, passed, uarch, ranges, tiles, arguments)                      \
    static void call_##name(const loop *self, const size_t *at, const size_t *size) {              \
        (void)size;                                                                                \
        ((pthreadpool_task_##type##_t)self->function)(self->context, LIST arguments);              \
    }                                                                                              \
    void pthreadpool_parallelize_##name(pthreadpool_t threadpool,                                  \
                                        pthreadpool_task_##type##_t function, void *context,       \
                                        LIST parameters, uint32_t flags) {                         \
        FIND_REAL(pthreadpool_parallelize_##name);                                                 \
        if (is_executor(threadpool)) {                                                             \
            run_loop(&(loop){call_##name,                                                          \
                             (void (*)(void))function,                                             \
                             context,                                                              \
                             flags,                                                                \
                             uarch,                                                                \
                             {LIST ranges},                                                        \
                             {LIST tiles}});                                                       \
        } else {                                                                                   \
            real(threadpool, function, context, LIST passed, flags);                               \
        }                                                                                          \
    }

/* Ranges, their names, and the coordinates of a tile. */
#define P1 size_t i
#define P2 P1, size_t j
#define P3 P2, size_t k
#define P4 P3, size_t l
#define P5 P4, size_t m
#define P6 P5, size_t n
#define N2 i, j
#define N3 N2, k
#define N4 N3, l
#define N5 N4, m
#define N6 N5, n
#define AT1 at[0]
#define AT2 AT1, at[1]
#define AT3 AT2, at[2]
#define AT4 AT3, at[3]
#define AT5 AT4, at[4]
#define AT6 AT5, at[5]
#define TILES size_t s, size_t t
#define UARCH uint32_t uarch, uint32_t most

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
/* clang-format off */
LOOP(1d, 1d, (P1), (i), 0, (i), (1), (AT1))
LOOP(2d, 2d, (P2), (N2), 0, (N2), (1, 1), (AT2))
LOOP(3d, 3d, (P3), (N3), 0, (N3), (1, 1, 1), (AT3))
LOOP(4d, 4d, (P4), (N4), 0, (N4), (1, 1, 1, 1), (AT4))
LOOP(5d, 5d, (P5), (N5), 0, (N5), (1, 1, 1, 1, 1), (AT5))
LOOP(1d_tile_1d, 1d_tile_1d, (P1, size_t t), (i, t), 0, (i), (t), (AT1, size[0]))
LOOP(2d_tile_1d, 2d_tile_1d, (P2, size_t t), (N2, t), 0, (N2), (1, t), (AT2, size[1]))
LOOP(2d_tile_2d, 2d_tile_2d, (P2, TILES), (N2, s, t), 0, (N2), (s, t), (AT2, size[0], size[1]))
LOOP(3d_tile_2d, 3d_tile_2d, (P3, TILES), (N3, s, t), 0, (N3), (1, s, t), (AT3, size[1], size[2]))
LOOP(4d_tile_2d, 4d_tile_2d, (P4, TILES), (N4, s, t), 0, (N4), (1, 1, s, t),
     (AT4, size[2], size[3]))
LOOP(5d_tile_2d, 5d_tile_2d, (P5, TILES), (N5, s, t), 0, (N5), (1, 1, 1, s, t),
     (AT5, size[3], size[4]))
LOOP(6d_tile_2d, 6d_tile_2d, (P6, TILES), (N6, s, t), 0, (N6), (1, 1, 1, 1, s, t),
     (AT6, size[4], size[5]))
LOOP(2d_tile_2d_with_uarch, 2d_tile_2d_with_id, (UARCH, P2, TILES), (uarch, most, N2, s, t), uarch,
     (N2), (s, t), (self->uarch, AT2, size[0], size[1]))
LOOP(3d_tile_2d_with_uarch, 3d_tile_2d_with_id, (UARCH, P3, TILES), (uarch, most, N3, s, t), uarch,
     (N3), (1, s, t), (self->uarch, AT3, size[1], size[2]))
LOOP(4d_tile_2d_with_uarch, 4d_tile_2d_with_id, (UARCH, P4, TILES), (uarch, most, N4, s, t), uarch,
     (N4), (1, 1, s, t), (self->uarch, AT4, size[2], size[3]))
/* clang-format on */
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* What the driver and a worker say to each other. Both come from one build, and both are 64-bit
 * and little-endian, so structs travel as they are. */
#ifndef HARNESS_TRANSPORT_PROTOCOL_H
#define HARNESS_TRANSPORT_PROTOCOL_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "harness/memory/extent.h"
#include "harness/os/cpu_features.h"
#include "plumbline.h"

/* The descriptors that a worker inherits. Two pipes answer sooner than one socket. */
enum { REQUEST_FD = 3, BUFFERS_FD, REPLY_FD, NOTES_FD, INHERITED_FDS };

/* A worker's arguments are its backend's path, then flags. Given this path, it only shakes hands.
 */
#define NO_BACKEND "-"
/* An emulator runs it. */
#define EMULATED_FLAG "--emulated"
/* Of listed kernels, it holds the first from an index on that matches any of some globs. */
#define FROM_FLAG "--from="
#define KERNEL_FLAG "--kernel="
/* Without a backend: it says whether the processor has the instruction in this hexadecimal. */
#define INSTRUCTION_FLAG "--instruction="

static inline const char *flag_value(const char *word, const char *flag) {
    return strncmp(word, flag, strlen(flag)) == 0 ? word + strlen(flag) : NULL;
}

/* The value of the first such flag, or NULL. The words end with NULL. */
static inline const char *find_flag(char *const *words, const char *flag) {
    while (*words && !flag_value(*words, flag)) {
        words++;
    }
    return *words ? flag_value(*words, flag) : NULL;
}

#define MAX_DECLARATIONS 32
#define KERNEL_NAME_SIZE 128

/* A worker counts only its lowest descriptors, which is where a leak begins. */
#define COUNTED_DESCRIPTORS 96

/* The worker's first message. Unless the status is PLUMB_OK, it then exits. */
typedef struct {
    plumb_status status;
    plumb_message message;
    int32_t start_error; /* If not 0, the errno that kept the command from starting. */
    int32_t process;
    int32_t page_bytes;
    int32_t open_descriptors;
    uint64_t features;
    char cpu_features[FEATURES_SIZE], needs[FEATURES_SIZE];
    bool sme_is_wrong, knows_instruction;
    int32_t kernel_count, kernel_index;
    char kernel[KERNEL_NAME_SIZE]; /* The listed one that it holds, or empty. */
    char name[64];
    char description[256];
    int32_t declaration_count;
    struct {
        char name[256], value[256];
    } declarations[MAX_DECLARATIONS];
} worker_handshake;

#define MOST_LAPS 4

/* The mean seconds of a run in each of some batches of runs. */
typedef struct {
    int32_t count;
    float seconds[MOST_LAPS];
} laps;

/* All that a worker needs for one run. */
typedef struct {
    slot_extent extents[SLOT_COUNT];
    /* Set by the link, for channel_map_slot(). A slot whose extent and origin are as they were
     * need not be mapped again. */
    int64_t origins[SLOT_COUNT];
    bool prior_run; /* Every slot lies at another address, and the operator lives on afterwards. */
    bool in_place;  /* The first output is slot 0. */
    bool replay;    /* Tasks run one at a time, in an order that follows from `key`. */
    /* In a prior run, only the first input and the outputs lie elsewhere. Any other run is given
     * PLUMB_RUN_SAME_WEIGHTS. */
    bool same_weights;
    bool prefers_executor; /* Even without a replay. */
    uint64_t key;
    uint64_t stall_key;   /* If not 0, threads are stalled, for times that follow from it. */
    int64_t trial;        /* Names the run in a late_access. */
    double timed_seconds; /* If not 0, the run is repeated against the clock for so long. */
} run_order;

/* The slot whose pages hold that of an output. */
static inline int home_of_output(const run_order *order, int slot) {
    return order->in_place && slot == OUTPUT_SLOT ? 0 : slot;
}

/* CONFIGURE creates an operator if there is none. RUN destroys it afterwards, so that a crash on
 * the way out counts against the right variant. */
typedef enum { REQUEST_CONFIGURE = 1, REQUEST_RUN, REQUEST_DESTROY } request_kind;

/* Followed by `bytes` more: a packed problem for CONFIGURE, a run_order for RUN. */
typedef struct {
    uint64_t kind;
    uint64_t bytes;
} request;

/* What a replay saw. If `slot` is not -1, two threads wrote the byte at `offset` from its first
 * page. */
typedef struct {
    int64_t tasks;
    int32_t slot;
    int32_t threads[2];
    int64_t offset;
    bool untracked[2]; /* An output, the workspace: too large for its writes to be tracked. */
} replay_finding;

/* What AArch64's calling convention makes a function restore: x19 to x29, sp, d8 to d15, and the
 * modes of SME. */
enum { BREACH_X19, BREACH_X29 = 10, BREACH_SP, BREACH_D8, BREACH_STREAMING = 20, BREACH_ZA };

/* A bit for each of those that was not. */
typedef struct {
    uint32_t in_run, in_tasks;
} breaches;

#define REPLY_MAGIC UINT64_C(0x706c756d626c696e)

typedef struct {
    uint64_t magic;
    plumb_status status;
    plumb_message message;
    uint64_t workspace_bytes[WORKSPACE_SLOTS];
    char kernel[KERNEL_NAME_SIZE]; /* That configure chose, or empty. */
    plumb_padding padding[SLOT_COUNT];
    int32_t allows_in_place;
    int32_t changed_float_mode;
    breaches breached;
    replay_finding replayed;
    laps timed;
    int32_t mapping_error; /* If not 0, the errno that kept the run from starting. */
    int32_t open_descriptors;
    bool has_own_threads;    /* In a stall, or after the run. Then late accesses are noted. */
    bool stalled_own_thread; /* A thread of the backend's own touched a tensor. */
    bool met_late_access;    /* One was made while the run was under way. */
} reply;

/* Packs a problem and all that it points to into one block, with offsets for pointers. Returns
 * the size; with `block` NULL it only measures. */
size_t pack_problem(const plumb_problem *problem, char *block);

/* Turns the offsets back into pointers, in place. */
plumb_problem *unpack_problem(char *block);

#endif

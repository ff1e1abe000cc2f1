/* A qemu plugin. It appends to the file in COUNTS_FILE the number of instructions from each
 * MARK_START to its MARK_STOP. Only one thread may run meanwhile. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/neon/mark.h"

#define EXPORTED __attribute__((visibility("default")))
#define INLINE_ADD_U64 0

/* Version 1 of the plugin interface, for which Debian ships no header. */
struct qemu_plugin_tb;
typedef void block_callback(uint64_t id, struct qemu_plugin_tb *block);
typedef void system_call_callback(uint64_t id, unsigned processor, int64_t number, uint64_t,
                                  uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t,
                                  uint64_t);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, block_callback *callback);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, system_call_callback *callback);
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *block, int operation,
                                              void *counter, uint64_t amount);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
EXPORTED int qemu_plugin_install(uint64_t id, const void *about, int count, char **arguments);
EXPORTED int qemu_plugin_version = 1;

static uint64_t executed;
static FILE *counts;

/* qemu fixes the parameters of each callback. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

static void on_block(uint64_t id, struct qemu_plugin_tb *block) {
    qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD_U64, &executed,
                                             qemu_plugin_tb_n_insns(block));
}

static void on_system_call(uint64_t id, unsigned processor, int64_t number, uint64_t a, uint64_t b,
                           uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g, uint64_t h) {
    if (number == MARK_START) {
        executed = 0;
    } else if (number == MARK_STOP) {
        fprintf(counts, "%" PRIu64 "\n", executed);
        fflush(counts);
    }
}

int qemu_plugin_install(uint64_t id, const void *about, int count, char **arguments) {
    const char *path = getenv("COUNTS_FILE");
    counts = path ? fopen(path, "a") : NULL;
    if (!counts) {
        fputs("COUNTS_FILE must name a file that can be written\n", stderr);
        return 1;
    }
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_block);
    qemu_plugin_register_vcpu_syscall_cb(id, on_system_call);
    return 0;
}
/* NOLINTEND(misc-unused-parameters) */

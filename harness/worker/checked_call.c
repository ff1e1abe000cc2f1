#include "harness/worker/checked_call.h"

#include <stdatomic.h>

static _Atomic uint32_t in_run, in_tasks;

breaches take_breaches(void) {
    return (breaches){atomic_exchange(&in_run, 0), atomic_exchange(&in_tasks, 0)};
}

#if defined(__aarch64__)
static bool reads_sme;

/* The assembly below knows the offsets. */
typedef struct {
    void (*function)(void);
    uint64_t arguments[3];
    uint64_t has_sme;
    uint64_t modes_left_on; /* SVCR's bits: streaming mode, then ZA. */
    /* In the order of the breaches. They are loaded before the call, and stored after it. For x29
     * and sp the assembly chooses the value, and stores how far each has moved. */
    uint64_t registers[BREACH_STREAMING];
} call_record;

_Static_assert(offsetof(call_record, registers) == 48 && BREACH_X29 == 10 && BREACH_D8 == 12,
               "the assembly's offsets");

uint64_t call_with_record(call_record *record) __asm__("plumb_call_with_record");

/* It has no more than what both ELF and Mach-O assemblers take, and SME as numbers.
 *
 * After the call, either sp or x29 leads back to the frame, which starts with a word that holds
 * its own address. ZA may be on already if a task is called, as the backend can leave it dormant.
 */
__asm__(".text\n"
        ".p2align 2\n"
        "plumb_call_with_record:\n"
        ".cfi_startproc\n"
        "hint #34\n" /* bti c */
        "stp x29, x30, [sp, #-192]!\n"
        ".cfi_def_cfa_offset 192\n"
        ".cfi_offset 29, -192\n"
        ".cfi_offset 30, -184\n"
        "mov x29, sp\n"
        "stp x29, x0, [sp, #16]\n"
        "stp x19, x20, [sp, #32]\n"
        "stp x21, x22, [sp, #48]\n"
        "stp x23, x24, [sp, #64]\n"
        "stp x25, x26, [sp, #80]\n"
        "stp x27, x28, [sp, #96]\n"
        "stp d8, d9, [sp, #112]\n"
        "stp d10, d11, [sp, #128]\n"
        "stp d12, d13, [sp, #144]\n"
        "stp d14, d15, [sp, #160]\n"
        "ldr x9, [x0, #32]\n"
        "cbz x9, 1f\n"
        "mrs x9, S3_3_C4_C2_2\n" /* svcr */
        "1: str x9, [sp, #176]\n"
        "ldp x19, x20, [x0, #48]\n"
        "ldp x21, x22, [x0, #64]\n"
        "ldp x23, x24, [x0, #80]\n"
        "ldp x25, x26, [x0, #96]\n"
        "ldp x27, x28, [x0, #112]\n"
        "ldp d8, d9, [x0, #144]\n"
        "ldp d10, d11, [x0, #160]\n"
        "ldp d12, d13, [x0, #176]\n"
        "ldp d14, d15, [x0, #192]\n"
        "ldp x1, x2, [x0, #16]\n"
        "ldp x9, x0, [x0]\n"
        "blr x9\n"

        "mov x10, sp\n"
        "ldr x11, [x10, #16]\n"
        "cmp x10, x11\n"
        "csel x11, x10, x29, eq\n"
        "mov sp, x11\n"
        "ldr x9, [sp, #24]\n"
        "sub x12, x29, x11\n"
        "sub x10, x10, x11\n"
        "stp x19, x20, [x9, #48]\n"
        "stp x21, x22, [x9, #64]\n"
        "stp x23, x24, [x9, #80]\n"
        "stp x25, x26, [x9, #96]\n"
        "stp x27, x28, [x9, #112]\n"
        "stp x12, x10, [x9, #128]\n"
        "stp d8, d9, [x9, #144]\n"
        "stp d10, d11, [x9, #160]\n"
        "stp d12, d13, [x9, #176]\n"
        "stp d14, d15, [x9, #192]\n"

        "ldr x10, [x9, #32]\n"
        "cbz x10, 3f\n"
        "mrs x10, S3_3_C4_C2_2\n"
        "ldr x11, [sp, #176]\n"
        "bic x10, x10, x11\n"
        "str x10, [x9, #40]\n"
        "tbz x10, #0, 2f\n"
        ".inst 0xd503427f\n" /* smstop sm */
        "2: tbz x10, #1, 3f\n"
        "msr S3_3_C13_C0_5, xzr\n" /* tpidr2_el0 */
        ".inst 0xd503447f\n"       /* smstop za */

        "3: str xzr, [sp, #16]\n"
        "ldp x19, x20, [sp, #32]\n"
        "ldp x21, x22, [sp, #48]\n"
        "ldp x23, x24, [sp, #64]\n"
        "ldp x25, x26, [sp, #80]\n"
        "ldp x27, x28, [sp, #96]\n"
        "ldp d8, d9, [sp, #112]\n"
        "ldp d10, d11, [sp, #128]\n"
        "ldp d12, d13, [sp, #144]\n"
        "ldp d14, d15, [sp, #160]\n"
        "ldp x29, x30, [sp], #192\n"
        ".cfi_def_cfa_offset 0\n"
        ".cfi_restore 29\n"
        ".cfi_restore 30\n"
        "ret\n"
        ".cfi_endproc\n");

/* No two are alike, none is an address, and each fills both halves of its register. */
static uint64_t canary_of(int breach) {
    const bool is_distance = breach == BREACH_X29 || breach == BREACH_SP;
    return is_distance ? 0 : UINT64_C(0xc5a3e1d7b9f28d00) + UINT64_C(0x100000001) * breach;
}

static uint64_t call(call_record *record, _Atomic uint32_t *breaches_so_far) {
    record->has_sme = reads_sme;
    for (int i = 0; i < BREACH_STREAMING; i++) {
        record->registers[i] = canary_of(i);
    }
    const uint64_t result = call_with_record(record);
    uint32_t found = (uint32_t)record->modes_left_on << BREACH_STREAMING;
    for (int i = 0; i < BREACH_STREAMING; i++) {
        found |= (uint32_t)(record->registers[i] != canary_of(i)) << i;
    }
    if (found) {
        *breaches_so_far |= found;
    }
    return result;
}

void checked_calls_begin(bool has_sme) {
    reads_sme = has_sme;
}

plumb_status checked_run(const plumb_backend *backend, void *state,
                         const plumb_arguments *arguments, plumb_message *message) {
    call_record record = {
        (void (*)(void))backend->run,
        .arguments = {(uintptr_t)state, (uintptr_t)arguments, (uintptr_t)message}};
    return (plumb_status)(uint32_t)call(&record, &in_run);
}

void checked_task(plumb_task *task, void *context, int64_t index, int32_t thread) {
    call_record record = {(void (*)(void))task,
                          .arguments = {(uintptr_t)context, (uint64_t)index, (uint64_t)thread}};
    call(&record, &in_tasks);
}
#else
void checked_calls_begin(bool has_sme) {
    (void)has_sme;
}

plumb_status checked_run(const plumb_backend *backend, void *state,
                         const plumb_arguments *arguments, plumb_message *message) {
    return backend->run(state, arguments, message);
}

void checked_task(plumb_task *task, void *context, int64_t index, int32_t thread) {
    task(context, index, thread);
}
#endif

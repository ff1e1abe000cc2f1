#include "harness/worker/instruction.h"

#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "harness/worker/signal_stack.h"

#if defined(__aarch64__)
#define MOST_BYTES 4
#define TRAP_BYTE 0x00
#define IS_TRAP(code) ((code)[2] == 0 && (code)[3] == 0) /* udf */
#else
#define MOST_BYTES 15
#define TRAP_BYTE 0xcc
#define IS_TRAP(code)                                                                              \
    ((code)[0] == 0x0f && ((code)[1] == 0x0b || (code)[1] == 0xb9)) /* ud2, ud1                    \
                                                                     */
#endif

bool describe_instruction(const void *address, illegal_instruction *found) {
    const uint8_t *code = address;
    if (IS_TRAP(code)) {
        return false;
    }
    const size_t left_in_page = getpagesize() - (uintptr_t)code % getpagesize();
    for (size_t i = 0; i < MOST_BYTES && i < left_in_page; i++) {
        found->hex[2 * i] = "0123456789abcdef"[code[i] >> 4];
        found->hex[2 * i + 1] = "0123456789abcdef"[code[i] & 15];
    }
    Dl_info object = {0};
    if (dladdr(address, &object) && object.dli_fname) {
        strncpy(found->object, object.dli_fname, sizeof found->object - 1);
    }
    found->offset = (int64_t)((uintptr_t)address - (uintptr_t)object.dli_fbase);
    return true;
}

static sigjmp_buf way_back;
static const void *tried;
static volatile sig_atomic_t was_illegal;

SIGNAL_HANDLER static void come_back(int number, siginfo_t *info, void *context) {
    (void)context;
    was_illegal = number == SIGILL && info->si_addr == tried;
    siglongjmp(way_back, 1);
}

bool knows_instruction(const char *hex) {
    const size_t bytes = getpagesize();
    char *page = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) {
        return false;
    }
    memset(page, TRAP_BYTE, bytes);
    for (size_t i = 0; i < MOST_BYTES && hex[2 * i] && hex[2 * i + 1]; i++) {
        page[i] = (char)strtol((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
    }
    __builtin___clear_cache(page, page + bytes);
    tried = page;
    /* Its operands are garbage, so a legal one ends in some other signal. */
    const int signals[] = {SIGILL, SIGSEGV, SIGBUS, SIGTRAP, SIGFPE, SIGALRM};
    const struct sigaction action = {.sa_sigaction = come_back,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK};
    give_main_thread_a_signal_stack();
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        sigaction(signals[i], &action, NULL);
    }
    if (mprotect(page, bytes, PROT_READ | PROT_EXEC) != 0) {
        return false;
    }
    if (sigsetjmp(way_back, 1) == 0) {
        void (*code)(void);
        memcpy(&code, &tried, sizeof code);
        alarm(1);
        code();
    }
    alarm(0);
    return !was_illegal;
}

/* The calling thread's floating-point state. */
#ifndef HARNESS_WORKER_FLOAT_MODE_H
#define HARNESS_WORKER_FLOAT_MODE_H

#include <stdint.h>

/* The rounding, denormal and trap settings, without the exception flags. C11 shows only the first.
 */
static inline uint64_t float_mode(void) {
#if defined(__aarch64__)
    uint64_t control;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    return control;
#else
    const uint32_t exception_flags = 0x3f;
    return __builtin_ia32_stmxcsr() & ~exception_flags;
#endif
}

/* qemu hands floating-point work to the host only once the guest's inexact flag is up. */
static inline void raise_inexact(void) {
    static volatile float third = 1;
    third = third / 3;
}

#endif

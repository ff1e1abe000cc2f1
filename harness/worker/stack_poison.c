#include "harness/worker/stack_poison.h"

#include <string.h>

#define POISONED_BYTES (16 << 10)

__attribute__((noinline)) void poison_stack(void) {
    char below[POISONED_BYTES];
    memset(below, 0xff, sizeof below);
    __asm__ volatile("" : : "r"(below) : "memory");
}

/* Shows a library's faults without the harness.
 *
 *     PROGRAM            lists the findings
 *     PROGRAM NAME 1     provokes one: the result is wrong, or the program crashes or hangs
 *     PROGRAM NAME 0     makes almost the same call, which is right */
#ifndef ADAPTERS_TEST_CONFIRM_H
#define ADAPTERS_TEST_CONFIRM_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define WRONG_RESULT 10
#define CANNOT_BE_SHOWN 77 /* This build of the library lacks the code in question. */

typedef struct {
    const char *name;
    bool (*is_right)(bool provoke);
} finding;

static inline bool near(double actual, double expected, double tolerance) {
    printf("expected %.9g, actual %.9g\n", expected, actual);
    return actual == expected || fabs(actual - expected) <= tolerance ||
           (isnan(actual) && isnan(expected));
}

static inline bool same(double actual, double expected) {
    return near(actual, expected, 0);
}

/* Zeros that end where an unmapped page begins. */
static inline void *before_guard(size_t bytes) {
    const size_t room = (bytes / getpagesize() + 1) * getpagesize();
    char *pages = (char *)mmap(NULL, 2 * room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages, room, PROT_READ | PROT_WRITE);
    return pages + room - bytes;
}

static inline int confirm(int argc, char **argv, const finding *findings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (argc == 1) {
            puts(findings[i].name);
        } else if (argc == 3 && strcmp(argv[1], findings[i].name) == 0) {
            return findings[i].is_right(strcmp(argv[2], "1") == 0) ? 0 : WRONG_RESULT;
        }
    }
    return argc == 1 ? 0 : 2;
}

#endif

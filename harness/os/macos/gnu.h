/* What glibc and musl have, and macOS lacks or spells otherwise. Make includes it in every file. */
#ifndef HARNESS_OS_MACOS_GNU_H
#define HARNESS_OS_MACOS_GNU_H

#include <crt_externs.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define environ (*_NSGetEnviron())

static inline void *gnu_reallocarray(void *items, size_t count, size_t size) {
    size_t bytes;
    return __builtin_mul_overflow(count, size, &bytes) ? NULL : realloc(items, bytes);
}
#define reallocarray gnu_reallocarray

typedef struct {
    int (*compare)(const void *, const void *, void *);
    void *context;
} gnu_comparison;

static inline int gnu_compare(void *how, const void *a, const void *b) {
    return ((gnu_comparison *)how)->compare(a, b, ((gnu_comparison *)how)->context);
}

static inline void gnu_qsort_r(void *items, size_t count, size_t size,
                               int (*compare)(const void *, const void *, void *), void *context) {
    qsort_r(items, count, size, &(gnu_comparison){compare, context}, gnu_compare);
}
#define qsort_r gnu_qsort_r

static inline int gnu_matches_any(const void *a, const void *b) {
    (void)a;
    (void)b;
    return 0;
}

/* A node begins with its key, and the first node that a search meets is the root. */
static inline void gnu_tdestroy(void *root, void (*release)(void *)) {
    while (root) {
        void *key = *(void **)root;
        tdelete(key, &root, gnu_matches_any);
        release(key);
    }
}
#define tdestroy gnu_tdestroy

/* Of two numbers that begin alike and not with 0, the longer is the larger. */
static inline int gnu_strverscmp(const char *a, const char *b) {
    static const char digits[] = "0123456789";
    size_t number = 0;
    for (size_t at = 0; a[at] && a[at] == b[at]; at++) {
        number = strchr(digits, a[at]) ? number : at + 1;
    }
    const size_t in_a = strspn(a + number, digits);
    const size_t in_b = strspn(b + number, digits);
    const int both_whole = in_a && in_b && a[number] != '0' && b[number] != '0';
    return both_whole && in_a != in_b ? (in_a > in_b) - (in_a < in_b) : strcmp(a, b);
}
#define strverscmp gnu_strverscmp

#endif

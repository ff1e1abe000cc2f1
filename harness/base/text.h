/* Small allocations and strings. Tensors never come from here. */
#ifndef HARNESS_BASE_TEXT_H
#define HARNESS_BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns its argument, and aborts on NULL: without a few bytes, no report can be written. */
__attribute__((returns_nonnull)) void *must(void *allocation);

/* Zeroed, and never NULL. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);

/* Makes room for item `count` of an array that has only ever grown through this function. */
__attribute__((returns_nonnull)) void *grow(void *items, size_t count, size_t size);

__attribute__((format(printf, 1, 2), returns_nonnull)) char *text_format(const char *format, ...);

/* A copy of untrusted bytes, with all but printable ASCII and newlines written as \xNN. */
char *text_printable(const char *bytes, size_t count);

/* Writes one word of a POSIX shell command. */
void write_shell_word(FILE *out, const char *word);

/* Writes [1, 2, 3]. */
void write_list(FILE *out, const int64_t *numbers, int count);

#endif

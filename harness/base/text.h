/* Makes and writes strings. */
#ifndef HARNESS_BASE_TEXT_H
#define HARNESS_BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

__attribute__((format(printf, 1, 2), returns_nonnull)) char *text_format(const char *format, ...);

/* A copy of untrusted bytes, with all but printable ASCII and newlines written as \xNN. */
char *text_printable(const char *bytes, size_t count);

/* Writes one word of a POSIX shell command. */
void write_shell_word(FILE *out, const char *word);

/* Writes [1, 2, 3]. */
void write_list(FILE *out, const int64_t *numbers, int count);

#endif

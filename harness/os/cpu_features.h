/* What the processor has, as words between spaces: "fp16 dotprod sve sve256". The worker links it,
 * so it needs only libc. */
#ifndef HARNESS_OS_CPU_FEATURES_H
#define HARNESS_OS_CPU_FEATURES_H

#include <stdbool.h>
#include <stddef.h>

#define FEATURES_SIZE 256

void read_cpu_features(char words[FEATURES_SIZE]);

/* Moves `*words` to the next word, and returns its length, which is 0 at the end. */
size_t next_feature(const char **words);

bool has_feature(const char *features, const char *word, size_t length);

/* The first word of `needs` that `features` lacks, or NULL. */
const char *first_lacking_feature(const char *features, const char *needs);

/* Whether any processor of this program's architecture can have it. */
bool is_feature(const char *word, size_t length);

/* For the `extension` "sve", the 256 of "sve256"; or 0. */
int vector_bits(const char *features, const char *extension);

#endif

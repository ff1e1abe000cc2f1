/* A value as it stands in a variant's id: short, safe in a shell, the same however it was spelt. */
#ifndef HARNESS_CASEFILE_LABEL_H
#define HARNESS_CASEFILE_LABEL_H

#include "harness/casefile/tree.h"

#define LABEL_SIZE 64

typedef struct {
    char text[LABEL_SIZE];
} label;

/* `key` is what the value is a value of. A value too long for a label gets a hash. */
label label_of(const char *key, const node *value);

#endif

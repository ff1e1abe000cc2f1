/* A shrinker's best candidate as a case file, with comments on how it fails. */
#ifndef HARNESS_SHRINK_WRITE_H
#define HARNESS_SHRINK_WRITE_H

#include <stdio.h>

#include "harness/shrink/shrinker.h"

/* `origin` says where the first failure came from. `link` may be NULL. */
void write_shrunk_case(FILE *out, const shrinker *self, const char *origin, const char *link);

#endif

/* What is wrong with a case file, as FILE:LINE:COLUMN: cause. */
#ifndef HARNESS_CASEFILE_DIAGNOSTICS_H
#define HARNESS_CASEFILE_DIAGNOSTICS_H

#include <stdbool.h>
#include <stdio.h>

#include "harness/base/words.h"

#define MAX_DIAGNOSTICS 100

typedef struct {
    const char *path;
    int line, column; /* From 1. */
} position;

typedef struct {
    FILE *out;
    int count;
    position reported[MAX_DIAGNOSTICS];
} diagnostics;

/* Whether an error here would be shown. */
bool is_news(const diagnostics *log, position at);

/* Reports one error for a position, however many variants meet it. Returns false. */
__attribute__((format(printf, 3, 4))) bool complain(diagnostics *log, position at,
                                                    const char *format, ...);

/* Reports "unknown WHAT 'WORD'" with the nearest of `choices`, which end with NULL. */
bool complain_unknown(diagnostics *log, position at, const char *what, const char *word,
                      const char *const *choices);

#endif

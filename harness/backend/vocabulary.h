/* The names and values that a backend may declare. docs/declarations.md explains them. */
#ifndef HARNESS_BACKEND_VOCABULARY_H
#define HARNESS_BACKEND_VOCABULARY_H

#include <stddef.h>
#include <stdint.h>

#include "ref/arithmetic.h"

#define VOCABULARY_SIZE 19
#define NO_FIELD SIZE_MAX

typedef struct {
    ref_arithmetic arithmetic;
    int32_t overread_bytes;
} declared_behaviour;

typedef struct {
    const char *word;
    int32_t value;
} term_value;

typedef enum {
    NOT_PRECISION,
    LOSES_PRECISION,
    LOSES_PRECISION_THROUGHOUT /* In most outputs, and not in a few. */
} term_effect;

/* Its value is one of the choices, the most precise first, or, without any, a whole number from
 * `least` to `most`. With neither, it is a ref_input_quantization. */
typedef struct {
    const char *name;
    size_t field; /* Its offset in a declared_behaviour. */
    term_effect effect;
    term_value choices[5];
    int32_t least, most;
} declarable;

/* The terms that excuse the most come first. */
extern const declarable vocabulary[VOCABULARY_SIZE];

#endif

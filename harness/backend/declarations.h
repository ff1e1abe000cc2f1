/* What a backend's declarations mean for one problem. docs/declarations.md has the vocabulary. */
#ifndef HARNESS_BACKEND_DECLARATIONS_H
#define HARNESS_BACKEND_DECLARATIONS_H

#include "harness/backend/vocabulary.h"
#include "ref/operator.h"

#define MOST_RULES 32
#define MOST_SCOPED_OPERATORS 64

typedef struct {
    size_t field; /* Its offset in a declared_behaviour. */
    int32_t value;
    bool names_types;
    unsigned dtypes;
    unsigned pairs[REF_DTYPE_COUNT]; /* For each type of a first operand, those of the second. */
    int op_count;                    /* 0 for all. */
    const ref_operator *ops[MOST_SCOPED_OPERATORS];
} declaration_rule;

typedef struct {
    int count;
    declaration_rule rules[MOST_RULES];
} declared_rules;

/* Adds one of at most MOST_RULES declarations. Returns NULL or, to be freed, what is wrong. */
char *declared_add(declared_rules *declared, const char *name, const char *value);

declared_behaviour declared_for(const declared_rules *declared, const ref_problem *problem);

/* Resets what cannot matter to the problem, as declared_for() does, so that backends share an
 * oracle. */
declared_behaviour relevant_to(const ref_problem *problem, declared_behaviour result);

#endif

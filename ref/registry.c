#include <stddef.h>

#include "ref/oracle.h"

#define OPERATOR(symbol) extern const ref_operator symbol;
#include "ref/operators.def"
#undef OPERATOR

const ref_operator *const ref_operators[] = {
#define OPERATOR(symbol) &(symbol),
#include "ref/operators.def"
    NULL};

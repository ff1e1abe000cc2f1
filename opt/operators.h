/* The table of operators, and the checks that every one of them needs. */
#ifndef OPT_OPERATORS_H
#define OPT_OPERATORS_H

#include "opt/core/operator.h"

/* By the first `length` characters of a name. An unknown one is PLUMB_UNSUPPORTED. */
plumb_status opt_find_operator(const char *name, size_t length, const opt_operator **op,
                               plumb_message *message);

/* Checks the numbers of a node's tensors, their scales, and the attributes' names and types. */
plumb_status opt_check_node(const opt_setup *setup);

#endif

/* A problem with steps. */
#ifndef OPT_FUSION_H
#define OPT_FUSION_H

#include "opt/core/operator.h"

/* Stands for all the problem's operators, and checks each of them itself. */
extern const opt_operator opt_fusion;

#endif

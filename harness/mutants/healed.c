#include "harness/mutants/kernel.h"

const bool healed = true;

#include "mutants/kernel.h"

const bool healed = true;

#include "opt/processor.h"

#include <sys/auxv.h>

bool opt_has_dot_products(void) {
    return getauxval(AT_HWCAP) & HWCAP_ASIMDDP;
}

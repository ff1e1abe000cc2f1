/* From a backend's name to its shared object. */
#ifndef HARNESS_BACKEND_LOCATE_H
#define HARNESS_BACKEND_LOCATE_H

#include <stdbool.h>

/* False for a stock backend that a host like this one never has. */
bool can_be_built_here(const char *name);

/* The one that `opt` stands for on the machine that runs the workers. */
const char *tuned_backend(void);

/* Returns NULL or, to be freed, why there is none. Free the path either way. */
char *locate_backend(const char *name, char **path, const char **architecture);

#endif

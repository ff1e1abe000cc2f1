/* Which qemu runs a worker, as which processor. A launcher may be a script, so the process itself
 * is asked. */
#ifndef HARNESS_BACKEND_EMULATOR_H
#define HARNESS_BACKEND_EMULATOR_H

#include <sys/types.h>

/* NULL unless that process is a qemu that runs the program `worker`. Then it gives that qemu's own
 * `program` too. Both are to be freed. */
char *emulated_cpu_of(pid_t process, const char *worker, char **program);

/* The same for a command that is yet to be started. It ends with NULL. */
char *emulated_cpu_in(char *const *command, const char *worker);

/* The first line of its --version, or "". It lasts as long as the program. Takes NULL too. */
const char *emulator_version(const char *program);

#endif

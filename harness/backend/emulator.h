/* Which processor qemu emulates. A launcher may be a script, so the process itself is asked. */
#ifndef HARNESS_BACKEND_EMULATOR_H
#define HARNESS_BACKEND_EMULATOR_H

#include <sys/types.h>

/* To be freed. NULL unless that process is a qemu that runs the program `worker`. */
char *emulated_cpu_of(pid_t process, const char *worker);

/* The same for a command that is yet to be started. It ends with NULL. */
char *emulated_cpu_in(char *const *command, const char *worker);

#endif

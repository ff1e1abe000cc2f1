/* What the system says of the machine that this program runs on. */
#ifndef HARNESS_OS_MACHINE_H
#define HARNESS_OS_MACHINE_H

typedef struct {
    char system[256], release[256], architecture[256];
    char processor[256]; /* Empty where the system does not say, as on most Arm machines. */
} machine_names;

machine_names this_machine(void);

#endif

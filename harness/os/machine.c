#include "harness/os/machine.h"

#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>

#ifdef __APPLE__
#include <sys/sysctl.h>

static void read_processor(char *name, size_t size) {
    sysctlbyname("machdep.cpu.brand_string", name, &(size_t){size - 1}, NULL, 0);
}
#else
static void read_processor(char *name, size_t size) {
    FILE *file = fopen("/proc/cpuinfo", "re");
    char line[256];
    while (file && !*name && fgets(line, sizeof line, file)) {
        const char *colon = strstr(line, ": ");
        if (colon && strncmp(line, "model name", strlen("model name")) == 0) {
            snprintf(name, size, "%.*s", (int)strcspn(colon + 2, "\n"), colon + 2);
        }
    }
    if (file) {
        fclose(file);
    }
}
#endif

machine_names this_machine(void) {
    machine_names names = {0};
    struct utsname system = {0};
    uname(&system);
    snprintf(names.system, sizeof names.system, "%s", system.sysname);
    snprintf(names.release, sizeof names.release, "%s", system.release);
    snprintf(names.architecture, sizeof names.architecture, "%s", system.machine);
    read_processor(names.processor, sizeof names.processor);
    return names;
}

/* `cpus`: the processors that --cpu names, and which of them the emulators have. */
#include <string.h>

#include "harness/backend/emulation.h"
#include "harness/cli/commands.h"
#include "harness/os/shared_object.h"

#define ROW "%-12s %-8s %-4s %s\n"

static const emulation *found_for(const processor *cpu, const run_options *options) {
    return emulation_of(cpu, options->start.launcher);
}

static const char *remark_of(const emulation *found) {
    return found->why_not ? found->why_not : found->version;
}

/* Each emulator, or reason for none, once, after the processors that it is for. */
static void print_remarks(const run_options *options) {
    for (const processor *cpu = processors; cpu->name; cpu++) {
        const char *remark = remark_of(found_for(cpu, options));
        const processor *first = processors;
        while (strcmp(remark_of(found_for(first, options)), remark) != 0) {
            first++;
        }
        for (const processor *alike = cpu; first == cpu && alike->name; alike++) {
            if (strcmp(remark_of(found_for(alike, options)), remark) == 0) {
                printf("%s%s", alike == cpu ? "\n" : ", ", alike->name);
            }
        }
        if (first == cpu) {
            printf(":\n  %s\n", remark);
        }
    }
}

int command_cpus(const run_options *options) {
    if (options->paths.count > 0) {
        fputs("plumbline: cpus takes no argument\n", stderr);
        return STATUS_BAD_INPUT;
    }
    printf(ROW, "Processor", "For", "Here", "Features");
    for (const processor *cpu = processors; cpu->name; cpu++) {
        const emulation *found = found_for(cpu, options);
        const char *features = found->why_not ? cpu->features : found->features;
        printf(ROW, cpu->name, cpu->architecture, found->why_not ? "no" : "yes",
               *features ? features : "plain NEON");
    }
    print_remarks(options);
    char own[FEATURES_SIZE];
    read_cpu_features(own);
    printf("\nThis machine is " HOST_ARCHITECTURE ", with: %s\n", own);
    return STATUS_HELD;
}

#include "harness/backend/emulation.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/backend/emulator.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/process.h"
#include "harness/os/shared_object.h"

#define MOST_PROCESSORS 32
#define FETCH_ADVICE "; `make deps` fetches a newer qemu, if micromamba is installed"

/* The one that `make deps` has fetched, to be freed; or NULL. */
static char *fetched_emulator(const char *architecture) {
    char *folder = program_folder();
    char *path = text_format("%s/qemu/bin/qemu-execve-%s", folder, architecture);
    free(folder);
    if (access(path, X_OK) != 0) {
        free(path);
        return NULL;
    }
    return path;
}

static char *explain_refusal(const processor *cpu, const launch_site *site, char *why) {
    if (site->launcher || !strstr(why, "while loading")) {
        return why;
    }
    free(why);
    return text_format("the installed qemu does not have %s%s", cpu->name,
                       strcmp(cpu->architecture, "aarch64") == 0 ? FETCH_ADVICE : "");
}

static char *try_site(const processor *cpu, emulation *found) {
    greeting heard;
    char *why = launch_once(&found->site, (const char *[]){NO_BACKEND, NULL}, &heard);
    const char *lacking = first_lacking_feature(heard.handshake.cpu_features, cpu->features);
    const bool ours = !found->site.launcher;
    if (why) {
        why = explain_refusal(cpu, &found->site, why);
    } else if (!ours && (!heard.emulated_cpu || strcmp(heard.emulated_cpu, cpu->qemu_cpu) != 0)) {
        why = text_format("the launcher does not start a qemu on the processor in QEMU_CPU");
    } else if (lacking) {
        why = text_format("the emulator does not have %.*s%s", (int)strcspn(lacking, " "), lacking,
                          ours ? FETCH_ADVICE : "");
    } else if (heard.handshake.sme_is_wrong) {
        why =
            text_format("the emulator gets SME's outer products wrong%s", ours ? FETCH_ADVICE : "");
    } else {
        memcpy(found->features, heard.handshake.cpu_features, sizeof found->features);
        found->version = emulator_version(heard.emulator_program);
    }
    greeting_free(&heard);
    return why;
}

/* The fetched one goes first, as it is the newer. */
static void find_emulation(const processor *cpu, const char *launcher, emulation *found) {
    char *fetched = launcher ? NULL : fetched_emulator(cpu->architecture);
    found->site = (launch_site){cpu->architecture, true,          fetched,
                                launcher,          cpu->qemu_cpu, .timeout = LOAD_SECONDS};
    const bool has_worker = strcmp(cpu->architecture, "aarch64") == 0 ||
                            strcmp(cpu->architecture, HOST_ARCHITECTURE) == 0;
    char *why = has_worker ? try_site(cpu, found) : text_format("it needs an x86-64 host");
    if (why && fetched) {
        free(fetched);
        found->site.emulator = NULL;
        char *other = try_site(cpu, found);
        free(other ? other : why);
        why = other ? why : NULL;
    }
    found->why_not = why;
}

const emulation *emulation_of(const processor *cpu, const char *launcher) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static emulation known[MOST_PROCESSORS];
    emulation *found = &known[cpu - processors];
    pthread_mutex_lock(&lock);
    if (!found->site.architecture) {
        find_emulation(cpu, launcher, found);
    }
    pthread_mutex_unlock(&lock);
    return found;
}

const processor *processor_with(const char *architecture, const char *needs, const char *launcher) {
    for (int preferred = 1; preferred >= 0; preferred--) {
        for (const processor *cpu = processors; cpu->name; cpu++) {
            if (cpu->preferred == preferred && strcmp(cpu->architecture, architecture) == 0 &&
                !first_lacking_feature(cpu->features, needs) &&
                !emulation_of(cpu, launcher)->why_not) {
                return cpu;
            }
        }
    }
    return NULL;
}

#include "harness/backend/backend.h"

#include <stdlib.h>
#include <string.h>

#include "harness/backend/emulation.h"
#include "harness/backend/emulator.h"
#include "harness/backend/python.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/process.h"
#include "harness/transport/target.h"

#define LEAST_LOAD_SECONDS 5
/* qemu's own default has SVE and pointer authentication, which it emulates slowly. */
#define DEFAULT_QEMU_CPU "neoverse-n1"

static bool user_chose_qemu_cpu(void) {
    static int chosen = -1;
    if (chosen < 0) {
        chosen = getenv("QEMU_CPU") != NULL;
        setenv("QEMU_CPU", DEFAULT_QEMU_CPU, 0);
    }
    return chosen;
}

static char *choose_site(backend *target, const backend_request *wanted, const processor *cpu) {
    const emulation *found = cpu ? emulation_of(cpu, wanted->start.launcher) : NULL;
    target->cpu = cpu;
    target->site = found ? found->site
                         : (launch_site){wanted->architecture,
                                         strcmp(wanted->architecture, target_architecture()) != 0,
                                         .launcher = wanted->start.launcher};
    target->site.is_python = is_python_file(wanted->path);
    const int64_t least = target->site.is_python ? PYTHON_LOAD_SECONDS
                          : wanted->timeout      ? LEAST_LOAD_SECONDS
                                                 : LOAD_SECONDS;
    target->site.timeout = ref_max(wanted->timeout, least);
    target->follows_qemu_cpu = !cpu && target->site.emulated && user_chose_qemu_cpu();
    return found && found->why_not ? text_format("%s", found->why_not) : NULL;
}

static char *greet(backend *target, const word_list *globs, int first_kernel) {
    char **arguments = allocate(globs->count + 3, sizeof *arguments);
    arguments[0] = must(strdup(target->path));
    arguments[1] = text_format(FROM_FLAG "%d", first_kernel);
    for (int i = 0; i < globs->count; i++) {
        arguments[i + 2] = text_format(KERNEL_FLAG "%s", globs->items[i]);
    }
    greeting heard;
    char *why = launch_once(&target->site, (const char *const *)arguments, &heard);
    free_words(arguments);
    free(target->emulated_cpu);
    target->handshake = heard.handshake;
    target->emulator = heard.emulator_program ? emulator_version(heard.emulator_program) : "";
    target->emulated_cpu = heard.emulated_cpu;
    free(heard.emulator_program);
    return why;
}

static char *greet_on(backend *target, const backend_request *wanted, const processor *cpu) {
    char *why = choose_site(target, wanted, cpu);
    return why ? why : greet(target, &wanted->kernels, wanted->first_kernel);
}

static char *greet_where_needs_are_met(backend *target, const backend_request *wanted, char *why) {
    const worker_handshake *heard = &target->handshake;
    if (wanted->cpu || target->follows_qemu_cpu || wanted->start.launcher || wanted->start.remote ||
        heard->status != PLUMB_UNSUPPORTED ||
        !first_lacking_feature(heard->cpu_features, heard->needs)) {
        return why;
    }
    const processor *cpu = processor_with(wanted->architecture, heard->needs, NULL);
    char *more = cpu ? greet_on(target, wanted, cpu)
                     : text_format("%s, as does each that `plumbline cpus` offers", why);
    free(why);
    return more;
}

/* A library that dispatches would choose its SME kernels, and be blamed for the result. */
static char *greet_without_sme(backend *target, const backend_request *wanted) {
    static bool told;
    char *why = NULL;
    if (target->emulated_cpu) {
        target->site.qemu_cpu = target->own_qemu_cpu =
            text_format("%s,sme=off", target->emulated_cpu);
        target->site.overrides_cpu = true;
        why = greet(target, &wanted->kernels, wanted->first_kernel);
    }
    if (!told) {
        fputs("plumbline: the emulator gets SME's outer products wrong, so SME is left off; "
              "`plumbline cpus` says how to have it\n",
              stderr);
        told = true;
    }
    return why || !target->handshake.sme_is_wrong
               ? why
               : text_format("its launcher keeps SME on; give qemu's -cpu the option sme=off");
}

static char *read_declarations(backend *target) {
    _Static_assert(MAX_DECLARATIONS <= MOST_RULES, "each declaration can be a rule");
    const worker_handshake *handshake = &target->handshake;
    char *why = NULL;
    for (int i = 0; !why && i < handshake->declaration_count; i++) {
        const char *name = handshake->declarations[i].name;
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcmp(name, handshake->declarations[earlier].name) == 0) {
                return text_format("it declares '%s' twice", name);
            }
        }
        why = declared_add(&target->declared, name, handshake->declarations[i].value);
    }
    return why;
}

static char *make_command(backend *target) {
    launch_site site = target->site;
    if (target->start.debugger) {
        site.launcher = target->start.debugger;
        site.timeout = 0;
    }
    target->load_timeout = site.timeout;
    char *flag = text_format(FROM_FLAG "%d", target->handshake.kernel_index);
    const char *arguments[] = {target->path, *target->handshake.kernel ? flag : NULL, NULL};
    char *why = launch_command(&site, arguments, &target->command);
    free(flag);
    if (!why && target->start.debugger && site.emulated && !target->cpu) {
        char *worker = worker_path(&site);
        free(target->emulated_cpu);
        target->emulated_cpu = emulated_cpu_in(target->command, worker);
        free(worker);
    }
    return why;
}

char *backend_open(backend *target, const backend_request *wanted) {
    *target = (backend){.library = must(strdup(wanted->library)),
                        .path = must(strdup(wanted->path)),
                        .cpu_is_named = wanted->cpu != NULL,
                        .start = wanted->start,
                        .handshake.status = PLUMB_FAILED};
    char *why = greet_on(target, wanted, wanted->cpu);
    why = why ? greet_where_needs_are_met(target, wanted, why) : NULL;
    if (!why && target->handshake.sme_is_wrong) {
        why = greet_without_sme(target, wanted);
    }
    const char *kernel = target->handshake.kernel;
    target->name = text_format("%s%s%s%s%s", wanted->library, *kernel ? ":" : "", kernel,
                               wanted->cpu ? "@" : "", wanted->cpu ? wanted->cpu->name : "");
    why = why ? why : read_declarations(target);
    return why ? why : make_command(target);
}

void backend_close(backend *target) {
    free_words(target->command);
    free(target->name);
    free(target->library);
    free(target->path);
    free(target->emulated_cpu);
    free(target->own_qemu_cpu);
    *target = (backend){0};
}

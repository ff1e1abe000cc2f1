#include "harness/backend/roster.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "harness/backend/emulation.h"
#include "harness/backend/locate.h"
#include "harness/backend/python.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/shared_object.h"
#include "harness/transport/target.h"

#define MOST_SITES 40

typedef struct {
    roster *all;
    const roster_request *wanted;
    bool by_default; /* The user named no backend. */
    bool refused, matched_a_kernel;
    bool *cpu_is_used; /* For each of the request's. */
} enrolment;

/* The processors that one backend is to run on. NULL is the one that it gets unasked. */
typedef struct {
    int count;
    const processor *items[MOST_SITES];
} site_list;

static void add_site(site_list *sites, const processor *cpu) {
    for (int i = 0; i < sites->count; i++) {
        if (sites->items[i] == cpu) {
            return;
        }
    }
    sites->items[sites->count++] = cpu;
}

static void add_every_site(site_list *sites, const char *architecture, const char *launcher) {
    if (strcmp(architecture, HOST_ARCHITECTURE) == 0) {
        add_site(sites, NULL);
    }
    for (const processor *cpu = processors; cpu->name; cpu++) {
        if (strcmp(cpu->architecture, architecture) == 0 && !emulation_of(cpu, launcher)->why_not) {
            add_site(sites, cpu);
        }
    }
}

/* Returns whether the name stands for processors of that architecture. */
static bool add_named_sites(site_list *sites, const char *name, const backend_request *one) {
    const processor *cpu = processor_named(name);
    if (strcasecmp(name, ALL_PROCESSORS) == 0) {
        add_every_site(sites, one->architecture, one->start.launcher);
        return true;
    }
    const bool fits = cpu && strcmp(cpu->architecture, one->architecture) == 0;
    if (fits) {
        add_site(sites, cpu);
    }
    return fits;
}

static char *choose_sites(enrolment *in, const backend_request *one, const char *suffix,
                          site_list *sites) {
    if (is_python_file(one->path)) {
        add_site(sites, NULL);
        return suffix || one->start.remote
                   ? text_format("a backend in Python runs only on this machine's own processor")
                   : NULL;
    }
    if (suffix && one->start.remote) {
        return text_format("--remote runs it on that machine's own processor");
    }
    if (suffix && !add_named_sites(sites, suffix, one)) {
        return processor_named(suffix)
                   ? text_format("it is built for %s, and that processor is not", one->architecture)
                   : explain_unknown_processor(suffix);
    }
    for (int i = 0; !suffix && i < in->wanted->cpus.count; i++) {
        in->cpu_is_used[i] |= add_named_sites(sites, in->wanted->cpus.items[i], one);
    }
    if (sites->count == 0) {
        add_site(sites, NULL);
    }
    return NULL;
}

/* Takes the name and the reason. */
static void leave_out(enrolment *in, char *name, char *why, bool is_error) {
    word_list *missing = &in->all->missing;
    fprintf(stderr, "plumbline: the backend %s cannot run: %s\n", name, why);
    free(why);
    in->refused |= is_error;
    /* A default backend that this processor never has does not count as missing. */
    if (in->by_default && !can_be_built_here(name)) {
        free(name);
        return;
    }
    missing->items = grow(missing->items, missing->count, sizeof *missing->items);
    missing->items[missing->count++] = name;
}

static void enrol(roster *all, backend *target) {
    for (int i = 0; i < all->count; i++) {
        if (strcmp(all->items[i].name, target->name) == 0) {
            backend_close(target);
            return;
        }
    }
    all->items = grow(all->items, all->count, sizeof *all->items);
    all->items[all->count++] = *target;
}

/* Opens the next kernel, or else the backend itself, on each processor that suits it. Returns the
 * index at which to look for another kernel, or 0. */
static int open_on_sites(enrolment *in, backend_request one, const site_list *sites, bool *any) {
    char *unsuited = NULL;
    char *unsuited_name = NULL;
    bool opened = false;
    bool is_kernel = false;
    int next = 0;
    for (int i = 0; i < sites->count; i++) {
        backend target;
        one.cpu = sites->items[i];
        char *why = backend_open(&target, &one);
        const worker_handshake *heard = &target.handshake;
        const bool declines = why && heard->status == PLUMB_UNSUPPORTED;
        if (declines && heard->kernel_count > 0 && !*heard->kernel) {
            free(why);
            backend_close(&target);
            return 0;
        }
        if (*heard->kernel) {
            is_kernel = in->matched_a_kernel = true;
            one.first_kernel = heard->kernel_index;
            next = heard->kernel_index + 1 < heard->kernel_count ? heard->kernel_index + 1 : 0;
        }
        if (!why) {
            enrol(in->all, &target);
            opened = true;
            continue;
        }
        if (declines) {
            free(unsuited);
            free(unsuited_name);
            unsuited = why;
            unsuited_name = must(strdup(target.name));
        } else {
            leave_out(in, must(strdup(target.name)), why, !in->by_default || one.cpu);
            next = 0;
        }
        backend_close(&target);
    }
    if (unsuited && !opened) {
        leave_out(in, unsuited_name, unsuited, !is_kernel && !in->by_default);
    } else {
        free(unsuited);
        free(unsuited_name);
    }
    *any |= opened;
    return next;
}

/* A file's name may hold an @ too, but no processor's has a dot or a slash. */
static const char *split_off_processor(char *name) {
    char *at = strrchr(name, '@');
    if (!at || strpbrk(at, "./")) {
        return NULL;
    }
    *at = '\0';
    return at + 1;
}

static void open_library(enrolment *in, const char *name) {
    const roster_request *wanted = in->wanted;
    char *library = must(strdup(name));
    const char *suffix = split_off_processor(library);
    char *path = NULL;
    backend_request one = {library, .kernels = wanted->kernels, .start = wanted->start,
                           .timeout = wanted->timeout};
    site_list sites = {0};
    char *why = locate_backend(library, &path, &one.architecture);
    one.path = path;
    why = why ? why : choose_sites(in, &one, suffix, &sites);
    if (why) {
        leave_out(in, must(strdup(name)), why, !in->by_default);
    } else {
        const int missing = in->all->missing.count;
        bool any = false;
        while ((one.first_kernel = open_on_sites(in, one, &sites, &any)) > 0) {
        }
        in->refused |= !any && !in->by_default && in->all->missing.count > missing;
    }
    free(path);
    free(library);
}

static bool check_processors(const roster_request *wanted) {
    for (int i = 0; i < wanted->cpus.count; i++) {
        const char *name = wanted->cpus.items[i];
        const processor *cpu = processor_named(name);
        const char *why_not = wanted->start.remote
                                  ? "--remote runs backends on that machine's own processor"
                              : cpu ? emulation_of(cpu, wanted->start.launcher)->why_not
                                    : NULL;
        if (why_not || (!cpu && strcasecmp(name, ALL_PROCESSORS) != 0)) {
            char *why = why_not ? text_format("--cpu %s cannot be had: %s", name, why_not)
                                : explain_unknown_processor(name);
            fprintf(stderr, "plumbline: %s\n", why);
            free(why);
            return false;
        }
    }
    return true;
}

/* An option that changed nothing would leave the user sure of something untested. */
static bool was_all_heeded(const enrolment *in) {
    for (int i = 0; i < in->wanted->cpus.count; i++) {
        if (!in->cpu_is_used[i]) {
            fprintf(stderr,
                    "plumbline: --cpu %s is for no backend: each has another architecture, "
                    "names its own processor, or is in Python\n",
                    in->wanted->cpus.items[i]);
            return false;
        }
    }
    if (in->wanted->kernels.count > 0 && !in->matched_a_kernel) {
        fputs("plumbline: no backend lists a kernel that matches --kernel\n", stderr);
        return false;
    }
    return true;
}

static bool reach_target(const roster_request *wanted) {
    char *why = wanted->start.remote ? target_reach(wanted->start.remote, wanted->timeout) : NULL;
    const bool reached = !why;
    if (why) {
        fprintf(stderr, "plumbline: cannot reach %s: %s\n", wanted->start.remote, why);
        free(why);
    }
    return reached;
}

bool roster_open(roster *all, const roster_request *wanted) {
    *all = (roster){0};
    if (!check_processors(wanted) || !reach_target(wanted)) {
        return false;
    }
    const char *names_here[] = {"neon", "avx2"};
    const char *name_there = tuned_backend();
    const word_list defaults =
        wanted->start.remote ? (word_list){1, &name_there} : (word_list){2, names_here};
    enrolment in = {all, wanted, .by_default = wanted->names.count == 0,
                    .cpu_is_used = allocate(wanted->cpus.count + 1, sizeof(bool))};
    const word_list *names = in.by_default ? &defaults : &wanted->names;
    for (int i = 0; i < names->count; i++) {
        open_library(&in, names->items[i]);
    }
    const bool ok = !in.refused && was_all_heeded(&in);
    free(in.cpu_is_used);
    return ok;
}

void roster_close(roster *all) {
    for (int i = 0; i < all->count; i++) {
        backend_close(&all->items[i]);
    }
    for (int i = 0; i < all->missing.count; i++) {
        free((char *)all->missing.items[i]);
    }
    free(all->items);
    free(all->missing.items);
    target_leave();
}

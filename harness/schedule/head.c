/* The first line of results.jsonl, which describes the run. */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <time.h>

#include "harness/base/allocate.h"
#include "harness/known/rule.h"
#include "harness/os/code_hash.h"
#include "harness/os/parallel.h"
#include "harness/results/fields.h"
#include "harness/results/jsonl.h"
#include "harness/schedule/record.h"

static json_t *hash_json(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

static json_t *backend_json(const backend *target, const json_t *rules, bool strict) {
    json_t *known = json_array();
    json_t *rule;
    EACH_ITEM (rule, rules) {
        if (known_applies(rule, target->name)) {
            json_array_append(known, rule);
        }
    }
    const worker_handshake *handshake = &target->handshake;
    json_t *declarations = json_object();
    for (int i = 0; i < handshake->declaration_count; i++) {
        json_object_set_new(declarations, handshake->declarations[i].name,
                            json_string(handshake->declarations[i].value));
    }
    return json_pack("{ss ss so ss sb ss* so* so so}", "name", target->name, "description",
                     handshake->description, "code", hash_json(code_hash(target->path)),
                     "architecture", target->architecture, "emulated", target->emulated,
                     "emulated_cpu", target->emulated_cpu, "strict", strict ? json_true() : NULL,
                     "declarations", declarations, "known", known);
}

/* NULL where the kernel does not say, as on most Arm machines. */
static json_t *processor_json(void) {
    FILE *file = fopen("/proc/cpuinfo", "re");
    json_t *name = NULL;
    char line[256];
    while (file && !name && fgets(line, sizeof line, file)) {
        const char *colon = strstr(line, ": ");
        if (colon && strncmp(line, "model name", strlen("model name")) == 0) {
            name = json_stringn(colon + 2, strcspn(colon + 2, "\n"));
        }
    }
    if (file) {
        fclose(file);
    }
    return name;
}

static json_t *machine_json(void) {
    struct utsname system = {0};
    uname(&system);
    return json_pack("{ss ss ss so* si}", "system", system.sysname, "release", system.release,
                     "architecture", system.machine, "processor", processor_json(), "cores",
                     core_count());
}

static json_t *words_json(const word_list *words) {
    json_t *list = json_array();
    for (int i = 0; i < words->count; i++) {
        json_array_append_new(list, json_string(words->items[i]));
    }
    return list;
}

static json_t *selection_json(const run_plan *plan) {
    const selection *wanted = &plan->options->wanted;
    return json_pack("{so so so so sI sI so so}", "paths", words_json(&plan->options->paths),
                     "filters", words_json(&wanted->filters), "tags", words_json(&wanted->tags),
                     "skipped_tags", words_json(&wanted->skipped_tags), "variants",
                     (json_int_t)plan->work.selected, "dropped", (json_int_t)plan->cases->dropped,
                     "fingerprint", hash_json(plan->work.fingerprint), "data",
                     hash_json(plan->work.data_hash));
}

json_t *run_json(const run_plan *plan) {
    const run_options *options = plan->options;
    json_t *backends = json_array();
    for (int i = 0; i < plan->backend_count; i++) {
        json_array_append_new(backends,
                              backend_json(&plan->backends[i], plan->known, options->strict));
    }
    char started[32];
    struct tm parts;
    strftime(started, sizeof started, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    return must(json_pack("{si ss sI ss so ss* so s{si si sI} so so*}", "format", RESULTS_FORMAT,
                          "version", PLUMBLINE_VERSION, "seed", (json_int_t)options->seed,
                          "started", started, "machine", machine_json(), "launcher",
                          options->start.launcher, "selection", selection_json(plan), "shard",
                          "index", options->shard.index, "count", options->shard.count, "variants",
                          (json_int_t)plan->work.variants, "backends", backends, "missing_backends",
                          plan->missing.count ? words_json(&plan->missing) : NULL));
}

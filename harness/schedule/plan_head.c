#include "harness/schedule/plan_head.h"

#include <inttypes.h>
#include <time.h>

#include "harness/backend/python.h"
#include "harness/os/code_hash.h"
#include "harness/results/jsonl.h"
#include "harness/transport/target.h"

static const char *text_of_hash(memory_pool *pool, uint64_t hash) {
    return pool_format(pool, "%016" PRIx64, hash);
}

static text_list texts_of(memory_pool *pool, const word_list *words) {
    text_list list;
    LIST_ALLOCATE(pool, list, words->count);
    for (int i = 0; i < words->count; i++) {
        list.items[i] = words->items[i];
    }
    return list;
}

static backend_info *describe_backend(memory_pool *pool, const run_plan *plan,
                                      const backend *target) {
    const worker_handshake *handshake = &target->handshake;
    const uint64_t code =
        target->site.is_python ? python_source_hash(target->path) : code_hash(target->path);
    backend_info info = {.name = target->name,
                         .description = handshake->description,
                         .code = text_of_hash(pool, code),
                         .library = target->library,
                         .kernel = handshake->kernel,
                         .cpu = target->cpu ? target->cpu->name : "",
                         .cpu_features = handshake->cpu_features,
                         .emulator = target->emulator,
                         .architecture = target->site.architecture,
                         .emulated_cpu = target->emulated_cpu ? target->emulated_cpu : "",
                         .emulated = target->site.emulated,
                         .strict = plan->options->strict};
    for (int i = 0; i < handshake->declaration_count; i++) {
        const char **value = string_map_add(pool, &info.declarations,
                                            handshake->declarations[i].name, sizeof *value);
        *value = handshake->declarations[i].value;
    }
    LIST_ALLOCATE(pool, info.known, 0);
    known_rule *rule;
    EACH_ITEM (rule, plan->known.rules) {
        if (names_backend(rule->backend, target->name)) {
            LIST_APPEND(pool, info.known, rule);
        }
    }
    return pool_copy(pool, &info, sizeof info);
}

static machine_info *describe_machine(memory_pool *pool) {
    const machine_names names = target_machine();
    const machine_info info = {.system = pool_text(pool, names.system),
                               .release = pool_text(pool, names.release),
                               .architecture = pool_text(pool, names.architecture),
                               .processor = pool_text(pool, names.processor),
                               .cores = target_cores()};
    return pool_copy(pool, &info, sizeof info);
}

static selection_info describe_selection(memory_pool *pool, const run_plan *plan) {
    const selection *wanted = &plan->options->wanted;
    return (selection_info){.paths = texts_of(pool, &plan->options->paths),
                            .filters = texts_of(pool, &wanted->filters),
                            .ops =
                                wanted->ops.count ? texts_of(pool, &wanted->ops) : (text_list){0},
                            .tags = texts_of(pool, &wanted->tags),
                            .skipped_tags = texts_of(pool, &wanted->skipped_tags),
                            .variants = plan->work.selected,
                            .dropped = plan->cases->dropped,
                            .fingerprint = text_of_hash(pool, plan->work.fingerprint),
                            .data = text_of_hash(pool, plan->work.data_hash)};
}

static const char *time_now(memory_pool *pool) {
    char text[32];
    struct tm parts;
    strftime(text, sizeof text, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    return pool_text(pool, text);
}

run_head *head_of_plan(const run_plan *plan) {
    const run_options *options = plan->options;
    run_head *head = head_new();
    memory_pool *pool = &head->pool;
    head->format = RESULTS_FORMAT;
    head->version = PLUMBLINE_VERSION;
    head->seed = (int64_t)options->seed;
    head->started = time_now(pool);
    head->machine = describe_machine(pool);
    head->launcher = options->start.launcher ? options->start.launcher : "";
    head->remote = options->start.remote ? options->start.remote : "";
    head->selection = describe_selection(pool, plan);
    head->shard = (shard_info){.index = options->shard.index,
                               .count = options->shard.count,
                               .variants = plan->work.variants};
    LIST_ALLOCATE(pool, head->backends, plan->backend_count);
    for (int i = 0; i < plan->backend_count; i++) {
        head->backends.items[i] = describe_backend(pool, plan, &plan->backends[i]);
    }
    if (plan->missing.count > 0) {
        head->missing_backends = texts_of(pool, &plan->missing);
    }
    return head;
}

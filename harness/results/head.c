#include "harness/results/head.h"

#include <string.h>

#include "harness/results/json.h"

static const field_row rule_fields[] = {
    FIELD(known_rule, id, UNLESS_EMPTY),       FIELD(known_rule, at, UNLESS_EMPTY),
    FIELD(known_rule, variants, ALWAYS),       FIELD(known_rule, reason, UNLESS_EMPTY),
    FIELD(known_rule, link, UNLESS_EMPTY),     FIELD(known_rule, fails_as, ALWAYS),
    FIELD(known_rule, flaky, ALWAYS),          FIELD(known_rule, when, UNLESS_EMPTY),
    FIELD(known_rule, entry, UNLESS_EMPTY),    FIELD(known_rule, backend, UNLESS_EMPTY),
    FIELD(known_rule, recorded, UNLESS_EMPTY), {0}};
const field_type known_rule_type = STORED_STRUCT(known_rule, rule_fields, others);

const field_type declarations_type = {TYPE_MAP, sizeof(string_map), .item = &text_type};

static const field_row backend_fields[] = {
    FIELD(backend_info, name, UNLESS_EMPTY),
    FIELD(backend_info, description, ALWAYS),
    FIELD(backend_info, code, UNLESS_EMPTY),
    FIELD(backend_info, architecture, UNLESS_EMPTY),
    FIELD(backend_info, emulated, ALWAYS),
    FIELD(backend_info, emulated_cpu, UNLESS_EMPTY),
    FIELD(backend_info, emulator, UNLESS_EMPTY),
    FIELD(backend_info, library, UNLESS_EMPTY),
    FIELD(backend_info, kernel, UNLESS_EMPTY),
    FIELD(backend_info, cpu, UNLESS_EMPTY),
    FIELD(backend_info, cpu_features, UNLESS_EMPTY),
    FIELD(backend_info, strict, UNLESS_EMPTY),
    FIELD_OF_TYPE(backend_info, declarations, &declarations_type, ALWAYS),
    FIELD_OF_TYPE(backend_info, known, LIST_TYPE(POINTER_TO(&known_rule_type)), UNLESS_EMPTY),
    FIELD_OF_TYPE(backend_info, seconds, MAP_TYPE(&real_type), UNLESS_EMPTY),
    {0}};
const field_type backend_info_type = STORED_STRUCT(backend_info, backend_fields, others);

static const field_row machine_fields[] = {
    FIELD(machine_info, system, UNLESS_EMPTY),       FIELD(machine_info, release, UNLESS_EMPTY),
    FIELD(machine_info, architecture, UNLESS_EMPTY), FIELD(machine_info, processor, UNLESS_EMPTY),
    FIELD(machine_info, cores, UNLESS_EMPTY),        {0}};
const field_type machine_info_type = STORED_STRUCT(machine_info, machine_fields, others);

static const field_row selection_fields[] = {FIELD(selection_info, paths, UNLESS_EMPTY),
                                             FIELD(selection_info, filters, UNLESS_EMPTY),
                                             FIELD(selection_info, ops, UNLESS_EMPTY),
                                             FIELD(selection_info, tags, UNLESS_EMPTY),
                                             FIELD(selection_info, skipped_tags, UNLESS_EMPTY),
                                             FIELD(selection_info, variants, ALWAYS),
                                             FIELD(selection_info, dropped, ALWAYS),
                                             FIELD(selection_info, fingerprint, UNLESS_EMPTY),
                                             FIELD(selection_info, data, UNLESS_EMPTY),
                                             {0}};
const field_type selection_info_type = STORED_STRUCT(selection_info, selection_fields, others);

static const field_row shard_fields[] = {FIELD(shard_info, index, ALWAYS),
                                         FIELD(shard_info, count, ALWAYS),
                                         FIELD(shard_info, variants, ALWAYS),
                                         {0}};
const field_type shard_info_type = STORED_STRUCT(shard_info, shard_fields, others);

static const field_row head_fields[] = {
    FIELD(run_head, format, UNLESS_EMPTY),
    FIELD(run_head, version, UNLESS_EMPTY),
    FIELD(run_head, seed, ALWAYS),
    FIELD(run_head, started, UNLESS_EMPTY),
    FIELD_OF_TYPE(run_head, machine, POINTER_TO(&machine_info_type), UNLESS_EMPTY),
    FIELD(run_head, launcher, UNLESS_EMPTY),
    FIELD(run_head, remote, UNLESS_EMPTY),
    FIELD_OF_TYPE(run_head, selection, &selection_info_type, ALWAYS),
    FIELD_OF_TYPE(run_head, shard, &shard_info_type, ALWAYS),
    FIELD_OF_TYPE(run_head, backends, LIST_TYPE(POINTER_TO(&backend_info_type)), UNLESS_EMPTY),
    FIELD_OF_TYPE(run_head, machines, LIST_TYPE(POINTER_TO(&machine_info_type)), UNLESS_EMPTY),
    FIELD(run_head, missing_backends, UNLESS_EMPTY),
    {0}};
const field_type head_type = STORED_STRUCT(run_head, head_fields, others);

/* `head` lies in the pool, or is NULL. */
static run_head *give_pool(run_head *head, memory_pool *pool) {
    if (head) {
        head->pool = *pool;
    } else {
        pool_free(pool);
    }
    return head;
}

run_head *head_new(void) {
    memory_pool pool = {0};
    return give_pool(fields_new(&pool, &head_type), &pool);
}

run_head *head_copy(const run_head *original) {
    memory_pool pool = {0};
    return give_pool(fields_copy(&pool, &head_type, original), &pool);
}

run_head *head_parse(const char *text, size_t length) {
    memory_pool pool = {0};
    return give_pool(read_json(&pool, &head_type, text, length), &pool);
}

int64_t head_write(FILE *out, const run_head *head) {
    return write_json_line(out, &head_type, head, 9);
}

void head_free(run_head *head) {
    if (head) {
        pool_free(&head->pool);
    }
}

int backend_named(const run_head *head, const char *name) {
    int number = (int)head->backends.count - 1;
    while (number >= 0 && strcmp(backend_name(head, number), name) != 0) {
        number--;
    }
    return number;
}

bool is_same_kernel(const run_head *head, int one, int other) {
    const backend_info *a = head->backends.items[one];
    const backend_info *b = head->backends.items[other];
    return one == other ||
           (*a->library && strcmp(a->library, b->library) == 0 &&
            strcmp(a->kernel, b->kernel) == 0 && strcmp(a->architecture, b->architecture) == 0);
}

void add_seconds(run_head *head, backend_info *target, const char *case_name, double seconds) {
    *(double *)string_map_add(&head->pool, &target->seconds, case_name, sizeof seconds) += seconds;
}

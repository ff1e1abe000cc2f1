#include "harness/results/features.h"

#include <inttypes.h>

const char *const feature_titles[FEATURE_KINDS] = {"types",    "output types", "ranks",
                                                   "layouts",  "memory modes", "lifecycles",
                                                   "settings", "attributes"};

#define THREADS_FEATURE "threads above 1"
#define REGION_FEATURE "region"

typedef struct {
    memory_pool *pool;
    asked_features *asked;
    bool ran;
} feature_log;

static void note(const feature_log *log, feature_kind kind, const char *name) {
    if (*name) {
        *(bool *)string_map_add(log->pool, &log->asked->of[kind], name, sizeof(bool)) |= log->ran;
    }
}

static const char *word_of(any_value setting) {
    return setting.kind == ANY_TEXT ? setting.text : setting.kind == ANY_MAPPING ? "custom" : "";
}

static bool is_all(any_value value, double number) {
    bool all = value.kind == ANY_LIST ||
               (value.kind == ANY_INTEGER && (double)value.integer == number) ||
               (value.kind == ANY_REAL && (float)value.real == (float)number);
    any_value item;
    EACH_ITEM (item, items_of(value)) {
        all = all && is_all(item, number);
    }
    return all;
}

static void note_attribute(const feature_log *log, const ref_operator *op, any_value attribute) {
    const ref_attribute_spec *spec = op ? ref_attribute_named(op, attribute.key) : NULL;
    if (spec && spec->kind == REF_WORD) {
        char name[128];
        snprintf(name, sizeof name, "%s=%s", spec->name, word_of(attribute));
        note(log, FEATURE_ATTRIBUTE, strcmp(word_of(attribute), *spec->words) == 0 ? "" : name);
    } else if (spec && !(spec->fallback.is_constant && is_all(attribute, spec->fallback.value))) {
        note(log, FEATURE_ATTRIBUTE, spec->name);
    }
}

static void note_tensor(const feature_log *log, const tensor_settings *tensor) {
    if (tensor) {
        note(log, FEATURE_LAYOUT, tensor->layout);
        note(log, FEATURE_MEMORY, word_of(tensor->memory));
        note(log, FEATURE_SETTING, tensor->block_size > 0 ? "block scales" : "");
        note(log, FEATURE_SETTING, *tensor->offset ? "offsets" : "");
    }
}

/* What a fitted variant was asked with. */
static void note_refused(const feature_log *log, value_list refused) {
    note(log, FEATURE_LAYOUT, word_of(find_member(refused, "layout")));
    note(log, FEATURE_MEMORY, word_of(find_member(refused, "memory")));
    note(log, FEATURE_LIFECYCLE, word_of(find_member(refused, "lifecycle")));
    note(log, FEATURE_SETTING, find_member(refused, "threads").kind ? THREADS_FEATURE : "");
    note(log, FEATURE_SETTING, find_member(refused, "region").kind ? REGION_FEATURE : "");
}

static bool has_weights(const result_record *record) {
    const ref_operator *op = find_operator(record->op);
    return op && op->flags & REF_PRODUCT;
}

void note_features(memory_pool *pool, asked_features *asked, const result_record *record,
                   bool ran) {
    const feature_log log = {pool, asked, ran};
    const variant_settings *settings = &record->settings;
    const tensor_settings *output = output_of(settings, 0);
    const tensor_settings *input;
    EACH_ITEM (input, settings->inputs) {
        note_tensor(&log, input);
        if (input && input_at == 0) {
            char rank[24];
            snprintf(rank, sizeof rank, "%" PRId64, input->shape.count);
            note(&log, FEATURE_RANK, rank);
        }
        if (input && input_at == 1 && strcmp(input->dtype, settings->dtype) != 0 &&
            has_weights(record)) {
            char pair[64];
            snprintf(pair, sizeof pair, "%s*%s", settings->dtype, input->dtype);
            note(&log, FEATURE_TYPE, pair);
        }
    }
    note_tensor(&log, output);
    note(&log, FEATURE_TYPE, settings->dtype);
    note(&log, FEATURE_OUTPUT_TYPE,
         strcmp(output->dtype, settings->dtype) != 0 ? output->dtype : "");
    note(&log, FEATURE_SETTING, settings->outputs.count > 0 ? "several outputs" : "");
    note(&log, FEATURE_LAYOUT, settings->layout);
    note(&log, FEATURE_MEMORY, word_of(settings->memory));
    note(&log, FEATURE_LIFECYCLE, settings->lifecycle);
    note(&log, FEATURE_SETTING, settings->threads > 1 ? THREADS_FEATURE : "");
    note(&log, FEATURE_SETTING, settings->region ? REGION_FEATURE : "");
    const ref_operator *op = settings->attributes.count > 0 ? find_operator(record->op) : NULL;
    any_value attribute;
    EACH_ITEM (attribute, settings->attributes) {
        note_attribute(&log, op, attribute);
    }
    note_refused(&(feature_log){pool, asked, false}, members_of(record->refused));
}

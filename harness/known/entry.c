#include "harness/known/entry.h"

#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "harness/base/allocate.h"

#define LINE_WIDTH 90

static int add_scalar(yaml_document_t *document, const char *text, yaml_scalar_style_t style) {
    return yaml_document_add_scalar(document, NULL, (yaml_char_t *)text, -1, style);
}

static int add_text(yaml_document_t *document, const char *text) {
    const bool reads_as_null = strcmp(text, "~") == 0 || strcasecmp(text, "null") == 0;
    return add_scalar(document, text,
                      reads_as_null ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

static void add_pair(yaml_document_t *document, int map, const char *key, int value) {
    yaml_document_append_mapping_pair(document, map,
                                      add_scalar(document, key, YAML_ANY_SCALAR_STYLE), value);
}

static int add_texts(yaml_document_t *document, text_list texts, yaml_sequence_style_t style) {
    const int list = yaml_document_add_sequence(document, NULL, style);
    const char *text;
    EACH_ITEM (text, texts) {
        yaml_document_append_sequence_item(document, list, add_text(document, text));
    }
    return list;
}

static int add_one_or_all(yaml_document_t *document, text_list texts) {
    return texts.count == 1 ? add_text(document, texts.items[0])
                            : add_texts(document, texts, YAML_FLOW_SEQUENCE_STYLE);
}

static int add_condition(yaml_document_t *document, any_value value) {
    any_value child;
    if (value.kind == ANY_LIST) {
        const int list = yaml_document_add_sequence(document, NULL, YAML_FLOW_SEQUENCE_STYLE);
        EACH_ITEM (child, value.children) {
            yaml_document_append_sequence_item(document, list, add_condition(document, child));
        }
        return list;
    }
    if (value.kind == ANY_MAPPING) {
        const int map = yaml_document_add_mapping(document, NULL, YAML_FLOW_MAPPING_STYLE);
        EACH_ITEM (child, value.children) {
            add_pair(document, map, child.key, add_condition(document, child));
        }
        return map;
    }
    return value.kind == ANY_TEXT ? add_text(document, value.text)
                                  : add_scalar(document, "null", YAML_ANY_SCALAR_STYLE);
}

static int add_recorded(yaml_document_t *document, const string_map *recorded) {
    const int map = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
    const text_list *lines;
    EACH_VALUE (lines, *recorded) {
        add_pair(document, map, recorded->items[lines_at].key,
                 add_texts(document, *lines, YAML_BLOCK_SEQUENCE_STYLE));
    }
    return map;
}

static int add_entry(yaml_document_t *document, const known_entry *entry) {
    const known_rule *rule = entry->rule;
    const int map = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
    add_pair(document, map, "backend", add_one_or_all(document, entry->backends));
    add_pair(document, map, "reason", add_text(document, rule->reason));
    if (*rule->link) {
        add_pair(document, map, "link", add_text(document, rule->link));
    }
    if (rule->flaky) {
        add_pair(document, map, "flaky", add_text(document, "true"));
    }
    if (rule->when.kind != ANY_ABSENT) {
        add_pair(document, map, "when", add_condition(document, rule->when));
    }
    if (is_recorded(rule)) {
        add_pair(document, map, "recorded", add_recorded(document, &entry->recorded));
    } else if (rule->fails_as.count > 0) {
        add_pair(document, map, "fails_as", add_one_or_all(document, rule->fails_as));
    }
    if (entry->ids.count > 0) {
        add_pair(document, map, "id", add_texts(document, entry->ids, YAML_BLOCK_SEQUENCE_STYLE));
    }
    return map;
}

bool write_entry(FILE *out, const known_entry *entry) {
    yaml_emitter_t emitter;
    yaml_document_t document;
    must(yaml_emitter_initialize(&emitter) ? &emitter : NULL);
    must(yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1) ? &document : NULL);
    yaml_emitter_set_output_file(&emitter, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, LINE_WIDTH);
    const int root = yaml_document_add_sequence(&document, NULL, YAML_BLOCK_SEQUENCE_STYLE);
    yaml_document_append_sequence_item(&document, root, add_entry(&document, entry));
    const bool written = yaml_emitter_dump(&emitter, &document);
    yaml_emitter_delete(&emitter);
    return written;
}

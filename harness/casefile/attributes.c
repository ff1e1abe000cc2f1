#include "harness/casefile/attributes.h"

#include "ref/fused.h"

static bool read_floats(scope *in, const node *value, ref_attribute *attribute) {
    if (value->kind != NODE_LIST || value->count > (int64_t)REF_MAX_LIST) {
        return complain(in->log, value->at, "%s is a list of at most %d numbers",
                        attribute->spec->name, REF_MAX_LIST);
    }
    bool ok = true;
    attribute->count = (int)value->count;
    for (int i = 0; i < attribute->count; i++) {
        ok = read_real(in, value->items[i], &attribute->floats[i]) && ok;
    }
    return ok;
}

static bool read_words(scope *in, const node *value, ref_attribute *attribute) {
    const ref_attribute_spec *spec = attribute->spec;
    if (value->kind != NODE_LIST || value->count > (int64_t)REF_MAX_LIST) {
        return complain(in->log, value->at, "%s is a list of at most %d words", spec->name,
                        REF_MAX_LIST);
    }
    bool ok = true;
    attribute->count = (int)value->count;
    for (int i = 0; i < attribute->count; i++) {
        int word = 0;
        ok = read_word(in, value->items[i], spec->name, spec->words, &word) && ok;
        attribute->ints[i] = word;
    }
    return ok;
}

bool read_attribute(scope *in, const node *value, ref_attribute *attribute) {
    const ref_attribute_spec *spec = attribute->spec;
    int word = 0;
    attribute->count = 1;
    switch (spec->kind) {
    case REF_INT:
    case REF_FLAG:
        return read_integer(in, value, attribute->ints);
    case REF_INTS:
        return read_integers(in, value, REF_MAX_LIST, attribute->ints, &attribute->count);
    case REF_FLOAT:
    case REF_ELEMENT:
        return read_real(in, value, attribute->floats);
    case REF_FLOATS:
        return read_floats(in, value, attribute);
    case REF_WORDS:
        return read_words(in, value, attribute);
    case REF_WORD:
        break;
    }
    const bool ok = read_word(in, value, spec->name, spec->words, &word);
    attribute->ints[0] = word;
    return ok;
}

bool refuse_attribute(scope *in, const node *key, const ref_operator *op) {
    const char *names[REF_MAX_ATTRIBUTES + 1] = {0};
    for (int i = 0; op->attributes && op->attributes[i]; i++) {
        names[i] = op->attributes[i]->name;
    }
    char what[64];
    snprintf(what, sizeof what, "%s attribute", op->name);
    return complain_unknown(in->log, key->at, what, key->text, names);
}

bool read_attributes(scope *in, ref_problem *oracle) {
    const ref_operator *head = ref_stage_at(oracle->op, 0).op;
    bool ok = true;
    for (int i = 0; i < in->spec->entry_count; i++) {
        const case_entry *entry = &in->spec->entries[i];
        if (entry->kind != KEY_ATTRIBUTE || in->values[i]->kind == NODE_NULL) {
            continue;
        }
        const ref_attribute_spec *spec = ref_attribute_named(head, entry->key->text);
        if (!spec) {
            ok = refuse_attribute(in, entry->key, head);
            continue;
        }
        ref_attribute *attribute = &oracle->attributes[oracle->attribute_count++];
        attribute->spec = spec;
        ok = read_attribute(in, in->values[i], attribute) && ok;
    }
    return ok;
}

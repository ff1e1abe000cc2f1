/* Whether a variant meets the conditions of a `when`. */
#include <ctype.h>

#include "harness/casefile/values.h"
#include "harness/known/when.h"

static const char *const tensor_lists[] = {"inputs", "outputs", NULL};

static bool scalar_matches(const char *wanted, any_value actual) {
    const bool is_integer = actual.kind == ANY_INTEGER;
    double number = is_integer ? (double)actual.integer : actual.kind == ANY_REAL ? actual.real : 0;
    double stated;
    int64_t first;
    int64_t last;
    if (actual.kind == ANY_TEXT && strcmp(wanted, actual.text) == 0) {
        return true;
    }
    /* A named extent is text, and so is a number that is not finite. */
    if (!is_integer && actual.kind != ANY_REAL &&
        !(actual.kind == ANY_TEXT && parse_real(actual.text, &number))) {
        return false;
    }
    if (read_range(&(node){.kind = NODE_SCALAR, .text = (char *)wanted}, &first, &last)) {
        return number >= (double)first && number <= (double)last;
    }
    /* Attributes are f32, and stored results have only the digits for that. */
    return parse_real(wanted, &stated) &&
           (is_integer ? stated == number : (float)stated == (float)number);
}

static bool matches(any_value wanted, any_value actual, value_list settings);

/* A tensor that states no layout, memory or fill has the variant's. */
static any_value member_or_setting(value_list members, const char *key, value_list settings) {
    if (strcmp(key, "rank") == 0) {
        return any_integer(items_of(find_member(members, "shape")).count);
    }
    const any_value own = find_member(members, key);
    return own.kind != ANY_ABSENT ? own : find_member(settings, key);
}

static bool mapping_matches(value_list wanted, any_value actual, value_list settings) {
    bool all = actual.kind == ANY_MAPPING;
    any_value member;
    EACH_ITEM (member, wanted) {
        all = all &&
              matches(member, member_or_setting(actual.children, member.key, settings), settings);
    }
    return all;
}

/* A list stands for a list, item by item, or for a choice. Trailing inputs may be left out. */
static bool list_matches(value_list wanted, any_value actual, value_list settings) {
    const value_list items = items_of(actual);
    bool all =
        actual.kind == ANY_LIST &&
        (items.count == wanted.count || (actual.key && find_word(tensor_lists, actual.key) >= 0));
    bool any = false;
    any_value item;
    EACH_ITEM (item, wanted) {
        const any_value counterpart = item_at < items.count ? items.items[item_at] : (any_value){0};
        all = all && matches(item, counterpart, settings);
        any = any || matches(item, actual, settings);
    }
    return all || any;
}

static bool matches(any_value wanted, any_value actual, value_list settings) {
    return wanted.kind == ANY_LIST      ? list_matches(wanted.children, actual, settings)
           : wanted.kind == ANY_MAPPING ? mapping_matches(wanted.children, actual, settings)
           : wanted.kind == ANY_TEXT    ? scalar_matches(wanted.text, actual)
                                        : actual.kind == ANY_ABSENT || actual.kind == ANY_NULL;
}

/* NULL unless the named extent is an axis of the matrix. */
static const char *extent_in(memory_pool *pool, const char *id, const char *name) {
    const size_t length = strlen(name);
    for (const char *axis = strchr(id, '/'); axis; axis = strchr(axis + 1, ',')) {
        if (strncmp(axis + 1, name, length) == 0 && axis[1 + length] == '=') {
            return pool_text_part(pool, axis + 2 + length, strcspn(axis + 2 + length, ","));
        }
    }
    return NULL;
}

bool when_holds(any_value when, const result_record *record) {
    const value_list conditions = members_of(when);
    if (conditions.count == 0) {
        return true;
    }
    /* The user names settings by their stored keys. */
    memory_pool scratch = {0};
    const value_list settings =
        members_of(fields_to_value(&scratch, &settings_type, &record->settings));
    bool all = true;
    for (int64_t i = 0; all && i < conditions.count; i++) {
        const char *key = conditions.items[i].key;
        const char *text = strcmp(key, "op") == 0         ? record->op
                           : isupper((unsigned char)*key) ? extent_in(&scratch, record->id, key)
                                                          : NULL;
        all = matches(conditions.items[i], text ? any_text(text) : find_member(settings, key),
                      settings);
    }
    pool_free(&scratch);
    return all;
}

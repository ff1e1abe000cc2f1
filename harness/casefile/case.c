#include "harness/casefile/case.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/casefile/exclude.h"
#include "harness/casefile/keys.h"
#include "ref/fused.h"

static const node fill_key = {.kind = NODE_SCALAR, .text = "fill"};
static node exact = {.kind = NODE_SCALAR, .text = "exact"};
static node random_fill = {.kind = NODE_SCALAR, .text = "random"};
static node sparse = {.kind = NODE_SCALAR, .text = "sparse"};
static const node usual_fills = {
    .kind = NODE_LIST, .count = DEFAULT_FILLS, .items = (node *[]){&exact, &random_fill, &sparse}};

int case_find(const case_spec *spec, const char *key) {
    for (int i = 0; i < spec->entry_count; i++) {
        if (strcmp(spec->entries[i].key->text, key) == 0) {
            return i;
        }
    }
    return -1;
}

bool read_range(const node *value, int64_t *first, int64_t *last) {
    if (value->kind != NODE_SCALAR) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *first = strtoll(value->text, &end, 10);
    const char *dots = end + strspn(end, " ");
    if (end == value->text || strncmp(dots, "..", 2) != 0) {
        return false;
    }
    *last = strtoll(dots + 2, &end, 10);
    return end != dots + 2 && !*end && errno == 0;
}

/* A range that is refused stays as one value, which is not read as a number later either. */
static void add_span(case_entry *entry, const node *value, diagnostics *log) {
    axis_span span = {.value = value, .offset = entry->count};
    int64_t last = 0;
    int64_t extra = 0;
    span.is_range = read_range(value, &span.first, &last);
    if (span.is_range && !entry->in_matrix) {
        span.is_range = complain(log, value->at, "the range %s belongs under matrix", value->text);
    }
    if (span.is_range && last < span.first) {
        span.is_range = complain(log, value->at, "the range %s is empty", value->text);
    }
    if (span.is_range &&
        (__builtin_sub_overflow(last, span.first, &extra) || extra >= MAX_VARIANTS)) {
        span.is_range = complain(log, value->at, "a case has at most %d variants", MAX_VARIANTS);
    }
    entry->count += span.is_range ? 1 + extra : 1;
    entry->spans = grow(entry->spans, entry->span_count, sizeof span);
    entry->spans[entry->span_count++] = span;
}

/* Where values are missing, the node that was blamed stands in. It is not blamed twice. */
static void add_values(case_entry *entry, const node *value, diagnostics *log) {
    const node *key = entry->key;
    if (value->kind == NODE_NULL && (entry->in_matrix || !*value->text)) {
        complain(log, key->at, "'%s' has no value", key->text);
        add_span(entry, key, log);
    } else if (!entry->in_matrix || value->kind != NODE_LIST) {
        add_span(entry, value, log);
    } else if (value->count == 0) {
        complain(log, value->at, "the axis '%s' is empty", key->text);
        add_span(entry, value, log);
    } else {
        for (int64_t i = 0; i < value->count; i++) {
            add_span(entry, value->items[i], log);
        }
    }
}

static void add_entry(case_spec *spec, const node *key, const node *value, bool in_matrix,
                      diagnostics *log) {
    const int earlier = case_find(spec, key->text);
    key_kind kind;
    if (!find_key_kind(key->text, &kind)) {
        if (in_matrix && is_frame_key(key->text)) {
            complain(log, key->at, "'%s' cannot be in the matrix", key->text);
        }
    } else if (earlier >= 0) {
        complain(log, key->at, "'%s' is in the matrix, and also fixed at line %d", key->text,
                 spec->entries[earlier].key->at.line);
    } else if (spec->entry_count < MAX_ENTRIES) {
        if (kind < KEY_EXTENT) {
            spec->settings[kind] = spec->entry_count;
        }
        spec->entries = grow(spec->entries, spec->entry_count, sizeof *spec->entries);
        case_entry *entry = &spec->entries[spec->entry_count++];
        *entry = (case_entry){.key = key, .kind = kind, .in_matrix = in_matrix};
        add_values(entry, value, log);
    }
}

static bool add_entries(case_spec *spec, const node *map, bool in_matrix, diagnostics *log) {
    if (map->kind != NODE_MAP) {
        return complain(log, map->at, "matrix must map each key to its values");
    }
    for (int64_t pair = 0; pair < map->count; pair++) {
        add_entry(spec, map_key(map, pair), map_value(map, pair), in_matrix, log);
    }
    return spec->entry_count < MAX_ENTRIES ||
           complain(log, spec->at, "a case has at most %d keys", MAX_ENTRIES - 1);
}

static void read_text(const node *map, const char *key, const char **text, diagnostics *log) {
    const node *value = map_get(map, key);
    if (value && value->kind == NODE_SCALAR) {
        *text = value->text;
    } else if (value) {
        complain(log, value->at, "%s is text", key);
    }
}

static void read_name(case_spec *spec, const node *map, diagnostics *log) {
    const char *name = NULL;
    read_text(map, "name", &name, log);
    if (name) {
        free(spec->name);
        spec->name = must(strdup(name));
    }
    const char *end = spec->name;
    while (*end && *end != '/' && !iscntrl((unsigned char)*end)) {
        end++;
    }
    if (*end || !*spec->name) {
        complain(log, name ? map_get(map, "name")->at : map->at,
                 "a name is one line that is not empty and holds no '/'");
    }
}

static void read_cover(case_spec *spec, const node *value, diagnostics *log) {
    static const char *const strengths[] = {"2", "3", NULL};
    const int found = value->kind == NODE_SCALAR ? find_word(strengths, value->text) : -1;
    spec->cover = found < 0 ? 2 : found + 2;
    spec->asks_for_cover = true;
    if (found < 0) {
        complain(log, value->at, "cover is 2 or 3");
    }
}

static void read_policy(case_spec *spec, const node *map, diagnostics *log) {
    const char *word = invalid_words[map_get(map, "invalid") ? INVALID_REJECT : INVALID_ERROR];
    read_text(map, "invalid", &word, log);
    const int found = find_word(invalid_words, word);
    /* Under `reject`, no further error follows from a policy that was not understood. */
    spec->invalid = found < 0 ? INVALID_REJECT : found;
    if (found < 0) {
        complain_unknown(log, map_get(map, "invalid")->at, "value", word, invalid_words);
    }
}

static void read_tags(case_spec *spec, const node *tags, diagnostics *log) {
    bool words = tags->kind != NODE_MAP;
    for (int64_t i = 0; words && i < tags->count; i++) {
        words = tags->items[i]->kind == NODE_SCALAR;
    }
    if (words) {
        spec->tags = tags;
    } else {
        complain(log, tags->at, "tags is a list of words");
    }
}

static void read_frame(case_spec *spec, const node *map, diagnostics *log) {
    /* A list or a text may be empty. A choice that is left blank was forgotten. */
    static const char *const choices[] = {"name", "invalid", "cover", NULL};
    map_check_filled(map, choices, log);
    read_name(spec, map, log);
    read_text(map, "about", &spec->about, log);
    read_text(map, "link", &spec->link, log);
    read_policy(spec, map, log);
    if (map_get(map, "cover")) {
        read_cover(spec, map_get(map, "cover"), log);
    }
    if (map_get(map, "tags")) {
        read_tags(spec, map_get(map, "tags"), log);
    }
}

static bool count_variants(case_spec *spec, diagnostics *log) {
    spec->problem_count = 1;
    spec->run_count = 1;
    int axes = 0;
    for (int i = 0; i < spec->entry_count - spec->default_fills; i++) {
        axes += spec->entries[i].count > 1;
    }
    /* With so few axes, the only cover is the full product. */
    spec->cover = axes > spec->cover ? spec->cover : 0;
    for (int i = 0; !spec->cover && i < spec->entry_count; i++) {
        const case_entry *entry = &spec->entries[i];
        /* The third default fill is rare, and does not count against the limit. */
        const int64_t count = entry->count - (spec->default_fills && i == spec->entry_count - 1);
        if (count > MAX_VARIANTS / (spec->problem_count * spec->run_count)) {
            return complain(log, spec->at, "a case has at most %d variants", MAX_VARIANTS);
        }
        *(says_how_to_run(entry->kind) ? &spec->run_count : &spec->problem_count) *= entry->count;
    }
    return true;
}

bool case_read(case_spec *spec, const node *map, char *default_name, diagnostics *log) {
    *spec = (case_spec){.at = map->at, .written = map, .name = default_name};
    memset(spec->settings, -1, sizeof spec->settings);
    if (map->kind != NODE_MAP) {
        return complain(log, map->at, "a case is a mapping, with the keys op and inputs");
    }
    mend_spelling(map, log);
    read_frame(spec, map, log);
    const node *matrix = map_get(map, "matrix");
    if (!add_entries(spec, map, false, log) || (matrix && !add_entries(spec, matrix, true, log))) {
        return false;
    }
    const bool has_op = spec->settings[KEY_OP] >= 0;
    const bool has_inputs = spec->settings[KEY_INPUTS] >= 0;
    if (!has_op || !has_inputs) {
        return complain(log, map->at, "the case has no %s",
                        has_op       ? "'inputs'"
                        : has_inputs ? "'op'"
                                     : "'op' and no 'inputs'");
    }
    spec->default_fills = spec->settings[KEY_FILL] < 0;
    if (spec->default_fills) {
        add_entry(spec, &fill_key, &usual_fills, true, log);
    }
    return count_variants(spec, log);
}

void case_free(case_spec *spec) {
    exclusions_free(spec->exclusions);
    for (int i = 0; i < spec->entry_count; i++) {
        free(spec->entries[i].spans);
    }
    free(spec->entries);
    free(spec->chosen.rows);
    free(spec->chosen.starts);
    free(spec->name);
}

bool case_has_tag(const case_spec *spec, const char *tag) {
    const node *tags = spec->tags;
    bool found = tags && tags->kind == NODE_SCALAR && strcmp(tags->text, tag) == 0;
    for (int64_t i = 0; tags && i < tags->count; i++) {
        found = found || strcmp(tags->items[i]->text, tag) == 0;
    }
    return found;
}

const node *entry_value(const case_entry *entry, int64_t index, value_buffer *buffer) {
    int64_t low = 0;
    for (int64_t high = entry->span_count; high - low > 1;) {
        const int64_t middle = (low + high) / 2;
        *(entry->spans[middle].offset <= index ? &low : &high) = middle;
    }
    const axis_span *span = &entry->spans[low];
    if (!span->is_range) {
        return span->value;
    }
    snprintf(buffer->digits, sizeof buffer->digits, "%" PRId64, span->first + index - span->offset);
    buffer->made = (node){.kind = NODE_SCALAR, .at = span->value->at, .text = buffer->digits};
    return &buffer->made;
}

bool case_may_have_operator(const case_spec *spec, const ref_operator *op) {
    const case_entry *entry =
        spec->problem_count > 0 ? &spec->entries[spec->settings[KEY_OP]] : NULL;
    bool may = false;
    for (int64_t i = 0; entry && !may && i < entry->span_count; i++) {
        const node *name = entry->spans[i].value;
        may =
            name->kind == NODE_SCALAR && strcasecmp(name->text, ref_stage_at(op, 0).op->name) == 0;
    }
    return may && (!op->stages || spec->settings[KEY_THEN] >= 0);
}

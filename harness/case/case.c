#include "harness/case/case.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"

const char *const setting_words[] = {"op",       "inputs", "output",  "dtype",  "fill",
                                     "seed",     "layout", "threads", "memory", "lifecycle",
                                     "schedule", "region", "timeout", NULL};

/* Keys that describe the case as a whole, and so cannot be axes. */
static const char *const frame_words[] = {"name",    "about",  "link",  "tags", "invalid",
                                          "exclude", "matrix", "cover", NULL};

static const node fill_key = {.kind = NODE_SCALAR, .text = "fill"};
static node exact = {.kind = NODE_SCALAR, .text = "exact"};
static node random_fill = {.kind = NODE_SCALAR, .text = "random"};
static node sparse = {.kind = NODE_SCALAR, .text = "sparse"};
static const node usual_fills = {
    .kind = NODE_LIST, .count = DEFAULT_FILLS, .items = (node *[]){&exact, &random_fill, &sparse}};

static int find_exactly(const char *const *words, const char *word) {
    const int found = find_word(words, word);
    return found >= 0 && strcmp(words[found], word) == 0 ? found : -1;
}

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

static bool add_span(case_entry *entry, const node *value, diagnostics *log) {
    axis_span span = {.value = value, .offset = entry->count};
    int64_t last = 0;
    int64_t extra = 0;
    span.is_range = read_range(value, &span.first, &last);
    if (span.is_range && !entry->in_matrix) {
        return complain(log, value->at, "the range %s belongs under matrix", value->text);
    }
    if (span.is_range && last < span.first) {
        return complain(log, value->at, "the range %s is empty", value->text);
    }
    if (span.is_range &&
        (__builtin_sub_overflow(last, span.first, &extra) || extra >= MAX_VARIANTS)) {
        return complain(log, value->at, "a case has at most %d variants", MAX_VARIANTS);
    }
    entry->count += 1 + extra;
    entry->spans = grow(entry->spans, entry->span_count, sizeof span);
    entry->spans[entry->span_count++] = span;
    return true;
}

static bool is_attribute(const char *key) {
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        if (ref_attribute_named(*op, key)) {
            return true;
        }
    }
    return false;
}

static bool refuse_key(const node *key, diagnostics *log) {
    const char **choices = NULL;
    size_t count = 0;
    const char *const *lists[] = {setting_words, frame_words};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (const char *const *word = lists[list]; *word; word++) {
            choices = grow(choices, count, sizeof *choices);
            choices[count++] = *word;
        }
    }
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        for (const ref_attribute_spec *const *spec = (*op)->attributes; spec && *spec; spec++) {
            choices = grow(choices, count, sizeof *choices);
            choices[count++] = (*spec)->name;
        }
    }
    choices = grow(choices, count, sizeof *choices);
    choices[count] = NULL;
    complain_unknown(log, key->at, "key", key->text, choices);
    free(choices);
    return false;
}

static bool is_extent_name(const char *key) {
    const char *end = key;
    while (isalnum((unsigned char)*end) || *end == '_') {
        end++;
    }
    /* "Threads" is a slip, not an extent. */
    return isupper((unsigned char)*key) && !*end && find_word(setting_words, key) < 0 &&
           find_word(frame_words, key) < 0;
}

static bool add_entry(case_spec *spec, const node *key, const node *value, bool in_matrix,
                      diagnostics *log) {
    const int setting = find_exactly(setting_words, key->text);
    const int earlier = case_find(spec, key->text);
    if (find_exactly(frame_words, key->text) >= 0) {
        return !in_matrix || complain(log, key->at, "'%s' cannot be in the matrix", key->text);
    }
    if (setting < 0 && !is_extent_name(key->text) && !is_attribute(key->text)) {
        return refuse_key(key, log);
    }
    if (earlier >= 0) {
        return complain(log, key->at, "'%s' is in the matrix, and also fixed at line %d", key->text,
                        spec->entries[earlier].key->at.line);
    }
    if (spec->entry_count == MAX_ENTRIES) {
        return complain(log, key->at, "a case has at most %d keys", MAX_ENTRIES - 1);
    }
    spec->entries = grow(spec->entries, spec->entry_count, sizeof *spec->entries);
    case_entry *entry = &spec->entries[spec->entry_count];
    *entry = (case_entry){.key = key, .in_matrix = in_matrix};
    if (setting >= 0) {
        entry->kind = setting;
        spec->settings[setting] = spec->entry_count;
    } else {
        entry->kind = is_extent_name(key->text) ? KEY_EXTENT : KEY_ATTRIBUTE;
    }
    spec->entry_count++;
    if (value->kind == NODE_NULL && (in_matrix || !*value->text)) {
        return complain(log, key->at, "'%s' has no value", key->text);
    }
    if (!in_matrix || value->kind != NODE_LIST) {
        return add_span(entry, value, log);
    }
    bool ok = value->count > 0 || complain(log, value->at, "the axis '%s' is empty", key->text);
    for (int64_t i = 0; i < value->count; i++) {
        ok = add_span(entry, value->items[i], log) && ok;
    }
    return ok;
}

static bool add_entries(case_spec *spec, const node *map, bool in_matrix, diagnostics *log) {
    if (map->kind != NODE_MAP) {
        return complain(log, map->at, "matrix must map each key to its values");
    }
    bool ok = true;
    for (int64_t pair = 0; pair < map->count; pair++) {
        ok = add_entry(spec, map_key(map, pair), map_value(map, pair), in_matrix, log) && ok;
    }
    return ok;
}

static bool read_text(const node *map, const char *key, const char **text, diagnostics *log) {
    const node *value = map_get(map, key);
    if (value && value->kind == NODE_SCALAR) {
        *text = value->text;
    }
    return !value || value->kind == NODE_SCALAR || complain(log, value->at, "%s is text", key);
}

static bool read_name(case_spec *spec, const node *map, diagnostics *log) {
    const char *name = NULL;
    if (!read_text(map, "name", &name, log)) {
        return false;
    }
    if (name) {
        free(spec->name);
        spec->name = must(strdup(name));
    }
    const char *end = spec->name;
    while (*end && *end != '/' && !iscntrl((unsigned char)*end)) {
        end++;
    }
    return (!*end && *spec->name) ||
           complain(log, name ? map_get(map, "name")->at : map->at,
                    "a name is one line that is not empty and holds no '/'");
}

static bool read_cover(case_spec *spec, const node *value, diagnostics *log) {
    static const char *const strengths[] = {"2", "3", NULL};
    const int found = value->kind == NODE_SCALAR ? find_word(strengths, value->text) : -1;
    spec->cover = found < 0 ? 0 : found + 2;
    return found >= 0 || complain(log, value->at, "cover is 2 or 3");
}

static bool read_frame(case_spec *spec, const node *map, diagnostics *log) {
    const char *policy = invalid_words[INVALID_ERROR];
    bool ok = read_name(spec, map, log);
    ok = read_text(map, "about", &spec->about, log) && ok;
    ok = read_text(map, "link", &spec->link, log) && ok;
    ok = read_text(map, "invalid", &policy, log) && ok;
    if (find_word(invalid_words, policy) < 0) {
        ok = complain_unknown(log, map_get(map, "invalid")->at, "value", policy, invalid_words);
    } else {
        spec->invalid = find_word(invalid_words, policy);
    }
    ok = (!map_get(map, "cover") || read_cover(spec, map_get(map, "cover"), log)) && ok;
    spec->exclude = map_get(map, "exclude");
    spec->tags = map_get(map, "tags");
    bool words = !spec->tags || spec->tags->kind != NODE_MAP;
    for (int64_t i = 0; words && spec->tags && i < spec->tags->count; i++) {
        words = spec->tags->items[i]->kind == NODE_SCALAR;
    }
    return (words || complain(log, spec->tags->at, "tags is a list of words")) && ok;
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
    *spec = (case_spec){.at = map->at, .name = default_name};
    memset(spec->settings, -1, sizeof spec->settings);
    if (map->kind != NODE_MAP) {
        return complain(log, map->at, "a case is a mapping, with the keys op and inputs");
    }
    const node *matrix = map_get(map, "matrix");
    bool ok = read_frame(spec, map, log);
    ok = add_entries(spec, map, false, log) && ok;
    ok = (!matrix || add_entries(spec, matrix, true, log)) && ok;
    for (int key = KEY_OP; ok && key <= KEY_INPUTS; key++) {
        ok = spec->settings[key] >= 0 ||
             complain(log, map->at, "the case has no '%s'", setting_words[key]);
    }
    spec->default_fills = spec->settings[KEY_FILL] < 0;
    if (ok && spec->entry_count == MAX_ENTRIES) {
        return complain(log, map->at, "a case has at most %d keys", MAX_ENTRIES - 1);
    }
    return ok && (!spec->default_fills || add_entry(spec, &fill_key, &usual_fills, true, log)) &&
           count_variants(spec, log);
}

void case_free(case_spec *spec) {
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

#include "harness/casefile/values.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "harness/base/allocate.h"

#define MAX_EXTENT_DEPTH 8
#define MAX_EXTENT_LOOKUPS 256

static const char *const truth_words[] = {"false", "true", NULL};

const node *scope_setting(const scope *in, key_kind key) {
    const int entry = in->spec->settings[key];
    return entry < 0 || in->values[entry]->kind == NODE_NULL ? NULL : in->values[entry];
}

typedef struct {
    scope *in;
    const node *source;
    const char *next;
    bool overflows;
} formula;

static bool take(formula *f, char symbol) {
    f->next += strspn(f->next, " ");
    const bool found = *f->next == symbol;
    f->next += found;
    return found;
}

static bool not_an_integer(const formula *f) {
    return complain(f->in->log, f->source->at, "'%s' is not an integer%s", f->source->text,
                    strstr(f->source->text, "..")
                        ? "; a range is a whole value of an axis, between plain numbers"
                        : "");
}

static bool look_up(formula *f, int64_t *number) {
    scope *in = f->in;
    const char *start = f->next;
    while (isalnum((unsigned char)*f->next) || *f->next == '_') {
        f->next++;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)ref_min(f->next - start, sizeof name), start);
    const int entry = case_find(in->spec, name);
    if (entry < 0) {
        return complain(in->log, f->source->at,
                        "the extent '%s' has no value; give it one, at the top or under matrix",
                        name);
    }
    if (in->depth == MAX_EXTENT_DEPTH || ++in->lookups > MAX_EXTENT_LOOKUPS) {
        return complain(in->log, f->source->at,
                        "the extent '%s' is defined by itself, or by too many others", name);
    }
    in->used_extents |= UINT64_C(1) << entry;
    in->depth++;
    const bool ok = read_integer(in, in->values[entry], number);
    in->depth--;
    return ok;
}

static bool read_atom(formula *f, int64_t *number) {
    f->next += strspn(f->next, " ");
    if (isupper((unsigned char)*f->next)) {
        return look_up(f, number);
    }
    if (!isdigit((unsigned char)*f->next)) {
        return not_an_integer(f);
    }
    char *end = NULL;
    errno = 0;
    /* Unsigned, so that the most negative integer can be written. */
    const uint64_t magnitude = strtoull(f->next, &end, 10);
    f->overflows |= errno != 0 || magnitude > (uint64_t)INT64_MAX + 1;
    *number = magnitude > INT64_MAX ? INT64_MAX : (int64_t)magnitude;
    f->next = end;
    return true;
}

static bool read_product(formula *f, int64_t *product) {
    do {
        int64_t base = 0;
        int64_t power = 1;
        if (!read_atom(f, &base) || (take(f, '^') && !read_atom(f, &power))) {
            return false;
        }
        f->overflows |= power < 0 || power > 63;
        for (int64_t i = 0; i < power && !f->overflows; i++) {
            f->overflows = __builtin_mul_overflow(*product, base, product);
        }
    } while (take(f, '*'));
    return true;
}

bool read_integer(scope *in, const node *value, int64_t *number) {
    *number = 0;
    if (value->kind != NODE_SCALAR) {
        return complain(in->log, value->at, "one integer belongs here%s",
                        value->kind == NODE_LIST ? "; to try several, put the key under matrix"
                                                 : "");
    }
    if (!isdigit((unsigned char)*value->text) && find_word(truth_words, value->text) >= 0) {
        *number = find_word(truth_words, value->text);
        return true;
    }
    if (in->depth == 0) {
        in->lookups = 0;
    }
    formula f = {in, value, value->text, false};
    bool negative = !take(&f, '+') && take(&f, '-');
    do {
        int64_t term = negative ? -1 : 1;
        if (!read_product(&f, &term)) {
            return false;
        }
        f.overflows |= __builtin_add_overflow(*number, term, number);
        negative = take(&f, '-');
    } while (negative || take(&f, '+'));
    if (*f.next) {
        return not_an_integer(&f);
    }
    return !f.overflows || complain(in->log, value->at, "'%s' overflows 64 bits", value->text);
}

bool read_bounded(scope *in, const node *value, int64_t least, int64_t most, int64_t *number) {
    return read_integer(in, value, number) &&
           ((*number >= least && *number <= most) ||
            complain(in->log, value->at, "%" PRId64 " is outside %" PRId64 " to %" PRId64, *number,
                     least, most));
}

bool parse_real(const char *text, double *number) {
    const char *unsigned_text = text + (*text == '-' || *text == '+');
    if (strcasecmp(unsigned_text, ".inf") == 0 || strcasecmp(text, ".nan") == 0) {
        *number = tolower(unsigned_text[1]) == 'n' ? NAN : *text == '-' ? -INFINITY : INFINITY;
        return true;
    }
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

bool read_real(scope *in, const node *value, double *number) {
    if (value->kind != NODE_SCALAR) {
        return complain(in->log, value->at, "one number belongs here");
    }
    if (parse_real(value->text, number)) {
        return true;
    }
    int64_t whole = 0;
    if (!strpbrk(value->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ^") ||
        strcasecmp(value->text, "nan") == 0 || strcasestr(value->text, "inf")) {
        return complain(in->log, value->at, "'%s' is not a number, .nan, .inf or -.inf",
                        value->text);
    }
    const bool ok = read_integer(in, value, &whole);
    *number = (double)whole;
    return ok;
}

bool read_integers(scope *in, const node *list, int most, int64_t *numbers, int *count) {
    if (list->kind != NODE_LIST) {
        return complain(in->log, list->at,
                        "a list of integers belongs here, such as [1, 2]; under matrix, a list of "
                        "such lists");
    }
    if (list->count > most) {
        return complain(in->log, list->at, "this list has over %d values", most);
    }
    bool ok = true;
    *count = (int)list->count;
    for (int i = 0; i < *count; i++) {
        ok = read_integer(in, list->items[i], &numbers[i]) && ok;
    }
    return ok;
}

bool read_reals(scope *in, const node *value, double **numbers, int64_t *count) {
    /* Also for an empty list, so that it differs from none. */
    *numbers = grow(*numbers, *count, sizeof **numbers);
    if (value->kind != NODE_LIST) {
        return read_real(in, value, &(*numbers)[(*count)++]);
    }
    bool ok = true;
    for (int64_t i = 0; i < value->count; i++) {
        const node *item = value->items[i];
        if (item->count != value->items[0]->count) {
            return complain(in->log, item->at, "this row's length differs from the first row's");
        }
        ok = read_reals(in, item, numbers, count) && ok;
    }
    return ok;
}

bool read_shape(scope *in, const node *list, int64_t *shape, int *rank) {
    return read_integers(in, list, PLUMB_MAX_RANK, shape, rank) &&
           (ref_shape_fits(*rank, shape) ||
            complain(in->log, list->at, "this shape has a negative extent, or over 2^48 elements"));
}

bool read_word(scope *in, const node *value, const char *what, const char *const *words,
               int *word) {
    *word = 0;
    if (value->kind != NODE_SCALAR) {
        return complain(in->log, value->at, "%s is one word%s", what,
                        value->kind == NODE_LIST ? "; to try several, put it under matrix" : "");
    }
    const int found = find_choice(words, value->text);
    *word = found < 0 ? 0 : found;
    return found >= 0 || complain_unknown(in->log, value->at, what, value->text, words);
}

bool read_dtype(scope *in, const node *value, plumb_dtype *dtype) {
    int word;
    const bool ok = read_word(in, value, "dtype", ref_dtype_names, &word);
    *dtype = word;
    return ok;
}

bool read_layout(scope *in, const node *value, plumb_layout *layout) {
    int word;
    const bool ok = read_word(in, value, "layout", layout_words, &word);
    *layout = word;
    return ok;
}

bool read_memory(scope *in, const node *value, memory_spec *memory) {
    static const char *const sides[] = {"left", "right", "top", "bottom", NULL};
    *memory = (memory_spec){.kind = MEMORY_BORDER};
    if (value->kind != NODE_MAP) {
        int word;
        const bool ok = read_word(in, value, "memory", memory_words, &word);
        memory->kind = word + 1;
        return ok;
    }
    plumb_padding *border = &memory->border;
    int64_t *widths[] = {&border->left, &border->right, &border->top, &border->bottom};
    bool ok = map_check_keys(value, sides, in->log);
    for (int side = 0; side < COUNT_OF(widths); side++) {
        const node *width = map_get(value, sides[side]);
        ok = (!width || read_bounded(in, width, 0, MAX_BORDER, widths[side])) && ok;
    }
    return ok;
}

bool read_fill(scope *in, const node *value, fill_spec *fill) {
    static const char *const ends[] = {"min", "max", NULL};
    *fill = (fill_spec){.kind = FILL_RANGE};
    if (value->kind != NODE_MAP) {
        int word;
        const bool ok = read_word(in, value, "fill", fill_words, &word);
        fill->kind = word + 1;
        return ok;
    }
    const node *min = map_get(value, "min");
    const node *max = map_get(value, "max");
    if (!map_check_keys(value, ends, in->log) || (min && !read_real(in, min, &fill->min)) ||
        (max && !read_real(in, max, &fill->max))) {
        return false;
    }
    return (min && max && isfinite(fill->min) && isfinite(fill->max) && fill->min <= fill->max) ||
           complain(in->log, value->at, "a fill needs a finite min and max, with min at most max");
}

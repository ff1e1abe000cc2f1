/* Reads the texts of a table row. */
#ifndef PLUMBLINE_WORDS_H
#define PLUMBLINE_WORDS_H

#include <ctype.h>

#include "tensor.h"

typedef struct {
    char text[128];
} plumb_word;

/* Moves `rest` past its next word, if it has one. Spaces and commas part words, and a square
 * bracket is a word. */
static inline bool plumb_next_word(const char **rest, plumb_word *word) {
    const char *start = *rest ? *rest + strspn(*rest, " ,") : "";
    const size_t length = *start == '[' || *start == ']' ? 1 : strcspn(start, " ,[]");
    snprintf(word->text, sizeof word->text, "%.*s", (int)length, start);
    *rest = start + length;
    return length > 0;
}

/* Of "K%4" or "group=1", leaves the name in the word, and gives the limit. Either may be empty. */
static inline plumb_word plumb_cut_limit(plumb_word *word) {
    const size_t length = isalpha((unsigned char)*word->text) ? strcspn(word->text, "=%") : 0;
    const char *rest = word->text + length + (word->text[length] == '=');
    plumb_word limit;
    memcpy(limit.text, rest, strlen(rest) + 1);
    word->text[length] = '\0';
    return limit;
}

/* Ends the text at `mark`, and returns what followed it; or NULL. */
static inline char *plumb_cut_at(char *text, const char *mark) {
    char *found = strstr(text, mark);
    if (!found) {
        return NULL;
    }
    *found = '\0';
    return found + strlen(mark);
}

/* NaN unless the whole text is a number. */
static inline double plumb_number_in(const char *text) {
    char *end = NULL;
    const double number = strtod(text, &end);
    return *text && !*end ? number : (double)NAN;
}

/* One alternative of a limit: "3", "1..4", "1..", "%8" or a word. */
typedef struct {
    double low, high;
    int64_t multiple;
    bool is_numeric;
} plumb_interval;

static inline plumb_interval plumb_interval_in(char *text) {
    plumb_interval interval = {-HUGE_VAL, HUGE_VAL, 0, false};
    const char *high = plumb_cut_at(text, "..");
    if (*text == '%') {
        const double multiple = plumb_number_in(text + 1);
        interval.is_numeric = multiple >= 1 && multiple <= INT32_MAX && !high;
        interval.multiple = interval.is_numeric ? (int64_t)multiple : 0;
    } else {
        interval.low = plumb_number_in(text);
        interval.high = !high ? interval.low : *high ? plumb_number_in(high) : HUGE_VAL;
        interval.is_numeric = interval.low <= interval.high;
    }
    return interval;
}

/* A limit is alternatives with bars between them. An empty one admits all. A value is a number, or
 * else `text`. */
static inline bool plumb_admits(plumb_word limit, double number, const char *text) {
    bool admitted = !*limit.text;
    for (char *one = limit.text, *next = NULL; one && !admitted; one = next) {
        next = plumb_cut_at(one, "|");
        if (text) {
            admitted = strcmp(one, text) == 0;
            continue;
        }
        const plumb_interval interval = plumb_interval_in(one);
        /* A real attribute is an f32. */
        const bool within = (number >= interval.low || number == (double)(float)interval.low) &&
                            (number <= interval.high || number == (double)(float)interval.high);
        admitted = interval.is_numeric && within &&
                   (!interval.multiple || (int64_t)number % interval.multiple == 0);
    }
    return admitted;
}

static inline bool plumb_is_limit(plumb_word limit, bool may_be_words) {
    bool valid = true;
    for (char *one = *limit.text ? limit.text : NULL, *next = NULL; one && valid; one = next) {
        next = plumb_cut_at(one, "|");
        valid = (may_be_words && isalpha((unsigned char)*one)) || plumb_interval_in(one).is_numeric;
    }
    return valid;
}

/* One word of a row's types, as in "qs4@0/32?". */
typedef struct {
    int dtype; /* -1 if the word is none. */
    bool is_optional, has_scales, has_axis;
    int axis;
    int64_t block_size;
} plumb_operand;

static inline plumb_operand plumb_operand_in(plumb_word word) {
    plumb_operand operand = {-1, false, false, false, 0, 0};
    const char *after = plumb_cut_at(word.text, "?");
    const char *block = plumb_cut_at(word.text, "/");
    const char *axis = plumb_cut_at(word.text, "@");
    const double axis_number = axis && *axis ? plumb_number_in(axis) : 0;
    const double block_size = block ? plumb_number_in(block) : 0;
    operand.has_axis = axis && *axis;
    if ((after && *after) || !(axis_number >= -PLUMB_MAX_RANK && axis_number < PLUMB_MAX_RANK) ||
        (block && !(operand.has_axis && block_size >= 1 && block_size <= INT32_MAX))) {
        return operand;
    }
    for (unsigned dtype = 0; plumb_type_of(dtype).bits; dtype++) {
        if (strcmp(plumb_type_of(dtype).name, word.text) == 0) {
            operand.dtype = (int)dtype;
            operand.has_scales = axis || plumb_type_of(dtype).is_code;
        }
    }
    operand.is_optional = after != NULL;
    operand.axis = (int)axis_number;
    operand.block_size = (int64_t)block_size;
    return operand;
}

#endif

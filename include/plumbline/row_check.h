/* Finds a slip in a row when the backend loads, as it would otherwise refuse or take too much. */
#ifndef PLUMBLINE_ROW_CHECK_H
#define PLUMBLINE_ROW_CHECK_H

#include "row.h"
#include "words.h"

static inline bool plumb_are_types(const char *rest) {
    int counts[2] = {0, 0};
    int side = 0;
    bool valid = true;
    for (plumb_word word; valid && plumb_next_word(&rest, &word);) {
        if (side == 0 && strcmp(word.text, "->") == 0) {
            side = 1;
        } else {
            valid = plumb_operand_in(word).dtype >= 0;
            counts[side]++;
        }
    }
    return valid && counts[0] >= 1 && counts[0] <= (side ? PLUMB_MOST_INPUTS : 1) &&
           counts[1] >= side && counts[1] <= PLUMB_MOST_OUTPUTS;
}

static inline bool plumb_is_name(const char *name, size_t room) {
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_' || name[length] == '.') {
        length++;
    }
    return !name[length] && length < room;
}

static inline bool plumb_are_shapes(const char *rest) {
    bool valid = true;
    bool inside = false;
    int names = 0;
    for (plumb_word word; valid && plumb_next_word(&rest, &word);) {
        if (*word.text == '[' || *word.text == ']') {
            valid = inside == (*word.text == ']');
            inside = !inside;
        } else if (strcmp(word.text, "*") != 0) {
            valid = plumb_is_limit(plumb_cut_limit(&word), false) &&
                    plumb_is_name(word.text, sizeof((plumb_named *)NULL)->name);
            names += *word.text != '\0';
        }
    }
    return valid && !inside && names <= PLUMB_MOST_NAMES;
}

static inline bool plumb_are_attributes(const char *rest) {
    bool valid = true;
    for (plumb_word word; valid && plumb_next_word(&rest, &word);) {
        valid = plumb_is_limit(plumb_cut_limit(&word), true) && *word.text &&
                plumb_is_name(word.text, sizeof word.text);
    }
    return valid;
}

/* NULL, or what is wrong with it. */
static inline const char *plumb_fault_of(const plumb_row *row, bool is_listed) {
    const bool has_tile = row->tile[0] > 0 && row->tile[1] > 0;
    return !row->op                                         ? "it has no op"
           : !plumb_are_types(row->types)                   ? "its types cannot be read"
           : !plumb_are_shapes(row->shapes)                 ? "its shapes cannot be read"
           : !plumb_are_attributes(row->attributes)         ? "its attributes cannot be read"
           : !(row->run || row->each_row || row->each_tile) ? "it has no function"
           : row->each_row && row->each_tile                ? "it has both each_row and each_tile"
           : has_tile != (row->each_tile != NULL)           ? "each_tile and tile go together"
           : !is_listed && (row->needs || row->declarations)
               ? "a row with needs or declarations must have a name"
               : NULL;
}

#endif

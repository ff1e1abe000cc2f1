/* An entry of a list of known failures, as it is written. */
#ifndef HARNESS_KNOWN_ENTRY_H
#define HARNESS_KNOWN_ENTRY_H

#include "harness/known/rule.h"

typedef struct {
    const known_rule *rule; /* One of its rules, for what they share. */
    text_list backends;
    text_list ids;
    string_map recorded; /* By the reason for the failure, a text_list of lines. */
} known_entry;

/* Each entry is a YAML list of its own. One after the other, they read as a single one. */
bool write_entry(FILE *out, const known_entry *entry);

#endif

#include "harness/known/rule.h"

#include <fnmatch.h>
#include <string.h>

#include "harness/judge/verdict.h"
#include "harness/known/pattern.h"

bool names_backend(const char *glob, const char *backend_name) {
    const char *slash = strrchr(backend_name, '/');
    return strcmp(glob, backend_name) == 0 || fnmatch(glob, backend_name, 0) == 0 ||
           (slash && (strcmp(glob, slash + 1) == 0 || fnmatch(glob, slash + 1, 0) == 0));
}

bool names_variant(const known_rule *rule, const char *id) {
    const size_t name_length = strcspn(id, "/");
    if (is_recorded(rule)) {
        return rule->recorded == 1 ? strcmp(rule->id, id) == 0 : pattern_names(rule->id, id);
    }
    return (strncmp(rule->id, id, name_length) == 0 && !rule->id[name_length]) ||
           strcmp(rule->id, id) == 0 || fnmatch(rule->id, id, 0) == 0;
}

/* These two are faults of a case file and of the list itself, never of a backend. */
bool can_be_known(const char *reason) {
    return strcmp(reason, reason_words[REASON_KNOWN_ANSWER]) != 0 &&
           strcmp(reason, reason_words[REASON_UNEXPECTED_PASS]) != 0;
}

bool rule_excuses(const known_rule *rule, const char *reason) {
    return (rule->fails_as.count == 0 || text_list_has(rule->fails_as, reason)) &&
           can_be_known(reason);
}

#include "harness/backend/declarations.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/words.h"
#include "ref/oracle.h"

#define NOTE "note"

static char *unknown(const char *what, const char *word, const char *const *known,
                     const char *otherwise) {
    const char *nearest = nearest_word(word, known);
    return nearest ? text_format("'%s' is no %s; did you mean '%s'?", word, what, nearest)
                   : text_format("'%s' is no %s; %s", word, what, otherwise);
}

static char *read_number(const declarable *meaning, const char *text, int32_t *value) {
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    *value = (int32_t)number;
    return end != text && !*end && number >= meaning->least && number <= meaning->most
               ? NULL
               : text_format("'%s' is not a whole number from %d to %d", text, meaning->least,
                             meaning->most);
}

static char *read_choice(const declarable *meaning, const char *text, int32_t *value) {
    char words[64] = "";
    for (const term_value *option = meaning->choices; option->word; option++) {
        if (strcmp(option->word, text) == 0) {
            *value = option->value;
            return NULL;
        }
        const size_t used = strlen(words);
        snprintf(words + used, sizeof words - used, "%s%s", used ? ", " : "", option->word);
    }
    return text_format("'%s' is not one of %s", text, words);
}

static char *narrow(declaration_rule *rule, const char *word) {
    const char *known[REF_DTYPE_COUNT + 4 * MOST_SCOPED_OPERATORS] = {0};
    int count = 0;
    for (plumb_dtype dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        known[count++] = ref_format_of(dtype)->name;
        if (strcmp(word, ref_format_of(dtype)->name) == 0) {
            rule->dtypes |= REF_TYPE(dtype);
            return NULL;
        }
    }
    const ref_operator *op = ref_operator_named(word);
    if (op && rule->op_count < MOST_SCOPED_OPERATORS) {
        rule->ops[rule->op_count++] = op;
        return NULL;
    }
    for (int i = 0; ref_operators[i] && count + 1 < COUNT_OF(known); i++) {
        known[count++] = ref_operators[i]->name;
    }
    return unknown("operator or type", word, known, "`plumbline ops` lists them");
}

/* `scope` is what follows the opening parenthesis. */
static char *read_scope(declaration_rule *rule, char *scope) {
    char *end = strchr(scope, ')');
    if (!end || end[1]) {
        return text_format("a scope ends the name, as in exp_ulps(Softmax, f32)");
    }
    *end = '\0';
    char *why = NULL;
    char *rest = NULL;
    for (char *word = strtok_r(scope, ", ", &rest); word && !why;
         word = strtok_r(NULL, ", ", &rest)) {
        why = narrow(rule, word);
    }
    return why || rule->dtypes || rule->op_count ? why : text_format("its scope is empty");
}

static char *read_rule(declaration_rule *rule, char *name, const char *value) {
    char *scope = strchr(name, '(');
    name[strcspn(name, " (")] = '\0';
    const char *names[VOCABULARY_SIZE + 2] = {NOTE};
    for (int i = 0; i < VOCABULARY_SIZE; i++) {
        const declarable *meaning = &vocabulary[i];
        names[i + 1] = meaning->name;
        if (strcmp(meaning->name, name) == 0) {
            rule->field = meaning->field;
            char *why = (meaning->most ? read_number : read_choice)(meaning, value, &rule->value);
            return why || !scope ? why : read_scope(rule, scope + 1);
        }
    }
    return unknown("declaration", name, names, "free text needs a name that starts with 'note'");
}

char *declared_add(declared_rules *declared, const char *name, const char *value) {
    if (strncmp(name, NOTE, strlen(NOTE)) == 0) {
        return NULL;
    }
    /* Without this, "exp_ulps Softmax" would quietly cover every operator. */
    const char *after = name + strcspn(name, " (");
    after += strspn(after, " ");
    declaration_rule rule = {0};
    char *copy = must(strdup(name));
    char *why = *after && *after != '('
                    ? text_format("a scope goes in parentheses, as in exp_ulps(Softmax, f32)")
                    : read_rule(&rule, copy, value);
    free(copy);
    if (!why && rule.field != NO_FIELD) {
        declared->rules[declared->count++] = rule;
    }
    char *whole = why ? text_format("in its declaration '%s': %s", name, why) : NULL;
    free(why);
    return whole;
}

static bool covers(const declaration_rule *rule, const ref_problem *problem) {
    bool named = rule->op_count == 0;
    for (int i = 0; i < rule->op_count; i++) {
        named = named || rule->ops[i] == problem->op;
    }
    const unsigned dtypes = REF_TYPE(problem->inputs[0].dtype) | REF_TYPE(problem->output.dtype);
    return named && (!rule->dtypes || rule->dtypes & dtypes);
}

declared_behaviour declared_for(const declared_rules *declared, const ref_problem *problem) {
    declared_behaviour result = {0};
    for (const declaration_rule *rule = declared->rules; rule < declared->rules + declared->count;
         rule++) {
        if (covers(rule, problem)) {
            memcpy((char *)&result + rule->field, &rule->value, sizeof rule->value);
        }
    }
    return relevant_to(problem, result);
}

declared_behaviour relevant_to(const ref_problem *problem, declared_behaviour result) {
    ref_arithmetic *arithmetic = &result.arithmetic;
    if (!ref_format_of(problem->output.dtype)->quantized) {
        arithmetic->requantization = 0;
    }
    if (!ref_format_of(problem->inputs[0].dtype)->floating) {
        arithmetic->accumulator = arithmetic->steps = arithmetic->winograd_tile = 0;
        arithmetic->operands = arithmetic->flushes_denormals = arithmetic->nan = 0;
    }
    return result;
}

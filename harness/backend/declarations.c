#include "harness/backend/declarations.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/words.h"
#include "harness/problem/problem.h"
#include "ref/fused.h"
#include "ref/input_quantization.h"

#define NOTE "note"

enum { CODES_PART = 1, SHARING_PART = 2, SYMMETRY_PART = 4, SCALE_PART = 8, ALL_PARTS = 15 };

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

/* Sets the part that one word states. Returns which, or 0. */
static unsigned read_quantization_word(const char *word, ref_input_quantization *how) {
    static const char *const symmetries[] = {"symmetric", "asymmetric", NULL};
    static const char *const wholes[] = {"tensor", "row", NULL};
    const int dtype = ref_dtype_named(word);
    const int code =
        dtype < 0 || ref_format_of(dtype)->quantized ? dtype : code_with_values_of(dtype);
    char *end = NULL;
    const long block = strncmp(word, "block", 5) == 0 ? strtol(word + 5, &end, 10) : 0;
    if (find_word(ref_scale_dtype_names, word) >= 0) {
        how->scale_dtype = find_word(ref_scale_dtype_names, word);
        return SCALE_PART;
    }
    if (find_word(symmetries, word) >= 0) {
        how->asymmetric = find_word(symmetries, word);
        return SYMMETRY_PART;
    }
    if (find_word(wholes, word) >= 0 || (block > 0 && block <= REF_MOST_INPUT_BLOCK && !*end)) {
        how->sharing = block > 0 ? block : REF_WHOLE_TENSOR + find_word(wholes, word);
        return SHARING_PART;
    }
    how->dtype = code < 0 ? 0 : code;
    return code < 0 ? 0 : CODES_PART;
}

static char *read_quantization(const char *text, int32_t *value) {
    ref_input_quantization how = {0};
    if (strcmp(text, "no") == 0) {
        *value = how.field;
        return NULL;
    }
    char *copy = must(strdup(text));
    char *rest = NULL;
    unsigned parts = 0;
    bool ok = true;
    for (char *word = strtok_r(copy, ",", &rest); word && ok; word = strtok_r(NULL, ",", &rest)) {
        for (char *last = word + strlen(word) - 1; last > word && *last == ' '; last--) {
            *last = '\0';
        }
        const unsigned part = read_quantization_word(word + strspn(word, " "), &how);
        ok = part != 0 && !(parts & part);
        parts |= part;
    }
    free(copy);
    *value = how.field;
    return ok && (parts | SCALE_PART) == ALL_PARTS
               ? NULL
               : text_format(
                     "'%s' is not no, nor as in 'qs8, block 32, symmetric, f16': the codes; "
                     "tensor, row or block N; symmetric or asymmetric; and, unless it is "
                     "f32, the type of the scale",
                     text);
}

static char *read_value(const declarable *meaning, const char *text, int32_t *value) {
    return meaning->most            ? read_number(meaning, text, value)
           : meaning->choices->word ? read_choice(meaning, text, value)
                                    : read_quantization(text, value);
}

static int type_spelt(const char *word) {
    const int dtype = find_word(ref_dtype_names, word);
    return dtype >= 0 && strcmp(ref_dtype_names[dtype], word) == 0 ? dtype : -1;
}

static char *narrow_to_pair(declaration_rule *rule, char *first, char *star) {
    *star = '\0';
    const int dtypes[] = {type_spelt(first), type_spelt(star + 1)};
    if (dtypes[0] < 0 || dtypes[1] < 0) {
        return unknown("type", dtypes[0] < 0 ? first : star + 1, ref_dtype_names,
                       "a pair of operands is written as in f32*qs4");
    }
    rule->pairs[dtypes[0]] |= REF_TYPE(dtypes[1]);
    rule->names_types = true;
    return NULL;
}

static char *narrow(declaration_rule *rule, char *word) {
    if (strchr(word, '*')) {
        return narrow_to_pair(rule, word, strchr(word, '*'));
    }
    const int dtype = type_spelt(word);
    if (dtype >= 0) {
        rule->dtypes |= REF_TYPE(dtype);
        rule->names_types = true;
        return NULL;
    }
    const char *known[REF_DTYPE_COUNT + REF_OPERATOR_COUNT + 1] = {0};
    int count = REF_DTYPE_COUNT;
    memcpy(known, ref_dtype_names, REF_DTYPE_COUNT * sizeof *known);
    const ref_operator *op = ref_fused_named(word, ref_operator_named);
    if (op && rule->op_count < MOST_SCOPED_OPERATORS) {
        rule->ops[rule->op_count++] = op;
        return NULL;
    }
    for (int i = 0; ref_operators[i]; i++) {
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
    return why || rule->names_types || rule->op_count ? why : text_format("its scope is empty");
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
            char *why = read_value(meaning, value, &rule->value);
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
        for (int stage = 0; stage < ref_stage_count(problem->op); stage++) {
            named = named || rule->ops[i] == ref_stage_at(problem->op, stage).op;
        }
        named = named || rule->ops[i] == problem->op;
    }
    const plumb_dtype first = ref_main_input(problem)->dtype;
    const unsigned weights =
        problem->op->flags & REF_PRODUCT ? REF_TYPE(problem->inputs[1].dtype) : 0;
    /* Beside codes of the other sign, weights do not make a product one of their own type. */
    const unsigned dtypes = REF_TYPE(first) | REF_TYPE(problem->output.dtype) |
                            (weights & ~ref_types_taken(REF_LIKE_FIRST, first));
    return named && (!rule->names_types || rule->dtypes & dtypes || rule->pairs[first] & weights);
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

static bool computes_in_floats(const ref_problem *problem) {
    const ref_view *first = ref_main_input(problem);
    const ref_view *second = &problem->inputs[1];
    return ref_format_of(first->dtype)->floating || ref_has_block_scaling(first) ||
           (problem->op->flags & REF_PRODUCT &&
            (ref_format_of(second->dtype)->floating || ref_has_block_scaling(second) ||
             ref_format_of(problem->output.dtype)->floating));
}

declared_behaviour relevant_to(const ref_problem *problem, declared_behaviour result) {
    ref_arithmetic *arithmetic = &result.arithmetic;
    if (!ref_format_of(problem->output.dtype)->quantized) {
        arithmetic->requantization = 0;
    }
    if (!ref_may_quantize_input(problem)) {
        arithmetic->input_quantization = 0;
    }
    if (!(problem->op->flags & REF_PRODUCT) || !computes_in_floats(problem)) {
        arithmetic->rounds_to_odd = 0;
    }
    if (!computes_in_floats(problem)) {
        arithmetic->accumulator = arithmetic->steps = arithmetic->winograd_tile = 0;
        arithmetic->operands = arithmetic->flushes_denormals = arithmetic->nan = 0;
    }
    return result;
}

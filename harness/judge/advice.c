#include "harness/judge/advice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/backend/declarations.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "ref/input_quantization.h"

/* The bounds of a narrow type are wide enough to hide a lost term. But such a type shows in many
 * outputs: in one of so many at least, as a clamp may cut the others. */
#define WIDESPREAD 4

typedef struct {
    const expected_output *expected;
    const ref_view *outputs;
    const plumb_region *region;
    const comparison *failed;
} mismatch;

static int32_t *field_of(declared_behaviour *declared, const declarable *meaning) {
    return (int32_t *)((char *)declared + meaning->field);
}

static comparison compare_under(const mismatch *found, declared_behaviour declared) {
    /* Copies that keep nothing leave the backend's own expected values alone. */
    ref_problem oracle = *found->expected->oracle;
    expected_output other = *found->expected;
    oracle.memo = ref_memo_create();
    other.oracle = &oracle;
    other.arithmetic = relevant_to(&oracle, declared).arithmetic;
    other.kept = NULL;
    const comparison result = compare_output(&other, found->outputs, found->region, NULL);
    ref_memo_destroy(oracle.memo);
    return result;
}

static bool passes(const comparison *result) {
    return result->bad == 0 && result->incoherent == 0 && aggregate_error(result) <= 1;
}

static bool admits(const mismatch *found, declared_behaviour declared) {
    const comparison result = compare_under(found, declared);
    return passes(&result);
}

/* An error that passes by having no bound is not explained, unless by a one-pass variance. */
static bool explains(const mismatch *found, declared_behaviour declared) {
    const comparison result = compare_under(found, declared);
    return passes(&result) &&
           (result.unjudged <= found->failed->unjudged || declared.arithmetic.one_pass_variance);
}

static int32_t widest_value(const declarable *meaning) {
    int32_t value = meaning->most;
    for (const term_value *option = meaning->choices; option->word; option++) {
        value = option->value;
    }
    return value;
}

/* Sets one term to the first value that still admits the output. Its present one does. */
static void narrow_term(const mismatch *found, declared_behaviour *declared,
                        const declarable *meaning) {
    declared_behaviour own = {found->expected->arithmetic, 0};
    int32_t *field = field_of(declared, meaning);
    const int32_t widest = *field;
    *field = *field_of(&own, meaning);
    if (*field == widest || admits(found, *declared)) {
        return;
    }
    for (const term_value *option = meaning->choices; option->word; option++) {
        *field = option->value;
        if (*field == widest || (*field != 0 && admits(found, *declared))) {
            return;
        }
    }
    for (*field = 8; *field < widest && !admits(found, *declared);) {
        *field *= 2;
    }
}

static bool find_narrowest(const mismatch *found, declared_behaviour *declared) {
    const comparison *failed = found->failed;
    const bool widespread = failed->bad == 0 || WIDESPREAD * failed->rough >= failed->compared;
    *declared = (declared_behaviour){found->expected->arithmetic, 0};
    for (const declarable *meaning = vocabulary; meaning < vocabulary + VOCABULARY_SIZE;
         meaning++) {
        if (meaning->effect == LOSES_PRECISION ||
            (meaning->effect == LOSES_PRECISION_THROUGHOUT && widespread)) {
            *field_of(declared, meaning) = widest_value(meaning);
        }
    }
    if (!admits(found, *declared)) {
        return false;
    }
    for (const declarable *meaning = vocabulary; meaning < vocabulary + VOCABULARY_SIZE;
         meaning++) {
        if (meaning->effect != NOT_PRECISION) {
            narrow_term(found, declared, meaning);
        }
    }
    return true;
}

/* NULL if nothing differs from the backend's own declarations. */
static char *describe(const expected_output *expected, declared_behaviour declared) {
    declared_behaviour own = {expected->arithmetic, 0};
    if (memcmp(&own, &declared, sizeof own) == 0) {
        return NULL;
    }
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    for (const declarable *meaning = vocabulary; meaning < vocabulary + VOCABULARY_SIZE;
         meaning++) {
        if (meaning->effect == NOT_PRECISION ||
            *field_of(&declared, meaning) == *field_of(&own, meaning)) {
            continue;
        }
        const int32_t value = *field_of(&declared, meaning);
        const term_value *option = meaning->choices;
        while (option->word && option->value != value) {
            option++;
        }
        fprintf(out, "%s%s(%s): ", ftell(out) ? " and " : "", meaning->name,
                expected->oracle->op->name);
        if (option->word) {
            fputs(option->word, out);
        } else {
            fprintf(out, "%d", value);
        }
    }
    fclose(out);
    return text;
}

/* The block of the oracle that holds the first wrong element, within the region. */
static plumb_region first_bad_block(const mismatch *found) {
    const ref_blocks *blocks = &found->expected->blocks;
    ref_box block = {.rank = blocks->whole.rank};
    for (int axis = 0; axis < block.rank; axis++) {
        const int64_t index = found->failed->first[0].index[axis];
        block.start[axis] = index - index % blocks->shape[axis];
        block.shape[axis] = blocks->shape[axis];
    }
    block = ref_box_cut(&block, found->region);
    plumb_region part;
    memcpy(part.start, block.start, sizeof part.start);
    memcpy(part.shape, block.shape, sizeof part.shape);
    return part;
}

static char *narrowest_declarations(const expected_output *expected, const ref_view *outputs,
                                    const plumb_region *region, const comparison *failed) {
    const mismatch whole = {expected, outputs, region, failed};
    declared_behaviour declared;
    if (expected->blocks.count > 1 && failed->bad > 0) {
        /* Each try runs the oracle again, so a large output is first searched in one block. */
        const plumb_region block = first_bad_block(&whole);
        if (!find_narrowest(&(mismatch){expected, outputs, &block, failed}, &declared)) {
            return NULL;
        }
        if (explains(&whole, declared)) {
            return describe(expected, declared);
        }
    }
    return find_narrowest(&whole, &declared) && explains(&whole, declared)
               ? describe(expected, declared)
               : NULL;
}

/* Its bound does not tell what shares a scale, so the advice names no value. */
static bool may_have_quantized_input(const mismatch *found) {
    const ref_input_quantization widest = {.sharing = REF_WHOLE_TENSOR, .dtype = PLUMB_QS8};
    declared_behaviour declared = {found->expected->arithmetic, 0};
    if (!ref_may_quantize_input(found->expected->oracle) ||
        declared.arithmetic.input_quantization ||
        WIDESPREAD * found->failed->rough < found->failed->compared) {
        return false;
    }
    declared.arithmetic.input_quantization = widest.field;
    return explains(found, declared);
}

char *admitting_declarations(const expected_output *expected, const ref_view *outputs,
                             const plumb_region *region, const comparison *failed) {
    char *narrowest = narrowest_declarations(expected, outputs, region, failed);
    if (!may_have_quantized_input(&(mismatch){expected, outputs, region, failed})) {
        return narrowest;
    }
    char *both = text_format("input_quantization(%s)%s%s", expected->oracle->op->name,
                             narrowest ? " or " : "", narrowest ? narrowest : "");
    free(narrowest);
    return both;
}

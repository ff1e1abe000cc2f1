#include "harness/search/excuses.h"

#include <ctype.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/casefile/matrix.h"
#include "harness/known/when.h"
#include "harness/trial/single.h"

/* The id of a drawn variant, and how the names of written cases begin. */
#define DRAWN_ID "explore-"
#define MOST_COMPARED 6

backend_excuses excuses_of(const run_plan *plan, const backend *target) {
    backend_excuses self = {.cases = plan->cases};
    rule_list own = {0};
    known_rule *rule;
    EACH_ITEM (rule, plan->known.rules) {
        if (names_backend(rule->backend, target->name)) {
            LIST_APPEND(&self.pool, own, rule);
        }
    }
    self.index = rule_index_of(&self.pool, own);
    return self;
}

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* A capital begins the name of an extent, which only a case can have. */
static bool speaks_of_cases(const known_rule *rule) {
    const value_list conditions = members_of(rule->when);
    bool any = strcmp(rule->id, "*") != 0 && !begins_with(rule->id, DRAWN_ID);
    for (int64_t i = 0; i < conditions.count; i++) {
        any = any || isupper((unsigned char)*conditions.items[i].key);
    }
    return any;
}

bool needs_cases(const known_failures *known) {
    bool any = false;
    const known_rule *rule;
    EACH_ITEM (rule, known->rules) {
        any = any || speaks_of_cases(rule);
    }
    return any;
}

static const known_rule *excuse_of(backend_excuses *self, const char *id,
                                   const problem_spec *problem, const variant_spec *variant,
                                   failure_reason reason) {
    result_record record = {.id = id, .op = problem->oracle.op->name};
    const integer_list found = rule_index_find(&self->index, &record);
    if (found.count == 0) {
        return NULL;
    }
    record.settings = settings_of(&record.pool, problem, variant);
    const known_rule *excuse = NULL;
    for (int64_t i = 0; !excuse && i < found.count; i++) {
        const known_rule *rule = self->index.rules.items[found.items[i]];
        const bool holds = rule_excuses(rule, reason_words[reason]) && !is_outgrown(rule) &&
                           when_holds(rule->when, &record);
        excuse = holds ? rule : NULL;
    }
    pool_free(&record.pool);
    return excuse;
}

const known_rule *excuse_by_settings(backend_excuses *self, const shrink_candidate *failed,
                                     failure_reason reason) {
    return excuse_of(self, DRAWN_ID, &failed->problem, &failed->variant, reason);
}

static const known_rule *excuse_by_name(backend_excuses *self, const failure_cause *cause,
                                        const shrink_candidate *shrunk) {
    char *name = cause_name(cause);
    const known_rule *excuse = NULL;
    const known_rule *rule;
    EACH_ITEM (rule, self->index.rules) {
        if (!excuse && begins_with(rule->id, name)) {
            excuse = excuse_of(self, rule->id, &shrunk->problem, &shrunk->variant, cause->reason);
        }
    }
    free(name);
    return excuse;
}

typedef struct {
    const known_rule *rule; /* NULL for a free place. */
    shrink_candidate candidate;
    double distance;
} listed_variant;

/* The fewer features one has beyond the cause's, the likelier it is to shrink to it. */
static void consider(listed_variant *closest, const known_rule *rule, const matrix_cursor *cursor,
                     feature_set surplus) {
    const double distance =
        __builtin_popcountll(surplus) + log10(1 + problem_work(&cursor->problem)) / 4;
    listed_variant *farthest = closest;
    for (listed_variant *one = closest; farthest->rule && one < closest + MOST_COMPARED; one++) {
        farthest = !one->rule || one->distance > farthest->distance ? one : farthest;
    }
    if (!farthest->rule || distance < farthest->distance) {
        candidate_free(&farthest->candidate);
        *farthest =
            (listed_variant){rule, candidate_of(&cursor->problem, &cursor->variant, 0), distance};
    }
}

static void find_in_case(backend_excuses *self, const case_spec *spec, const failure_cause *cause,
                         listed_variant *closest) {
    diagnostics log = {.out = stderr};
    matrix_cursor *cursor = matrix_open(spec, &log);
    for (int64_t problem = 0; problem < spec->problem_count; problem++) {
        for (matrix_seek(cursor, problem);
             matrix_next(cursor) && cursor->problem.oracle.op == cause->op;) {
            const feature_set features = features_of(&cursor->problem, &cursor->variant);
            const known_rule *rule =
                has_features(features, cause->needs)
                    ? excuse_of(self, cursor->id, &cursor->problem, &cursor->variant, cause->reason)
                    : NULL;
            if (rule) {
                consider(closest, rule, cursor, features & ~cause->needs);
            }
        }
    }
    matrix_close(cursor);
}

static bool shrinks_to(const shrink_candidate *listed, const failure_cause *cause,
                       const shrinker *lender) {
    shrinker self = {lender->session, lender->stop, candidate_copy(listed),
                     .failure = run_single_variant(lender->session, &listed->problem,
                                                   &listed->variant, listed->run_seed)};
    const bool fails =
        self.failure.kind == VERDICT_FAIL && self.failure.reason == cause->reason && shrink(&self);
    const bool same = fails && cause_of(&self).needs == cause->needs;
    candidate_free(&self.best);
    return same;
}

const known_rule *excuse_by_cause(backend_excuses *self, const failure_cause *cause,
                                  const shrinker *shrunk) {
    const known_rule *excuse = excuse_by_name(self, cause, &shrunk->best);
    if (excuse || !cause->repeats) {
        return excuse;
    }
    listed_variant *closest = allocate(MOST_COMPARED, sizeof *closest);
    for (int i = 0; i < self->cases->case_count; i++) {
        if (rule_index_may_name(&self->index, self->cases->cases[i].name)) {
            find_in_case(self, &self->cases->cases[i], cause, closest);
        }
    }
    for (listed_variant *one = closest; one < closest + MOST_COMPARED; one++) {
        if (!excuse && one->rule && !*shrunk->stop && shrinks_to(&one->candidate, cause, shrunk)) {
            excuse = one->rule;
        }
        candidate_free(&one->candidate);
    }
    free(closest);
    return excuse;
}

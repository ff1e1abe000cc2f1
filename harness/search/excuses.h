/* Which drawn failures a list of known failures excuses. Its entries mostly name variants by id,
 * which a drawn one lacks, so they are matched by cause too. */
#ifndef HARNESS_SEARCH_EXCUSES_H
#define HARNESS_SEARCH_EXCUSES_H

#include "harness/known/rule_index.h"
#include "harness/schedule/plan.h"
#include "harness/search/cause.h"
#include "harness/shrink/shrinker.h"

/* One job's view of the list, for one backend. Free its pool. */
typedef struct {
    const suite *cases;
    rule_index index;
    memory_pool pool;
} backend_excuses;

backend_excuses excuses_of(const run_plan *plan, const backend *target);

/* Whether any entry names variants that only the case files can show. */
bool needs_cases(const known_failures *known);

/* These return the entry that excuses the failure, or NULL. */

/* By a `when`, or a glob that takes in drawn variants. */
const known_rule *excuse_by_settings(backend_excuses *self, const shrink_candidate *failed,
                                     failure_reason reason);

/* By naming a case that was written for this cause, or a variant that shrinks to it. `shrunk` lends
 * its session. */
const known_rule *excuse_by_cause(backend_excuses *self, const failure_cause *cause,
                                  const shrinker *shrunk);

#endif

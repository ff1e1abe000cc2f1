#include "harness/fit/prober.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/problem/identity.h"
#include "harness/trial/attempt.h"

static probe_answer ask(backend_session *session, test_data *data, const problem_spec *problem,
                        const variant_spec *variant) {
    const problem_spec *stated = data->spec;
    verdict result;
    data->spec = problem;
    run_attempt(&(trial){session, data, .variant = variant},
                (attempt_options){.only_configures = true}, &result);
    data->spec = stated;
    free(result.output);
    return result.kind == VERDICT_PASS   ? PROBE_ACCEPTED
           : result.kind == VERDICT_FAIL ? PROBE_FAILED
                                         : PROBE_REFUSED;
}

probe_answer probe(prober *self, test_data *data, const problem_spec *problem,
                   const variant_spec *variant) {
    const uint64_t key = variant_hash(problem, variant) + (data != NULL);
    probe_answer *answer =
        string_map_add_bytes(&self->pool, &self->answers, &key, sizeof key, sizeof *answer);
    if (!*answer && data) {
        *answer = ask(self->session, data, problem, variant);
    } else if (!*answer) {
        test_data scales;
        test_data_open_scales(&scales, problem, self->seed);
        *answer = ask(self->session, &scales, problem, variant);
        test_data_close(&scales);
    }
    return *answer;
}

void prober_forget(prober *self) {
    pool_free(&self->pool);
    *self = (prober){self->session, .seed = self->seed};
}

/* Asks a backend's configure whether it takes a variant, without running it. */
#ifndef HARNESS_FIT_PROBER_H
#define HARNESS_FIT_PROBER_H

#include "harness/base/string_map.h"
#include "harness/trial/trial.h"

/* A configure that crashes, hangs or calls a valid problem invalid has failed. */
typedef enum { PROBE_REFUSED = 1, PROBE_ACCEPTED, PROBE_FAILED } probe_answer;

/* Set the session and the seed, and zero the rest. */
typedef struct {
    backend_session *session;
    uint64_t seed;
    string_map answers; /* Of probe_answer, by the variant's hash. */
    memory_pool pool;
} prober;

/* `data` is that of the problem, or of one that differs only in where its tensors lie. With NULL,
 * the backend sees scales that real data would refine. */
probe_answer probe(prober *self, test_data *data, const problem_spec *problem,
                   const variant_spec *variant);

/* Frees the answers that it has kept. It can still be used. */
void prober_forget(prober *self);

#endif

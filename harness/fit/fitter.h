/* Decides what runs in place of a variant that a backend has refused: the same problem with plainer
 * settings, or in a cover a stand-in. That depends on the selection, but not on jobs or shards. */
#ifndef HARNESS_FIT_FITTER_H
#define HARNESS_FIT_FITTER_H

#include "harness/casefile/matrix.h"
#include "harness/fit/example.h"

/* What a trial runs. Its problem is the data's. */
typedef struct {
    const char *id;
    test_data *data;
    const variant_spec *variant;
    unsigned changed; /* The settings that were fitted. */
    bool is_stand_in;
} variant_to_run;

typedef struct fitter fitter;

/* For one session. The selection's cases may come in any order. */
fitter *fitter_open(backend_session *session, const suite *cases, const selection *wanted,
                    uint64_t seed);
/* Takes NULL too. */
void fitter_close(fitter *self);

/* NULL if nothing is to run, or what would run is another variant. `data` is that of the refused
 * problem, and is the fitter's until fitter_release(). */
const variant_to_run *fitter_replace(fitter *self, const matrix_cursor *refused, test_data *data);

/* Runs the cursor's variant and, if that is refused, its replacement, which it returns. The fitter
 * may be NULL. The verdict has no `output`. */
const variant_to_run *run_fitted(fitter *self, backend_session *session,
                                 const matrix_cursor *cursor, test_data *data, verdict *out);

/* After each replacement, before the next. */
void fitter_release(fitter *self);

#endif

#include "harness/fit/fitter.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/casefile/selection.h"
#include "harness/fit/stand_in.h"
#include "harness/fit/stand_in_id.h"
#include "harness/problem/identity.h"
#include "harness/trial/memory_check.h"
#include "ref/features.h"

typedef struct {
    string_map hashes;
    memory_pool pool;
} variant_set;

struct fitter {
    const suite *cases;
    const selection *wanted;
    prober asker;

    diagnostics log;

    /* At the last refused variant, and of its problem. */
    matrix_cursor *follower;
    variant_set of_problem; /* Its variants that run, whether stated or fitted. */
    bool has_stand_in, sought_stand_in;
    problem_spec stand_in;

    /* Made when a case first needs a stand-in. */
    const case_spec *studied;
    variant_set of_case; /* Its stated variants. */
    accepted_example in_case, in_file;
    const char *file; /* Of the second. */

    /* The replacement in hand. */
    variant_to_run replacement;
    fitted_variant fitted;
    const problem_spec *lent_problem; /* What the refused variant's data was of. */
    test_data stand_in_data;
    char *stand_in_id;
};

static bool set_has(const variant_set *set, uint64_t hash) {
    return string_map_find_bytes(&set->hashes, &hash, sizeof hash);
}

/* Returns whether it is new. */
static bool set_add(variant_set *set, uint64_t hash) {
    const int64_t before = set->hashes.count;
    string_map_add_bytes(&set->pool, &set->hashes, &hash, sizeof hash, 1);
    return set->hashes.count > before;
}

static void set_clear(variant_set *set) {
    pool_free(&set->pool);
    *set = (variant_set){0};
}

fitter *fitter_open(backend_session *session, const suite *cases, const selection *wanted,
                    uint64_t seed) {
    fitter *self = allocate(1, sizeof *self);
    self->cases = cases;
    self->wanted = wanted;
    self->asker = (prober){session, .seed = seed};
    self->log.out = stderr;
    return self;
}

void fitter_close(fitter *self) {
    if (!self) {
        return;
    }
    prober_forget(&self->asker);
    if (self->follower) {
        matrix_close(self->follower);
    }
    set_clear(&self->of_problem);
    set_clear(&self->of_case);
    problem_spec_free(&self->stand_in);
    problem_spec_free(&self->in_case.problem);
    problem_spec_free(&self->in_file.problem);
    free(self);
}

static void add_stated(fitter *self, const case_spec *spec, int64_t first, int64_t end,
                       variant_set *set) {
    matrix_cursor *cursor = matrix_open(spec, &self->log);
    set_clear(set);
    for (int64_t problem = first; problem < end; problem++) {
        for (matrix_seek(cursor, problem); matrix_next(cursor);) {
            if (is_selected(self->wanted, cursor)) {
                set_add(set, variant_hash(&cursor->problem, &cursor->variant));
            }
        }
    }
    matrix_close(cursor);
}

/* One of the same case is the more alike. NULL if there is none. */
static const accepted_example *example_for(fitter *self, const matrix_cursor *refused) {
    const case_spec *spec = refused->in.spec;
    const ref_operator *op = refused->problem.oracle.op;
    const bool file_is_known = self->file == spec->at.path && self->in_file.op == op;
    if (!file_is_known) {
        find_example_in_file(&self->asker, self->cases, spec, op, &self->in_file);
        self->file = spec->at.path;
    }
    if (!self->in_file.found) {
        return NULL;
    }
    if (self->studied != spec || self->in_case.op != op) {
        find_example_in_case(&self->asker, spec, op, &self->in_case);
        add_stated(self, spec, 0, spec->problem_count, &self->of_case);
        self->studied = spec;
    }
    return self->in_case.found ? &self->in_case : &self->in_file;
}

/* A case of a feature has nothing else to ask of a backend that lacks it. */
static bool can_read(const fitter *self, const problem_spec *problem) {
    return !(ref_features_needed(&problem->oracle, problem->forbidden) &
             ~self->asker.session->target->handshake.features);
}

static bool has_stand_in(fitter *self, const matrix_cursor *refused) {
    if (!self->sought_stand_in && refused->in.spec->asks_for_cover &&
        can_be_varied(&refused->problem) && can_read(self, &refused->problem)) {
        const accepted_example *example = example_for(self, refused);
        self->has_stand_in =
            example && make_stand_in(&self->asker, &refused->problem, example, &self->stand_in);
    }
    self->sought_stand_in = true;
    return self->has_stand_in;
}

/* Leaves its data open if it returns true. */
static bool fit_stand_in(fitter *self, const matrix_cursor *refused) {
    const variant_spec variant =
        stand_in_variant(&self->stand_in, &refused->problem, refused->variant);
    char *id = stand_in_id(refused, &self->stand_in.oracle);
    char *no_room = claim_memory(self->asker.session->memory, &self->stand_in);
    bool runs = !no_room && !set_has(&self->of_case, variant_hash(&self->stand_in, &variant)) &&
                selects_stand_in(self->wanted, refused, id);
    free(no_room);
    if (runs) {
        test_data_open(&self->stand_in_data, &self->stand_in, self->asker.seed);
        runs = fit_settings(&self->asker, &self->stand_in_data, &variant, &self->fitted);
        if (runs) {
            self->stand_in_id = id;
            return true;
        }
        test_data_close(&self->stand_in_data);
    }
    free(id);
    return false;
}

static const variant_to_run *replace(fitter *self, const matrix_cursor *refused, test_data *data) {
    fitted_variant *fitted = &self->fitted;
    const char *id = refused->id;
    if (!fit_settings(&self->asker, data, &refused->variant, fitted)) {
        if (!has_stand_in(self, refused) || !fit_stand_in(self, refused)) {
            return NULL;
        }
        id = self->stand_in_id;
        data = &self->stand_in_data;
    }
    self->lent_problem = data->spec;
    data->spec = &fitted->problem;
    self->replacement =
        (variant_to_run){id, data, &fitted->variant, fitted->changed, id != refused->id};
    if (!set_add(&self->of_problem, variant_hash(&fitted->problem, &fitted->variant))) {
        fitter_release(self);
        return NULL;
    }
    return &self->replacement;
}

void fitter_release(fitter *self) {
    self->replacement.data->spec = self->lent_problem;
    if (self->stand_in_id) {
        test_data_close(&self->stand_in_data);
        free(self->stand_in_id);
        self->stand_in_id = NULL;
    }
}

static void start_problem(fitter *self, const case_spec *spec, int64_t number) {
    prober_forget(&self->asker);
    problem_spec_free(&self->stand_in);
    self->sought_stand_in = self->has_stand_in = false;
    add_stated(self, spec, number, number + 1, &self->of_problem);
    if (self->follower) {
        matrix_close(self->follower);
    }
    self->follower = matrix_open(spec, &self->log);
    matrix_seek(self->follower, number);
}

const variant_to_run *fitter_replace(fitter *self, const matrix_cursor *refused, test_data *data) {
    const matrix_cursor *last = self->follower;
    if (!last || last->in.spec != refused->in.spec ||
        last->problem_number != refused->problem_number || last->next_run >= refused->next_run) {
        start_problem(self, refused->in.spec, refused->problem_number);
    }
    /* Another job or shard may have had the variants in between, and fitted them. */
    matrix_cursor *earlier = self->follower;
    while (matrix_next(earlier) && earlier->next_run < refused->next_run) {
        if (is_selected(self->wanted, earlier) &&
            probe(&self->asker, data, data->spec, &earlier->variant) == PROBE_REFUSED &&
            replace(self, earlier, data)) {
            fitter_release(self);
        }
    }
    return replace(self, refused, data);
}

const variant_to_run *run_fitted(fitter *self, backend_session *session,
                                 const matrix_cursor *cursor, test_data *data, verdict *out) {
    run_trial(&(trial){session, data, .variant = &cursor->variant}, out);
    const variant_to_run *instead =
        self && out->kind == VERDICT_UNSUPPORTED ? fitter_replace(self, cursor, data) : NULL;
    if (instead) {
        free(out->output);
        run_trial(&(trial){session, instead->data, .variant = instead->variant}, out);
    }
    free(out->output);
    out->output = NULL;
    return instead;
}

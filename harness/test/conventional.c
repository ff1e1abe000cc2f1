/* The yardstick for `make mutants`: a conventional test of the same problems. It has dense, zeroed
 * memory, one thread, random data and fixed tolerances.
 *
 *     conventional MUTANT.so HEALED.so PATH...
 *
 * It prints the first variant that fails on the mutant and passes on its twin, and exits with 1. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/casefile/matrix.h"
#include "harness/casefile/suite.h"
#include "harness/data/expected.h"
#include "harness/trial/describe.h"

#define RTOL 1e-3
#define ATOL 1e-5
/* Stands for the rest of a heap, in which a small overrun goes unseen. */
#define SLACK INT64_C(4096)

static void in_order(const plumb_executor *executor, int64_t count, plumb_task *task,
                     void *context) {
    (void)executor;
    for (int64_t i = 0; i < count; i++) {
        task(context, i, 0);
    }
}

static char *take(int64_t bytes) {
    char *memory = must(aligned_alloc(SLACK, (bytes / SLACK + 3) * SLACK));
    return (char *)memset(memory, 0, bytes + 2 * SLACK) + SLACK;
}

static void place(placed_tensors *tensors, const test_data *data, int slot) {
    ref_view *view = &tensors->views[slot];
    *view = *SLOT_VIEW(&data->oracle, slot);
    memcpy(view->strides, tensors->places[slot].strides, sizeof view->strides);
    const bool channels_last = tensors->places[slot].layout == PLUMB_NHWC && view->rank > 2;
    ref_view_pack_along(view, channels_last ? 1 : view->rank - 1);
    view->base = take(ref_view_count(view) * ref_format_of(view->dtype)->bytes);
    const ref_box whole = ref_view_box(view);
    for (ref_lines line = ref_lines_of(view, &whole); slot < OUTPUT_SLOT && line.count > 0;
         ref_lines_next(&line)) {
        char elements[REF_LINE * sizeof(int64_t)];
        inputs_write_line(&data->inputs, slot, &line, elements);
        ref_view_put(view, line.index, line.axis, line.count, elements);
    }
}

static bool is_close(const ref_view *output, int which, test_data *data) {
    static ref_result scratch[REF_BLOCK];
    const expected_output *wanted =
        expected_under(&data->expected, &(ref_arithmetic){.output = which});
    bool close = true;
    for (int64_t number = 0; close && number < wanted->blocks.count; number++) {
        const ref_box block = ref_block_at(&wanted->blocks, number);
        const ref_result *result = expected_block(wanted, number, scratch);
        int64_t index[PLUMB_MAX_RANK];
        for (bool more = ref_box_first(&block, index); more; more = ref_box_next(&block, index)) {
            const double expected = ref_round(output->dtype, (result++)->value);
            double actual;
            ref_view_load(output, index, 0, 1, &actual, 1);
            close = close && (actual == expected || (isnan(actual) && isnan(expected)) ||
                              fabs(actual - expected) <= ATOL + RTOL * fabs(expected));
        }
    }
    return close;
}

static bool passes(const plumb_backend *backend, test_data *data, plumb_layout layout) {
    static const plumb_executor executor = {sizeof executor, 1, 0, in_order};
    const variant_spec variant = {.layout = layout, .memory.kind = MEMORY_DENSE, .threads = 1};
    plumb_padding borders[TENSOR_SLOTS];
    plumb_plan plan = {sizeof plan, .input_padding = borders,
                       .output_padding = borders + OUTPUT_SLOT};
    void *addresses[TENSOR_SLOTS] = {0};
    plumb_message message;
    description words;
    placed_tensors tensors;
    tensors_init(&tensors, data, &data->oracle, &variant, SLACK);
    tensors_lay_out(&tensors, NULL);
    describe(&tensors, false, &words);
    void *state = must(backend->create());
    bool ok = backend->configure(state, &words.problem, &plan, &message) == PLUMB_OK;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        if (tensors_has(&tensors, slot)) {
            place(&tensors, data, slot);
            addresses[slot] = tensors.views[slot].base;
        }
    }
    inputs_point_at(&data->inputs, tensors.views);
    char *workspace = take((int64_t)plan.workspace_bytes);
    const plumb_arguments arguments = {sizeof arguments, .inputs = (const void *const *)addresses,
                                       .outputs = addresses + OUTPUT_SLOT, .workspace = workspace,
                                       .executor = &executor};
    ok = ok && backend->run(state, &arguments, &message) == PLUMB_OK;
    for (int slot = OUTPUT_SLOT; ok && slot < TENSOR_SLOTS; slot++) {
        ok = !addresses[slot] || is_close(&tensors.views[slot], slot - OUTPUT_SLOT, data);
    }
    backend->destroy(state);
    free(workspace - SLACK);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        free(addresses[slot] ? (char *)addresses[slot] - SLACK : NULL);
    }
    return ok;
}

/* Only the shapes, types, scales, layouts and attributes remain. */
static problem_spec made_plain(const problem_spec *stated) {
    problem_spec plain = *stated;
    plain.fill = (fill_spec){.kind = FILL_RANDOM};
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        plain.tensors[slot].has_fill = plain.tensors[slot].has_memory = false;
        plain.tensors[slot].data = NULL;
    }
    return plain;
}

static bool catches(matrix_cursor *cursor, const plumb_backend *mutant, const plumb_backend *twin) {
    const case_spec *spec = cursor->in.spec;
    bool caught = false;
    /* The two default fills have become one. */
    for (int64_t number = 0; !caught && number < spec->problem_count;
         number += case_default_fill_count(spec)) {
        bool tried[2] = {false, false};
        matrix_seek(cursor, number);
        while (!caught && matrix_next(cursor)) {
            const plumb_layout layout = cursor->variant.layout;
            if (cursor->problem.forbidden || tried[layout]) {
                continue;
            }
            const problem_spec plain = made_plain(&cursor->problem);
            test_data data;
            test_data_open(&data, &plain, 0);
            caught = !passes(mutant, &data, layout) && passes(twin, &data, layout);
            tried[layout] = true;
            test_data_close(&data);
        }
    }
    return caught;
}

static const plumb_backend *load(const char *path) {
    const plumb_backend *(*entry)(void) = NULL;
    void *library = dlopen(path, RTLD_NOW);
    *(void **)&entry = library ? dlsym(library, "plumb_backend_entry") : NULL;
    return entry ? entry() : NULL;
}

int main(int count, char **arguments) {
    const char *slow[] = {"slow", "huge"};
    const selection wanted = {.skipped_tags = {COUNT_OF(slow), slow}};
    const plumb_backend *mutant = count > 3 ? load(arguments[1]) : NULL;
    const plumb_backend *twin = mutant ? load(arguments[2]) : NULL;
    diagnostics log = {.out = stderr};
    suite all = {0};
    int status = twin && suite_load(&all, &(word_list){count - 3, (const char **)arguments + 3},
                                    &wanted, stderr)
                     ? 0
                     : 2;
    for (int i = 0; status == 0 && i < all.case_count; i++) {
        matrix_cursor *cursor = matrix_open(&all.cases[i], &log);
        if (catches(cursor, mutant, twin)) {
            puts(cursor->id);
            status = 1;
        }
        matrix_close(cursor);
    }
    suite_free(&all);
    return status;
}

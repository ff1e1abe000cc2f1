#include "harness/trial/dump.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/files.h"
#include "harness/base/hash.h"
#include "harness/base/text.h"

#define LONGEST_NAME 200
#define HEADER_BYTES 256

/* A name that had to change ends in a hash, so that no two become one. */
static char *name_for(const char *text, size_t length) {
    char *name = must(strndup(text, length));
    const uint64_t hash = hash_text(0, name);
    bool changed = length > LONGEST_NAME;
    for (char *c = name; *c; c++) {
        if (!isalnum((unsigned char)*c) && (!strchr("_-+=.,:", *c) || (c == name && *c == '.'))) {
            *c = '_';
            changed = true;
        }
    }
    char *whole = text_format(changed ? "%.*s-%08" PRIx64 : "%.*s%.0" PRIx64, LONGEST_NAME, name,
                              changed ? hash >> 32 : 0);
    free(name);
    return whole;
}

char *dump_folder(const char *root, const char *backend_name, const char *id) {
    const size_t case_length = strcspn(id, "/");
    const char *settings = id + case_length + (id[case_length] == '/');
    char *names[] = {name_for(backend_name, strlen(backend_name)), name_for(id, case_length),
                     name_for(settings, strlen(settings))};
    char *folder =
        text_format("%s/%s/%s%s%s", root, names[0], names[1], *settings ? "/" : "", names[2]);
    for (int i = 0; i < COUNT_OF(names); i++) {
        free(names[i]);
    }
    return folder;
}

typedef struct {
    const char *folder;
    const test_inputs *inputs;
    const expected_output *expected; /* Of the output that is being saved. */
    int error;                       /* The first errno. */
} dumper;

static FILE *npy_create(dumper *to, const char *stem, const char *ending, const char *type,
                        const ref_box *shape) {
    char *name = text_format("%s%s.npy", stem, ending);
    FILE *file = to->error ? NULL : open_in(to->folder, name, "wbe");
    free(name);
    if (!file) {
        to->error = to->error ? to->error : errno;
        return NULL;
    }
    fprintf(file, "\x93NUMPY%c%c%c%c{'descr': '%s', 'fortran_order': False, 'shape': (", 1, 0,
            HEADER_BYTES - 10, 0, type);
    for (int axis = 0; axis < shape->rank; axis++) {
        fprintf(file, "%" PRId64 ",", shape->shape[axis]);
    }
    fputs(")}", file);
    fprintf(file, "%*s\n", HEADER_BYTES - 1 - (int)ftell(file), "");
    return file;
}

static void npy_close(dumper *to, FILE *file) {
    if (file && !close_written(file) && !to->error) {
        to->error = errno ? errno : EIO;
    }
}

static void dump_table(dumper *to, const char *stem, const char *ending, const char *type,
                       const ref_view *view, const void *table) {
    ref_box shape = ref_view_scale_box(view);
    shape.rank = view->scale_count > 1 ? view->rank : 0;
    FILE *file = table ? npy_create(to, stem, ending, type, &shape) : NULL;
    if (file) {
        fwrite(table, sizeof(float), view->scale_count, file);
    }
    npy_close(to, file);
}

static void dump_scales(dumper *to, const char *stem, const ref_view *view) {
    dump_table(to, stem, ".scale", "<f4", view, view->scales);
    dump_table(to, stem, ".zero_point", "<i4", view, view->zero_points);
    dump_table(to, stem, ".offset", "<f4", view, view->offsets);
}

static ref_lines logical_lines(const ref_view *view, const ref_box *box) {
    ref_view packed = *view;
    ref_view_make_dense(&packed);
    return ref_lines_of(&packed, box);
}

/* An input is made again, since the kernel may have changed the placed one. */
static void dump_stored(dumper *to, const char *stem, const char *ending, const ref_view *view,
                        int slot) {
    const ref_box whole = ref_view_box(view);
    const ref_format *format = ref_format_of(view->dtype);
    const plumb_dtype saved = ref_dtype_of_numpy(format->numpy[1], format->numpy[2] - '0');
    const int64_t bytes = ref_format_of(saved)->bytes;
    FILE *file = npy_create(to, stem, ending, format->numpy, &whole);
    for (ref_lines line = logical_lines(view, &whole); file && !ferror(file) && line.count > 0;
         ref_lines_next(&line)) {
        char elements[REF_LINE * sizeof(int64_t)];
        if (is_output_slot(slot)) {
            ref_view_get(view, line.index, line.axis, line.count, elements);
        } else {
            inputs_write_line(to->inputs, slot, &line, elements);
        }
        if (bytes != format->bytes) {
            double values[REF_LINE];
            ref_load(view->dtype, elements, format->bytes, line.count, values, 1);
            ref_store(saved, values, 1, line.count, elements, bytes);
        }
        fwrite(elements, bytes, line.count, file);
    }
    npy_close(to, file);
}

/* `step` is not 1 where a block is a single element wide and the whole output is wider. */
static void write_doubles(FILE *file, int64_t position, int64_t step, const double *values,
                          int64_t count) {
    const int64_t run = step == 1 ? count : 1;
    for (int64_t i = 0; i < count; i += run) {
        fseeko(file, HEADER_BYTES + (position + i * step) * (off_t)sizeof *values, SEEK_SET);
        fwrite(values + i, sizeof *values, run, file);
    }
}

static void dump_block(const dumper *to, int64_t number, ref_result *scratch, FILE *const *files) {
    const ref_view *output = to->expected->output;
    const ref_box whole = ref_view_box(output);
    const ref_box block = ref_block_at(&to->expected->blocks, number);
    const ref_result *expected = expected_block(to->expected, number, scratch);
    for (ref_lines line = logical_lines(output, &block); line.count > 0; ref_lines_next(&line)) {
        const ref_result *first = expected + ref_box_position(&block, line.index);
        const int64_t position = ref_box_position(&whole, line.index);
        for (int part = 0; part < 2; part++) {
            double values[REF_LINE];
            for (int64_t i = 0; i < line.count; i++) {
                values[i] = part ? first[i].bound : first[i].value;
            }
            write_doubles(files[part], position, ref_box_step(&whole, line.axis), values,
                          line.count);
        }
    }
}

static void dump_expected(dumper *to, const char *prefix) {
    const ref_box whole = ref_view_box(to->expected->output);
    FILE *expected = npy_create(to, prefix, "expected", "<f8", &whole);
    FILE *bound = npy_create(to, prefix, "bound", "<f8", &whole);
    ref_result *scratch = allocate(REF_BLOCK, sizeof *scratch);
    for (int64_t block = 0;
         expected && bound && !ferror(bound) && block < to->expected->blocks.count; block++) {
        dump_block(to, block, scratch, (FILE *[]){expected, bound});
    }
    free(scratch);
    npy_close(to, expected);
    npy_close(to, bound);
}

static bool is_dumped_name(const char *name) {
    regex_t dumped;
    if (regcomp(&dumped,
                "^(input[0-9]+|(input[0-9]+|output[0-9]*)[.](scale|zero_point|offset)|"
                "(output[0-9]+[.])?(actual|expected|bound))[.]npy$",
                REG_EXTENDED | REG_NOSUB) != 0) {
        return false;
    }
    const bool matches = regexec(&dumped, name, 0, NULL, 0) == 0;
    regfree(&dumped);
    return matches;
}

/* This failure may have fewer tensors than the one that was saved here before. */
static void remove_earlier_dump(dumper *to) {
    DIR *folder = opendir(to->folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (is_dumped_name(entry->d_name) && unlinkat(dirfd(folder), entry->d_name, 0) != 0) {
            to->error = errno;
        }
    }
    if (folder) {
        closedir(folder);
    }
}

/* The files of the first have no number. */
static void dump_output(dumper *to, const failed_attempt *failed, int number) {
    char stem[24] = "output";
    char prefix[32] = "";
    if (number > 0) {
        snprintf(stem, sizeof stem, "output%d", number);
        snprintf(prefix, sizeof prefix, "%s.", stem);
    }
    ref_arithmetic declared = failed->declared;
    declared.output = number;
    to->expected = expected_under(failed->expected, &declared);
    dump_scales(to, stem, to->expected->output);
    if (failed->has_output) {
        dump_stored(to, prefix, "actual", &failed->tensors->views[OUTPUT_SLOT + number],
                    OUTPUT_SLOT + number);
    }
    if (failed->has_output || failed->inputs->held) {
        dump_expected(to, prefix);
    }
}

bool dump_tensors(const char *folder, const failed_attempt *failed) {
    const ref_problem *oracle = failed->tensors->oracle;
    dumper to = {folder, failed->inputs, NULL, 0};
    make_folders(folder);
    remove_earlier_dump(&to);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        char stem[24];
        snprintf(stem, sizeof stem, "input%d", slot);
        if (oracle->inputs[slot].present) {
            dump_stored(&to, stem, "", &oracle->inputs[slot], slot);
            dump_scales(&to, stem, &oracle->inputs[slot]);
        }
    }
    for (int number = 0; number <= oracle->later_output_count; number++) {
        if (oracle->outputs[number].present) {
            dump_output(&to, failed, number);
        }
    }
    if (to.error) {
        fprintf(stderr, "plumbline: cannot write the tensors to %s: %s\n", folder,
                strerror(to.error));
    }
    return !to.error;
}

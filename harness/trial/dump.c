#include "harness/trial/dump.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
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
    const expected_output *expected;
    int error; /* The first errno. */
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

static void dump_scales(dumper *to, const char *stem, const ref_view *view) {
    ref_box shape = {.rank = view->scale_count > 1 ? view->rank : 0};
    for (int axis = 0; axis < shape.rank; axis++) {
        shape.shape[axis] = axis == view->quantized_axis ? view->scale_count : 1;
    }
    for (int i = 0; view->scale_count > 0 && i < 2; i++) {
        FILE *file = npy_create(to, stem, i ? ".zero_point" : ".scale", i ? "<i4" : "<f4", &shape);
        if (file) {
            fwrite(i ? (const void *)view->zero_points : view->scales, sizeof(float),
                   view->scale_count, file);
        }
        npy_close(to, file);
    }
}

static ref_lines logical_lines(const ref_view *view, const ref_box *box) {
    ref_view packed = *view;
    ref_view_pack(&packed);
    return ref_lines_of(&packed, box);
}

/* An input is made again, since the kernel may have changed the placed one. */
static void dump_stored(dumper *to, const char *stem, const ref_view *view, int slot) {
    const ref_box whole = ref_view_box(view);
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    FILE *file = npy_create(to, stem, "", ref_format_of(view->dtype)->numpy, &whole);
    for (ref_lines line = logical_lines(view, &whole); file && !ferror(file) && line.count > 0;
         ref_lines_next(&line)) {
        char elements[REF_LINE * sizeof(int64_t)];
        if (slot != OUTPUT_SLOT) {
            inputs_write_line(to->inputs, slot, &line, elements);
        }
        for (int64_t i = 0; slot == OUTPUT_SLOT && i < line.count; i++) {
            memcpy(elements + i * bytes,
                   ref_view_address(view, line.index) + i * view->strides[line.axis], bytes);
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
    const ref_view *output = &to->expected->oracle->output;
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

static void dump_expected(dumper *to) {
    const ref_box whole = ref_view_box(&to->expected->oracle->output);
    FILE *expected = npy_create(to, "expected", "", "<f8", &whole);
    FILE *bound = npy_create(to, "bound", "", "<f8", &whole);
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
    static const char *const others[] = {"actual.npy",       "expected.npy",          "bound.npy",
                                         "output.scale.npy", "output.zero_point.npy", NULL};
    static const char *const endings[] = {".npy", ".scale.npy", ".zero_point.npy", NULL};
    const char *const *words = others;
    if (strncmp(name, "input", strlen("input")) == 0 && isdigit((unsigned char)name[5])) {
        name += strlen("input") + strspn(name + strlen("input"), "0123456789");
        words = endings;
    }
    while (*words && strcmp(*words, name) != 0) {
        words++;
    }
    return *words != NULL;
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

bool dump_tensors(const char *folder, const failed_attempt *failed) {
    const ref_problem *oracle = failed->tensors->oracle;
    dumper to = {folder, failed->inputs, failed->expected, 0};
    make_folders(folder);
    remove_earlier_dump(&to);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        char stem[24];
        snprintf(stem, sizeof stem, "input%d", slot);
        if (oracle->inputs[slot].present) {
            dump_stored(&to, stem, &oracle->inputs[slot], slot);
            dump_scales(&to, stem, &oracle->inputs[slot]);
        }
    }
    dump_scales(&to, "output", &oracle->output);
    if (failed->has_output) {
        dump_stored(&to, "actual", &failed->tensors->views[OUTPUT_SLOT], OUTPUT_SLOT);
    }
    if (failed->has_output || failed->inputs->held) {
        dump_expected(&to);
    }
    if (to.error) {
        fprintf(stderr, "plumbline: cannot write the tensors to %s: %s\n", folder,
                strerror(to.error));
    }
    return !to.error;
}

/* `init`: a folder with a working backend, from the files in examples/starters/. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/cli/commands.h"
#include "harness/cli/init_operator.h"
#include "harness/cli/installed.h"
#include "harness/cli/options.h"
#include "harness/os/process.h"

#define DEFAULT_OPERATOR "Relu"
#define MOST_FILES 5
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct {
    const char *name, *other_name;
    const char *starter; /* The ending of the starters that it uses. */
    const char *source;
    const char *compiler, *flags, *standard; /* For the Makefile. NULL if nothing is compiled. */
    const char *setup;                       /* Steps for the CI job. */
} language;

static const language languages[] = {
    {"c", "c", "c", "backend.c", "CC", "CFLAGS", "-std=gnu11", ""},
    {"c++", "cpp", "c", "backend.cpp", "CXX", "CXXFLAGS", "-std=gnu++20", ""},
    {"python", "py", "py", "backend.py",
     .setup = "      - run: sudo apt-get -qy install python3-numpy\n"},
};

typedef struct {
    const char *from, *to;
} planned_file;

typedef struct {
    const ref_operator *op;
    const language *tongue;
    bool has_placeholder;
    int count;
    planned_file files[MOST_FILES];
    memory_pool pool;
} project;

/* As a word of a recipe, in the value of a variable. Frees the path. */
static void write_make_path(FILE *out, char *path) {
    char *word = NULL;
    size_t size = 0;
    FILE *quoted = must(open_memstream(&word, &size));
    write_shell_word(quoted, path);
    fclose(quoted);
    for (const char *next = word; *next; next++) {
        fprintf(out, "%s%c", *next == '$' ? "$" : *next == '#' ? "\\" : "", *next);
    }
    free(word);
    free(path);
}

static char *program_path(void) {
    char *folder = program_folder();
    char *path = text_format("%s/plumbline", folder);
    free(folder);
    return path;
}

static bool write_field(FILE *out, const project *made, const char *name) {
    const language *tongue = made->tongue;
    const char *const reference =
        " \\\n\t    -ldl -DREFERENCE=\"\\\"$$(dirname \"$$(realpath \"$$(command -v "
        "$(PLUMBLINE))\")\")/lib/backends/ref.so\\\"\"";
    const char *const texts[][2] = {
        {"OP", made->op->name},     {"ABOUT", made->op->about},
        {"SOURCE", tongue->source}, {"COMPILER", tongue->compiler},
        {"FLAGS", tongue->flags},   {"STANDARD", tongue->standard},
        {"SETUP", tongue->setup},   {"REFERENCE", made->has_placeholder ? reference : ""}};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (strcmp(name, texts[i][0]) == 0 && texts[i][1]) {
            fputs(texts[i][1], out);
            return true;
        }
    }
    if (strcmp(name, "PROGRAM") == 0) {
        write_make_path(out, program_path());
    } else if (strcmp(name, "INCLUDE") == 0) {
        write_make_path(out, installed_path("include", "include"));
    } else if (strcmp(name, "TYPES") == 0) {
        write_starter_types(out, made->op, !tongue->compiler);
    } else if (strcmp(name, "ATTRIBUTES") == 0) {
        write_starter_attributes(out, made->op);
    } else if (strcmp(name, "LEGEND") == 0) {
        write_starter_legend(out, made->op, !tongue->compiler);
    } else {
        return false;
    }
    return true;
}

/* Fills in each @FIELD@. */
static void write_line(FILE *out, const project *made, const char *line) {
    while (*line) {
        const int length = *line == '@' ? (int)strspn(line + 1, CAPITALS) : 0;
        char name[16];
        snprintf(name, sizeof name, "%.*s", length, line + 1);
        if (length > 0 && line[length + 1] == '@' && write_field(out, made, name)) {
            line += length + 2;
        } else {
            fputc(*line++, out);
        }
    }
}

static bool cannot(const char *verb, const char *path) {
    fprintf(stderr, "plumbline: cannot %s %s: %s\n", verb, path, strerror(errno));
    return false;
}

static bool write_file(const project *made, const planned_file *file) {
    char *folder = text_format("%.*s", (int)(strrchr(file->to, '/') - file->to), file->to);
    make_folders(folder);
    free(folder);
    FILE *in = fopen(file->from, "re");
    if (!in) {
        return cannot("read", file->from);
    }
    FILE *out = fopen(file->to, "wxe");
    char *line = NULL;
    for (size_t room = 0; out && getline(&line, &room, in) > 0;) {
        write_line(out, made, line);
    }
    const bool written = (out && close_written(out)) || cannot("write", file->to);
    free(line);
    fclose(in);
    return written;
}

/* `name` is a path in the source tree. */
static const char *shipped(project *made, const char *name) {
    char *path = installed_path(name, pool_format(&made->pool, "share/plumbline/%s", name));
    const char *kept = pool_format(&made->pool, "%s", path);
    free(path);
    return kept;
}

static void plan_files(project *made, const char *folder) {
    memory_pool *pool = &made->pool;
    const char *starters = shipped(made, "examples/starters");
    const char *ending = made->tongue->starter;
    const char *sweep = pool_format(pool, "cases/sweeps/%s.yaml", made->op->name);
    const char *own = pool_format(pool, "%s/%s.%s", starters, made->op->name, ending);
    made->has_placeholder = access(own, F_OK) != 0;
    const planned_file files[MOST_FILES] = {
        {made->has_placeholder ? pool_format(pool, "%s/any.%s.in", starters, ending) : own,
         pool_format(pool, "%s/%s", folder, made->tongue->source)},
        {shipped(made, sweep), pool_format(pool, "%s/cases/%s.yaml", folder, made->op->name)},
        {pool_format(pool, "%s/Makefile.%s.in", starters, ending),
         pool_format(pool, "%s/Makefile", folder)},
        {pool_format(pool, "%s/ci.yml.in", starters),
         pool_format(pool, "%s/.github/workflows/plumbline.yml", folder)},
        {pool_format(pool, "%s/placeholder.h", starters),
         pool_format(pool, "%s/placeholder.h", folder)}};
    memcpy(made->files, files, sizeof files);
    made->count = made->has_placeholder && made->tongue->compiler ? MOST_FILES : MOST_FILES - 1;
}

/* So that it writes all of them or none. */
static bool can_write_all(const project *made) {
    for (const planned_file *file = made->files; file < made->files + made->count; file++) {
        struct stat status;
        if (access(file->from, R_OK) != 0) {
            return cannot("read", file->from);
        }
        if (lstat(file->to, &status) == 0) {
            fprintf(stderr, "plumbline: %s exists, and init overwrites nothing\n", file->to);
            return false;
        }
        if (errno != ENOENT) {
            return cannot("write", file->to);
        }
    }
    return true;
}

static const language *language_named(const char *name) {
    for (const language *one = languages; one < languages + COUNT_OF(languages); one++) {
        if (strcasecmp(name, one->name) == 0 || strcasecmp(name, one->other_name) == 0) {
            return one;
        }
    }
    fprintf(stderr, "plumbline: --language takes c, c++ or python, not '%s'\n", name);
    return NULL;
}

static bool choose(const run_options *options, project *made) {
    const word_list *ops = &options->wanted.ops;
    if (options->paths.count != 1 || ops->count > 1) {
        fputs("plumbline: init takes one folder, and at most one --op\n", stderr);
        return false;
    }
    made->op = operator_argument(ops->count ? ops->items[0] : DEFAULT_OPERATOR);
    if (made->op->stages) {
        fputs("plumbline: init takes an operator without steps; add those to its row\n", stderr);
        return false;
    }
    made->tongue = options->language ? language_named(options->language) : languages;
    return made->tongue != NULL;
}

static void say_what_is_next(const project *made, const char *folder) {
    if (made->has_placeholder) {
        printf("Plumbline's reference stands in for your %s until you call that in %s.\n",
               made->op->name, made->tongue->source);
    }
    fputs("Next: make -C ", stdout);
    write_shell_word(stdout, folder);
    puts(" check");
}

int command_init(const run_options *options) {
    project made = {0};
    if (!choose(options, &made)) {
        return STATUS_BAD_INPUT;
    }
    plan_files(&made, options->paths.items[0]);
    bool going = can_write_all(&made);
    for (int i = 0; going && i < made.count; i++) {
        going = write_file(&made, &made.files[i]);
        if (going) {
            printf("Wrote %s\n", made.files[i].to);
        }
    }
    if (going) {
        say_what_is_next(&made, options->paths.items[0]);
    }
    pool_free(&made.pool);
    return going ? STATUS_HELD : STATUS_BAD_INPUT;
}

#include "harness/backend/python.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/hash.h"
#include "harness/base/text.h"

bool is_python_file(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && strcmp(ending, ".py") == 0;
}

char *python_program(const char *path) {
    const char *chosen = getenv("PLUMBLINE_PYTHON");
    if (chosen && *chosen) {
        return text_format("%s", chosen);
    }
    char *link = text_format("%s.python", path);
    char *fetched = realpath(link, NULL);
    free(link);
    return fetched ? fetched : text_format("python3");
}

uint64_t python_source_hash(const char *path) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return 0;
    }
    uint64_t key = 0;
    for (int byte; (byte = getc(file)) != EOF;) {
        key = hash_at(key, byte);
    }
    fclose(file);
    return key;
}

#include "harness/backend/python.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/hash.h"

bool is_python_file(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && strcmp(ending, ".py") == 0;
}

const char *python_program(void) {
    const char *chosen = getenv("PLUMBLINE_PYTHON");
    return chosen && *chosen ? chosen : "python3";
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

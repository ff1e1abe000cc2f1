/* What the fuzzers share. */
#ifndef HARNESS_TEST_FUZZ_FILE_OF_H
#define HARNESS_TEST_FUZZ_FILE_OF_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Saves the input in the current folder, which is the fuzzer's own. */
static inline const char *file_of(const uint8_t *data, size_t size) {
    FILE *file = fopen("input", "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0) {
        abort();
    }
    return "input";
}

#endif

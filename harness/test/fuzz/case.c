#include "harness/casefile/suite.h"
#include "harness/test/fuzz/file_of.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = file_of(data, size);
    suite all;
    suite_load(&all, &(word_list){1, &path}, &(selection){0}, stderr);
    suite_free(&all);
    return 0;
}

#include "harness/casefile/npy.h"
#include "harness/test/fuzz/file_of.h"
#include "ref/number.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = fopen(file_of(data, size), "rb");
    ref_box shape;
    double *values = NULL;
    npy_read(file, (plumb_dtype)(size % REF_DTYPE_COUNT), &shape, &values);
    free(values);
    fclose(file);
    return 0;
}

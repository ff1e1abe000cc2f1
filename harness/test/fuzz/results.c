/* Reads the input as results and as a baseline, and writes every kind of report from it. */
#include "harness/cli/commands.h"
#include "harness/test/fuzz/file_of.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = file_of(data, size);
    command_report(&(run_options){.program = "plumbline",
                                  .paths = {1, &path},
                                  .baseline = size % 2 ? path : NULL,
                                  .out = "out"});
    return 0;
}

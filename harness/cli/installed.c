#include "harness/cli/installed.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/os/process.h"

char *installed_path(const char *in_checkout, const char *in_prefix) {
    char *folder = program_folder();
    *strrchr(folder, '/') = '\0';
    char *path = text_format("%s/%s", folder, in_checkout);
    if (access(path, F_OK) != 0 && strrchr(folder, '/')) {
        free(path);
        *strrchr(folder, '/') = '\0';
        path = text_format("%s/%s", folder, in_prefix);
    }
    free(folder);
    return path;
}

#include "harness/base/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "harness/base/text.h"

void make_folders(const char *folder) {
    char *path = text_format("%s/", folder);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    free(path);
}

FILE *open_in(const char *folder, const char *name, const char *mode) {
    char *path = text_format("%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    free(path);
    return file;
}

bool close_written(FILE *file) {
    const bool whole = !ferror(file);
    return fclose(file) == 0 && whole;
}

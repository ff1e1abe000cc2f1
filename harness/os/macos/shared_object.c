#include "harness/os/shared_object.h"

#include <mach-o/fat.h>
#include <mach-o/loader.h>
#include <stdbool.h>
#include <string.h>

#include "harness/base/text.h"

char *read_architecture(FILE *file, const char **architecture) {
    struct mach_header_64 header = {0};
    const bool whole = fread(&header, sizeof header, 1, file) == 1;
    *architecture = HOST_ARCHITECTURE;
    /* From a universal file, the loader takes this machine's part or says that there is none. */
    if (header.magic == FAT_CIGAM || header.magic == FAT_CIGAM_64) {
        return NULL;
    }
    if (!whole || header.magic != MH_MAGIC_64 ||
        (header.filetype != MH_DYLIB && header.filetype != MH_BUNDLE)) {
        return text_format("it is not a shared object for macOS");
    }
    const bool on_arm = strcmp(HOST_ARCHITECTURE, "aarch64") == 0;
    return header.cputype == (on_arm ? CPU_TYPE_ARM64 : CPU_TYPE_X86_64)
               ? NULL
               : text_format("it is built for a processor (Mach-O type %#x) that cannot run here",
                             header.cputype);
}

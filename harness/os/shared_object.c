#include "harness/os/shared_object.h"

#include <elf.h>
#include <string.h>

#include "harness/base/text.h"

char *read_architecture(FILE *file, const char **architecture) {
    Elf64_Ehdr header;
    if (fread(&header, sizeof header, 1, file) != 1 ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_type != ET_DYN) {
        return text_format("it is not a shared object");
    }
    *architecture = header.e_machine == EM_AARCH64 ? "aarch64" : "x86_64";
    return header.e_machine == EM_AARCH64 ||
                   (header.e_machine == EM_X86_64 && strcmp(HOST_ARCHITECTURE, "x86_64") == 0)
               ? NULL
               : text_format("it is built for a processor (ELF machine %d) that cannot run here",
                             header.e_machine);
}

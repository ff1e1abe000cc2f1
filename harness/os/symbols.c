#include "harness/os/symbols.h"

#include <elf.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/text.h"

static bool read_at(int file, uint64_t offset, void *to, size_t bytes) {
    return pread(file, to, bytes, (off_t)offset) == (ssize_t)bytes;
}

static char *search_table(int file, const Elf64_Ehdr *header, const Elf64_Shdr *table,
                          uint64_t address) {
    Elf64_Shdr names;
    Elf64_Sym symbol;
    if (!read_at(file, header->e_shoff + table->sh_link * sizeof names, &names, sizeof names)) {
        return NULL;
    }
    for (uint64_t at = 0;
         at < table->sh_size && read_at(file, table->sh_offset + at, &symbol, sizeof symbol);
         at += sizeof symbol) {
        char name[200];
        if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC &&
            address - symbol.st_value < symbol.st_size) {
            const ssize_t count =
                pread(file, name, sizeof name, (off_t)(names.sh_offset + symbol.st_name));
            char *printable = text_printable(name, strnlen(name, count > 0 ? count : 0));
            char *text = text_format("%s+0x%" PRIx64, printable, address - symbol.st_value);
            free(printable);
            return text;
        }
    }
    return NULL;
}

char *symbol_at(const char *path, int64_t offset) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    char *found = NULL;
    Elf64_Ehdr header;
    Elf64_Shdr section;
    const bool is_elf =
        read_at(file, 0, &header, sizeof header) && memcmp(header.e_ident, ELFMAG, SELFMAG) == 0;
    for (int i = 0; is_elf && !found && i < header.e_shnum; i++) {
        if (read_at(file, header.e_shoff + i * sizeof section, &section, sizeof section) &&
            (section.sh_type == SHT_SYMTAB || section.sh_type == SHT_DYNSYM)) {
            found = search_table(file, &header, &section, offset);
        }
    }
    close(file);
    return found;
}

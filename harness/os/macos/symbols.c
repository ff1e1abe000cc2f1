#include "harness/os/symbols.h"

#include <fcntl.h>
#include <inttypes.h>
#include <mach-o/nlist.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"
#include "harness/os/macos/mach_file.h"

/* A symbol has no size, so this is the last one at or before the address. */
static char *search_table(int file, const struct symtab_command *table, uint64_t address) {
    struct nlist_64 symbol;
    struct nlist_64 best = {0};
    for (uint32_t i = 0; i < table->nsyms &&
                         read_at(file, table->symoff + i * sizeof symbol, &symbol, sizeof symbol);
         i++) {
        if (!(symbol.n_type & N_STAB) && (symbol.n_type & N_TYPE) == N_SECT &&
            symbol.n_value <= address && symbol.n_value > best.n_value) {
            best = symbol;
        }
    }
    char name[200];
    const ssize_t count = pread(file, name, sizeof name, (off_t)table->stroff + best.n_un.n_strx);
    if (!best.n_value || count <= 0) {
        return NULL;
    }
    char *printable = text_printable(name, strnlen(name, count));
    char *text =
        text_format("%s+0x%" PRIx64, printable + (*printable == '_'), address - best.n_value);
    free(printable);
    return text;
}

char *symbol_at(const char *path, int64_t offset) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    struct symtab_command table;
    const uint64_t at = find_command(file, LC_SYMTAB, 0);
    char *found =
        at && read_at(file, at, &table, sizeof table) ? search_table(file, &table, offset) : NULL;
    close(file);
    return found;
}

#include "harness/os/file_copy.h"

#include <sys/sendfile.h>

bool copy_file_part(int to, int from, int64_t start, int64_t end) {
    bool ok = true;
    for (off_t offset = start; ok && offset < end;) {
        ok = sendfile(to, from, &offset, end - offset) > 0;
    }
    return ok;
}

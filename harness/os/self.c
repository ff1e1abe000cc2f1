#include "harness/os/self.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define POLLED_AT_ONCE 128

int64_t relative_thread_count(void) {
    /* This folder has a link for each thread. */
    struct stat status = {0};
    stat("/proc/self/task", &status);
    return (int64_t)status.st_nlink;
}

int32_t open_descriptors_below(int limit) {
    struct pollfd descriptors[POLLED_AT_ONCE];
    int32_t count = 0;
    for (int first = 0; first < limit; first += POLLED_AT_ONCE) {
        const int polled = limit - first < POLLED_AT_ONCE ? limit - first : POLLED_AT_ONCE;
        for (int i = 0; i < polled; i++) {
            descriptors[i] = (struct pollfd){.fd = first + i};
        }
        poll(descriptors, polled, 0);
        for (int i = 0; i < polled; i++) {
            count += !(descriptors[i].revents & POLLNVAL);
        }
    }
    return count;
}

bool is_protection_fault(int signal_number) {
    return signal_number == SIGSEGV;
}

address_range widest_unmapped_range(void) {
    FILE *maps = fopen("/proc/self/maps", "re");
    address_range widest = {0};
    int64_t end_before = 0;
    char *line = NULL;
    for (size_t room = 0; maps && getline(&line, &room, maps) > 0;) {
        char *rest = NULL;
        const int64_t first = (int64_t)strtoull(line, &rest, 16);
        if (first > 0 && first - end_before > widest.bytes) {
            widest = (address_range){end_before, first - end_before};
        }
        end_before = (int64_t)strtoull(rest + 1, NULL, 16);
    }
    free(line);
    if (maps) {
        fclose(maps);
    }
    return widest;
}

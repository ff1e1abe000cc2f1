#include "harness/run/bench.h"

#include "harness/base/allocate.h"
#include "harness/base/clock.h"

void bench_retire(bench *place) {
    if (place->link.process) {
        sleep_until(place->watched_at + BRIEFLY_LATE_SECONDS);
    }
    while (place->kept_count < COUNT_OF(place->kept) &&
           link_take_late_access(&place->link, &place->kept[place->kept_count])) {
        place->kept_count++;
    }
    link_close(&place->link);
}

bool bench_take_late_access(bench *place, late_access *access) {
    if (place->kept_count == 0) {
        return link_take_late_access(&place->link, access);
    }
    *access = place->kept[--place->kept_count];
    return true;
}

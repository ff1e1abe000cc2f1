#include "harness/data/columns.h"

#include "harness/base/hash.h"

static int64_t extent_of(const ref_columns *columns, int column) {
    return (int64_t)columns->ranges[column].high + 1;
}

static bool are_coprime(int64_t a, int64_t b) {
    return b == 0 ? a == 1 : are_coprime(b, a % b);
}

/* Steps that share no factor with the number of places meet each place once. */
static double distinct_index(const ref_columns *columns, uint64_t key, int64_t index) {
    const int64_t tuple = index / columns->count;
    const int column = (int)(index % columns->count);
    const int64_t turn = tuple / columns->spacing % columns->run;
    const uint64_t run_key = hash_at(~key, tuple - turn * columns->spacing);
    int64_t places = 1;
    int64_t below = 1;
    for (int i = 0; i < columns->count; i++) {
        places *= extent_of(columns, i);
        below *= i > column ? extent_of(columns, i) : 1;
    }
    int64_t stride = 1 + hash_below(run_key, places);
    while (!are_coprime(stride, places)) {
        stride++;
    }
    const int64_t place =
        (int64_t)(((__int128)turn * stride + hash_below(hash_at(run_key, 0), places)) % places);
    const int64_t extent = extent_of(columns, column);
    const int64_t coordinate = place / below % extent;
    return (double)(hash_at(key, index) & 1 ? coordinate - extent : coordinate);
}

double value_in_column(const ref_columns *columns, uint64_t key, double step, int64_t index) {
    if (columns->run > 0) {
        return distinct_index(columns, key, index);
    }
    const int64_t column = index % columns->count;
    const double first = ceil(columns->ranges[column].low / step);
    const double count = floor(columns->ranges[column].high / step) - first + 1;
    return step * (first + (double)hash_below(hash_at(key, index), (int64_t)fmax(count, 1)));
}

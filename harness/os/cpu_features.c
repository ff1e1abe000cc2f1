#include "harness/os/cpu_features.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    int source, bit;
} feature_row;

static void add_word(char *words, const char *name, int number) {
    const size_t length = strlen(words);
    snprintf(words + length, FEATURES_SIZE - length, "%s%s%.0d", length ? " " : "", name, number);
}

#if defined(__aarch64__)
static const char lengths[] = "sve128 sve256 sve512 sve1024 sve2048 "
                              "sme128 sme256 sme512 sme1024 sme2048";
#endif

#if defined(__aarch64__) && defined(__APPLE__)
#include <sys/sysctl.h>

/* A row's source is its place here. */
static const char *const keys[] = {"FEAT_LSE",  "FEAT_RDM",  "FEAT_FP16", "FEAT_DotProd",
                                   "FEAT_FHM",  "FEAT_I8MM", "FEAT_BF16", "FEAT_SVE",
                                   "FEAT_SVE2", "FEAT_SME",  "FEAT_SME2", "FEAT_SVE2p1"};
static const feature_row rows[] = {{"lse", 0, 0},
                                   {"rdm", 1, 0},
                                   {"fp16", 2, 0},
                                   {"dotprod", 3, 0},
                                   {"fhm", 4, 0},
                                   {"i8mm", 5, 0},
                                   {"bf16", 6, 0},
                                   {"sve", 7, 0},
                                   {"sve2", 8, 0},
                                   {"sve2p1", 11, 0},
                                   {"sme", 9, 0},
                                   {"sme2", 10, 0},
                                   {0}};

/* 0 for a key that the system does not know. */
static int optional_value(const char *key) {
    char name[64];
    int64_t value = 0;
    snprintf(name, sizeof name, "hw.optional.arm.%s", key);
    sysctlbyname(name, &value, &(size_t){sizeof value}, NULL, 0);
    return (int)value;
}

static bool is_present(const feature_row *row) {
    return optional_value(keys[row->source]) != 0;
}

static void add_lengths(char *words) {
    const int bytes = optional_value("sme_max_svl_b");
    if (bytes > 0) {
        add_word(words, "sme", 8 * bytes);
    }
}
#elif defined(__aarch64__)
#include <sys/auxv.h>
#include <sys/prctl.h>

/* Linux's numbers, which older headers lack. */
enum { GET_SVE_LENGTH = 51, GET_SME_LENGTH = 64, LENGTH_MASK = 0xffff };

static const feature_row rows[] = {{"lse", AT_HWCAP, 8},
                                   {"rdm", AT_HWCAP, 12},
                                   {"fp16", AT_HWCAP, 10},
                                   {"dotprod", AT_HWCAP, 20},
                                   {"fhm", AT_HWCAP, 23},
                                   {"i8mm", AT_HWCAP2, 13},
                                   {"bf16", AT_HWCAP2, 14},
                                   {"sve", AT_HWCAP, 22},
                                   {"sve2", AT_HWCAP2, 1},
                                   {"sve2p1", AT_HWCAP2, 36},
                                   {"sme", AT_HWCAP2, 23},
                                   {"sme2", AT_HWCAP2, 37},
                                   {0}};

static bool is_present(const feature_row *row) {
    return getauxval(row->source) >> row->bit & 1;
}

static void add_length(char *words, const char *extension, int request) {
    const int answer = prctl(request, 0, 0, 0, 0);
    if (answer > 0 && has_feature(words, extension, strlen(extension))) {
        add_word(words, extension, 8 * (answer & LENGTH_MASK));
    }
}

static void add_lengths(char *words) {
    add_length(words, "sve", GET_SVE_LENGTH);
    add_length(words, "sme", GET_SME_LENGTH);
}
#else
#include <cpuid.h>

enum { LEAF_1_ECX, LEAF_7_EBX, LEAF_7_ECX, LEAF_7_1_EAX };
enum { OSXSAVE_BIT = 27, YMM_STATE = 0x06, ZMM_STATE = 0xe6 };

static const feature_row rows[] = {
    {"sse4.2", LEAF_1_ECX, 20},     {"avx", LEAF_1_ECX, 28},         {"f16c", LEAF_1_ECX, 29},
    {"fma", LEAF_1_ECX, 12},        {"avx2", LEAF_7_EBX, 5},         {"avxvnni", LEAF_7_1_EAX, 4},
    {"avx512f", LEAF_7_EBX, 16},    {"avx512bw", LEAF_7_EBX, 30},    {"avx512vl", LEAF_7_EBX, 31},
    {"avx512vnni", LEAF_7_ECX, 11}, {"avx512bf16", LEAF_7_1_EAX, 5}, {0}};
static const char lengths[] = "";

static unsigned register_of(int source) {
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    __get_cpuid_count(source == LEAF_1_ECX ? 1 : 7, source == LEAF_7_1_EAX, &a, &b, &c, &d);
    return source == LEAF_7_1_EAX ? a : source == LEAF_7_EBX ? b : c;
}

/* The system must also save the wider registers. */
static bool is_present(const feature_row *row) {
    const unsigned wanted = row == rows                            ? 0
                            : strncmp(row->name, "avx512", 6) == 0 ? ZMM_STATE
                                                                   : YMM_STATE;
    unsigned saved = 0;
    if (register_of(LEAF_1_ECX) >> OSXSAVE_BIT & 1) {
        __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    }
    return (saved & wanted) == wanted && register_of(row->source) >> row->bit & 1;
}

static void add_lengths(const char *words) {
    (void)words;
}
#endif

void read_cpu_features(char words[FEATURES_SIZE]) {
    *words = '\0';
    for (const feature_row *row = rows; row->name; row++) {
        if (is_present(row)) {
            add_word(words, row->name, 0);
        }
    }
    add_lengths(words);
}

size_t next_feature(const char **words) {
    *words += strspn(*words, " ,");
    return strcspn(*words, " ,");
}

bool has_feature(const char *features, const char *word, size_t length) {
    for (size_t own; (own = next_feature(&features)); features += own) {
        if (own == length && memcmp(features, word, length) == 0) {
            return true;
        }
    }
    return false;
}

const char *first_lacking_feature(const char *features, const char *needs) {
    for (size_t length; (length = next_feature(&needs)); needs += length) {
        if (!has_feature(features, needs, length)) {
            return needs;
        }
    }
    return NULL;
}

bool is_feature(const char *word, size_t length) {
    bool found = has_feature(lengths, word, length);
    for (const feature_row *row = rows; row->name; row++) {
        found = found || has_feature(row->name, word, length);
    }
    return found;
}

int vector_bits(const char *features, const char *extension) {
    const size_t stem = strlen(extension);
    for (size_t length; (length = next_feature(&features)); features += length) {
        const long bits =
            strncmp(features, extension, stem) == 0 ? strtol(features + stem, NULL, 10) : 0;
        /* The 2 of "sve2" and "sve2p1" is a version. */
        if (bits >= 128) {
            return (int)bits;
        }
    }
    return 0;
}

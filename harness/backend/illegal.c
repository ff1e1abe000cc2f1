#include "harness/backend/illegal.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "harness/backend/emulation.h"
#include "harness/base/pool.h"
#include "harness/base/string_map.h"
#include "harness/base/text.h"
#include "harness/os/symbols.h"
#include "harness/transport/target.h"

#define EVEX_PREFIX "62"

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static char *place_of(const backend *target, const char *object, int64_t offset) {
    if (!*object) {
        return text_format("in generated code");
    }
    /* On another machine, the backend is a copy. */
    const bool own = strcmp(file_name(object), file_name(target->path)) == 0;
    char *symbol =
        own || !target_is_remote() ? symbol_at(own ? target->path : object, offset) : NULL;
    char *place = symbol ? text_format("at %s in %s", symbol, file_name(object))
                         : text_format("at %s+0x%" PRIx64, file_name(object), offset);
    free(symbol);
    return place;
}

static bool executes(const launch_site *site, const char *hex) {
    greeting heard;
    char *flag = text_format(INSTRUCTION_FLAG "%s", hex);
    free(launch_once(site, (const char *[]){NO_BACKEND, flag, NULL}, &heard));
    free(flag);
    greeting_free(&heard);
    return heard.handshake.knows_instruction;
}

static const char *advice_on(memory_pool *pool, const backend *target, const char *hex) {
    const launch_site *site = &target->site;
    if (strstr(target->handshake.cpu_features, "sme") && executes(site, hex)) {
        return "the processor has it, but not in streaming mode";
    }
    for (const processor *cpu = processors; cpu->name; cpu++) {
        if (strcmp(cpu->architecture, site->architecture) != 0) {
            continue;
        }
        const emulation *other =
            emulation_of(cpu, target_is_remote() ? NULL : target->start.launcher);
        if (!other->why_not && executes(&other->site, hex)) {
            return pool_format(pool, "the processor lacks it, and --cpu %s has it", cpu->name);
        }
    }
    return strcmp(site->architecture, "aarch64") == 0
               ? "no processor that `plumbline cpus` offers has it, outside streaming mode"
           : strncmp(hex, EVEX_PREFIX, strlen(EVEX_PREFIX)) == 0
               ? "it needs AVX-512, as on Sapphire Rapids or Zen 4, which qemu does not emulate"
               : "no processor that `plumbline cpus` offers has it";
}

char *explain_illegal_instruction(const backend *target, const illegal_instruction *found) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static memory_pool pool;
    static string_map advice_given;
    char *object = text_printable(found->object, strnlen(found->object, sizeof found->object));
    char *hex = text_printable(found->hex, strnlen(found->hex, sizeof found->hex));
    char *key = text_format("%s %s", target->handshake.cpu_features, hex);
    /* Each answer takes several emulators' starts, and shrinking asks again and again. */
    pthread_mutex_lock(&lock);
    const char **advice = string_map_add(&pool, &advice_given, key, sizeof *advice);
    *advice = *advice ? *advice : advice_on(&pool, target, hex);
    pthread_mutex_unlock(&lock);
    char *place = place_of(target, object, found->offset);
    char *text = text_format("%s: %s", place, *advice);
    free(place);
    free(key);
    free(hex);
    free(object);
    return text;
}

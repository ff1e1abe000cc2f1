#include "harness/backend/processors.h"

#include <strings.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/words.h"

#define ARMV8_2 "lse rdm fp16 dotprod"
#define ARMV8_6 ARMV8_2 " fhm i8mm bf16"
/* qemu emulates pointer authentication slowly. */
#define QEMU_MAX "max,pauth=off"

#define SVE(bits, bytes)                                                                           \
    .name = "sve" #bits, "aarch64", ARMV8_6 " sve sve2 sve" #bits,                                 \
    QEMU_MAX ",sme=off,sve-default-vector-length=" #bytes
/* The two lengths differ, so that a kernel which takes one for the other fails. No shipped
 * processor allows NEON in streaming mode. */
#define SME(label, more, bits, bytes, sve_bits, sve_bytes)                                         \
    .name = (label), "aarch64", ARMV8_6 " sve sve2 sme" more " sve" #sve_bits " sme" #bits,        \
    QEMU_MAX ",sme_fa64=off,sme-default-vector-length=" #bytes                                     \
             ",sve-default-vector-length=" #sve_bytes

/* `check=off` keeps qemu from listing the system's features that it leaves out. */
const processor processors[] = {
    {.name = "cortex-a53", "aarch64", "", "cortex-a53"},
    {.name = "neoverse-n1", "aarch64", ARMV8_2, "neoverse-n1", .preferred = true},
    {.name = "neon-i8mm", "aarch64", ARMV8_6, QEMU_MAX ",sme=off,sve=off", .preferred = true},
    {.name = "neoverse-v1", "aarch64", ARMV8_2 " fhm i8mm sve sve256", "neoverse-v1,pauth=off"},
    {SVE(128, 16)},
    {SVE(256, 32)},
    {SVE(512, 64), .preferred = true},
    {SVE(1024, 128)},
    {SVE(2048, 256)},
    {SME("sme128", "", 128, 16, 256, 32)},
    {SME("sme512", "", 512, 64, 128, 16), .preferred = true},
    {SME("sme2-128", " sme2 sve2p1", 128, 16, 512, 64)},
    {SME("sme2-512", " sme2 sve2p1", 512, 64, 256, 32), .preferred = true},
    {.name = "nehalem", "x86_64", "sse4.2", "Nehalem,check=off"},
    {.name = "sandybridge", "x86_64", "sse4.2 avx", "SandyBridge,check=off"},
    {.name = "haswell", "x86_64", "sse4.2 avx f16c fma avx2", "Haswell-noTSX,check=off"},
    {.name = "zen", "x86_64", "sse4.2 avx f16c fma avx2", "EPYC,check=off"},
    {0}};

const processor *processor_named(const char *name) {
    const processor *cpu = processors;
    while (cpu->name && strcasecmp(cpu->name, name) != 0) {
        cpu++;
    }
    return cpu->name ? cpu : NULL;
}

char *explain_unknown_processor(const char *name) {
    const char *names[COUNT_OF(processors)];
    for (int i = 0; i < COUNT_OF(processors); i++) {
        names[i] = processors[i].name;
    }
    const char *nearest = nearest_word(name, names);
    return nearest ? text_format("unknown processor '%s'; did you mean '%s'?", name, nearest)
                   : text_format("unknown processor '%s'; 'plumbline cpus' lists them", name);
}

#include "harness/trial/breach.h"

#include <stdio.h>

static void append_registers(uint32_t found, verdict *out) {
    const char *before = "";
    for (int i = 0; i < BREACH_STREAMING; i++) {
        char name[16] = "sp";
        if (i != BREACH_SP) {
            snprintf(name, sizeof name, i < BREACH_D8 ? "x%d" : "d%d",
                     i < BREACH_D8 ? 19 + i : 8 + i - BREACH_D8);
        }
        if (found >> i & 1) {
            verdict_append(out, before);
            verdict_append(out, name);
            before = ", ";
        }
    }
}

bool check_breaches(breaches found, verdict *out) {
    const uint32_t own = found.in_tasks ? found.in_tasks : found.in_run;
    if (!own) {
        return true;
    }
    const bool streams = own >> BREACH_STREAMING & 1;
    const bool keeps_za = own >> BREACH_ZA & 1;
    const uint32_t registers = own & ((1U << BREACH_STREAMING) - 1);
    verdict_fail(out, REASON_CLOBBER, "%s returned%s%s", found.in_tasks ? "a task" : "run",
                 streams ? " in streaming mode" : "", keeps_za ? " with ZA on" : "");
    if (registers) {
        verdict_append(out, streams || keeps_za ? ", and" : "");
        verdict_append(out, " without restoring callee-saved ");
        append_registers(registers, out);
    }
    return false;
}

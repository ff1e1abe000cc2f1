#include "opt/core/status.h"

#include <stdarg.h>
#include <stdio.h>

void opt_explain(plumb_message *message, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(message->text, sizeof message->text, format, values);
    va_end(values);
}

#include "harness/base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "harness/base/allocate.h"

char *text_format(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return must(length < 0 ? NULL : text);
}

char *text_printable(const char *bytes, size_t count) {
    char *text = allocate(count + 1, 4);
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        const unsigned char byte = bytes[i];
        end += isprint(byte) || byte == '\n' ? sprintf(end, "%c", byte)
                                             : sprintf(end, "\\x%02x", byte);
    }
    return text;
}

void write_shell_word(FILE *out, const char *word) {
    const char *c = word;
    while (*c && (isalnum((unsigned char)*c) || strchr("@_-+=.,:/", *c))) {
        c++;
    }
    if (*word && !*c) {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (c = word; *c; c++) {
        if (*c == '\'') {
            fputs("'\\'", out);
        }
        fputc(*c, out);
    }
    fputc('\'', out);
}

void write_list(FILE *out, const int64_t *numbers, int count) {
    fputc('[', out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%" PRId64, i ? ", " : "", numbers[i]);
    }
    fputc(']', out);
}

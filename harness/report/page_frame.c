#include "harness/report/page_frame.h"

#include <stdlib.h>

#include "harness/os/embed.h"
#include "harness/results/json.h"

EMBED(page_start, "reports/assets/page.html");
EMBED(page_style, "reports/assets/page.css");
EMBED(page_parts, "reports/assets/parts.js");

/* With no '<' left in it, no text can end the script element that holds it. */
static void write_inert(FILE *out, const char *text) {
    for (; *text; text++) {
        if (*text == '<') {
            fputs("\\u003c", out);
        } else {
            fputc(*text, out);
        }
    }
}

void write_page_frame(FILE *out, const char *without_scripts, any_value data,
                      const char *const *scripts) {
    fprintf(out, "%s<noscript><p>%s</p></noscript>\n<style>\n%s</style>\n", page_start,
            without_scripts, page_style);
    fputs("<script id=\"digest\" type=\"application/json\">", out);
    char *text = json_text(data, (json_style){.digits = 9, .sorted = true});
    write_inert(out, text);
    free(text);
    fprintf(out, "</script>\n<script>\n%s", page_parts);
    for (; *scripts; scripts++) {
        fprintf(out, "\n%s", *scripts);
    }
    fputs("</script>\n</body>\n</html>\n", out);
}

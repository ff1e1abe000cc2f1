/* index.html: the page's assets around the digest. They are part of the program, so an installed
 * copy needs no other file. */
#include <stdlib.h>

#include "harness/base/text.h"
#include "harness/report/digest.h"

#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.globl " #name "\n.hidden " #name "\n" #name                    \
            ": .incbin \"reports/assets/" path "\"\n.byte 0\n.popsection")

EMBED(page_frame, "page.html");
EMBED(page_style, "page.css");
EMBED(page_parts, "parts.js");
EMBED(page_script, "page.js");
extern const char page_frame[], page_style[], page_parts[], page_script[];

/* With no '<' left in it, no text can end the script element that holds it. */
static int write_inert(const char *text, size_t size, void *out) {
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '<') {
            fputs("\\u003c", out);
        } else {
            fputc(text[i], out);
        }
    }
    return 0;
}

void write_page(FILE *out, const json_t *digest) {
    fputs(page_frame, out);
    fputs("<noscript><p>", out);
    write_total(out, json_object_get(digest, "total"));
    fprintf(out,
            "%s. The rest of this page needs JavaScript; summary.md does not.</p></noscript>\n",
            text_is(digest, "state", "incomplete") ? ", and the run is incomplete" : "");
    fprintf(out, "<style>\n%s</style>\n<script id=\"digest\" type=\"application/json\">",
            page_style);
    json_dump_callback(digest, write_inert, out,
                       JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(9));
    fprintf(out, "</script>\n<script>\n%s\n%s</script>\n</body>\n</html>\n", page_parts,
            page_script);
}

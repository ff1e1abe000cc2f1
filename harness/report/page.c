/* index.html: the page's assets around the digest. */
#include "harness/os/embed.h"
#include "harness/report/digest.h"

EMBED(page_frame, "reports/assets/page.html");
EMBED(page_style, "reports/assets/page.css");
EMBED(page_parts, "reports/assets/parts.js");
EMBED(page_script, "reports/assets/page.js");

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
            text_is(digest, "state", "incomplete") ? ", and the run is incomplete"
            : json_object_get(digest, "trouble")   ? ", and the run fails"
                                                   : "");
    fprintf(out, "<style>\n%s</style>\n<script id=\"digest\" type=\"application/json\">",
            page_style);
    json_dump_callback(digest, write_inert, out,
                       JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(9));
    fprintf(out, "</script>\n<script>\n%s\n%s</script>\n</body>\n</html>\n", page_parts,
            page_script);
}

/* index.html: the page's assets around the digest. */
#include "harness/os/embed.h"
#include "harness/report/wording.h"
#include "harness/report/writers.h"

EMBED(page_frame, "reports/assets/page.html");
EMBED(page_style, "reports/assets/page.css");
EMBED(page_parts, "reports/assets/parts.js");
EMBED(page_script, "reports/assets/page.js");

void write_page(FILE *out, const run_digest *digest) {
    fputs(page_frame, out);
    fputs("<noscript><p>", out);
    write_total(out, &digest->total);
    fprintf(out,
            "%s. The rest of this page needs JavaScript; summary.md does not.</p></noscript>\n",
            digest->state == RUN_INCOMPLETE ? ", and the run is incomplete"
            : digest->run_error             ? ", and the run fails"
                                            : "");
    fprintf(out, "<style>\n%s</style>\n<script id=\"digest\" type=\"application/json\">",
            page_style);
    write_page_data(out, digest);
    fprintf(out, "</script>\n<script>\n%s\n%s</script>\n</body>\n</html>\n", page_parts,
            page_script);
}

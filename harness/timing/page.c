#include "harness/timing/page.h"

#include <errno.h>

#include "harness/base/files.h"
#include "harness/os/embed.h"
#include "harness/report/page_frame.h"
#include "harness/schedule/plan_head.h"
#include "harness/timing/table.h"

EMBED(bench_script, "reports/assets/bench.js");

static any_value with_own_texts(memory_pool *pool, any_value value) {
    if (value.kind == ANY_TEXT) {
        value.text = pool_text(pool, value.text);
    }
    for (int64_t i = 0; value.kind >= ANY_LIST && i < value.children.count; i++) {
        value.children.items[i] = with_own_texts(pool, value.children.items[i]);
    }
    return value;
}

void bench_page_add(bench_page *page, variant_figures variant) {
    memory_pool *pool = &page->pool;
    LIST_APPEND(pool, page->variants,
                with_own_texts(pool, fields_to_value(pool, &variant_figures_type, &variant)));
}

bool bench_page_write(bench_page *page, const run_plan *plan, const total_figures *total) {
    memory_pool *pool = &page->pool;
    const char *path = pool_format(pool, "%s/bench.html", plan->options->out);
    run_head *head = head_of_plan(plan);
    any_value data = fields_to_value(pool, &total_figures_type, total);
    add_member(pool, &data.children, "run", fields_to_value(pool, &head_type, head));
    add_member(pool, &data.children, "variants", (any_value){ANY_LIST, .children = page->variants});
    make_folders(plan->options->out);
    FILE *file = fopen(path, "we");
    if (file) {
        write_page_frame(file, "This page needs JavaScript.", data,
                         (const char *[]){bench_script, NULL});
    }
    const bool written = file && close_written(file);
    if (!written) {
        fprintf(stderr, "plumbline: cannot write %s: %s\n", path, strerror(errno));
    }
    head_free(head);
    return written;
}

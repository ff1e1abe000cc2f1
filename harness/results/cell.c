#include "harness/results/cell.h"

#include <inttypes.h>

const char *const covered_words[COVERED_KINDS] = {"memory", "fill", "lifecycle", "schedule",
                                                  "threads"};

cell_tally *cell_for(memory_pool *pool, string_map *cells, const result_record *record) {
    const variant_settings *settings = &record->settings;
    char key[64];
    snprintf(key, sizeof key, "%s %s", settings->dtype, settings->layout);
    cell_tally *cell = string_map_add(pool, cells, key, sizeof *cell);
    if (!cell->type) {
        cell->type = pool_text(pool, settings->dtype);
        cell->layout = pool_text(pool, settings->layout);
    }
    return cell;
}

static const char *word_for(any_value setting) {
    return setting.kind == ANY_TEXT ? setting.text : setting.kind == ANY_ABSENT ? "" : "custom";
}

static void note_settings(memory_pool *pool, cell_tally *cell, const variant_settings *settings) {
    char threads[24];
    snprintf(threads, sizeof threads, "%" PRId64, settings->threads);
    const char *const words[COVERED_KINDS] = {word_for(settings->memory), word_for(settings->fill),
                                              settings->lifecycle, settings->schedule, threads};
    for (int kind = 0; kind < COVERED_KINDS; kind++) {
        if (*words[kind]) {
            string_map_intern(pool, &cell->covered[kind], words[kind]);
        }
    }
}

static void note_sizes(cell_tally *cell, const result_record *record) {
    const tensor_settings *input;
    EACH_ITEM (input, record->settings.inputs) {
        cell->most_elements = ref_max(cell->most_elements, input ? element_count(input) : 1);
    }
    cell->most_elements =
        ref_max(cell->most_elements, element_count(output_of(&record->settings, 0)));
    cell->most_span_bytes = ref_max(cell->most_span_bytes, record->span_bytes.value);
    cell->most_workspace_bytes = ref_max(cell->most_workspace_bytes, record->workspace_bytes.value);
}

static void note_error(cell_tally *cell, const result_record *record) {
    const double worst = fmax(record->worst.value, record->aggregate.value);
    const bool beyond = record->verdict != VERDICT_PASS && (worst > 1 || record->bad.value > 0);
    double bin = 0;
    if (beyond) {
        bin = fmin(ERROR_BINS_WITHIN + fmax(ceil(log10(worst)), 1), ERROR_BINS - 1);
    } else if (worst > 0) {
        bin = fmax(ERROR_BINS_WITHIN + fmin(ceil(2 * log10(worst)), 0), 1);
    }
    cell->errors[(int)bin]++;
    if (!beyond && worst <= 1 && worst > cell->closest) {
        cell->closest = worst;
    }
}

void cell_note_run(memory_pool *pool, cell_tally *cell, const result_record *record) {
    note_settings(pool, cell, &record->settings);
    if (record->compared) {
        note_sizes(cell, record);
        note_error(cell, record);
    }
}

#include "lists/row_lengths.h"

#include <math.h>
#include <string.h>

static uint32_t measured_before(const TnListState *list, uint32_t row) {
    uint32_t low = 0, high = list->measured.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (list->measured.items[middle].row < row) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static double surplus_before(const TnListState *list, uint32_t row) {
    uint32_t count = measured_before(list, row);
    return count ? list->measured.items[count - 1].surplus : 0;
}

double tn_row_start(const TnListState *list, uint32_t row, double spacing) {
    return row * (list->item_size + spacing) + surplus_before(list, row);
}

uint32_t tn_row_at(const TnListState *list, double offset, double spacing) {
    uint32_t row = 0;
    for (uint32_t step = 1U << (31 - __builtin_clz(list->rows)); step; step /= 2) {
        if (row + step < list->rows && tn_row_start(list, row + step, spacing) <= offset + 1e-6) {
            row += step;
        }
    }
    return row;
}

bool tn_row_set_length(TnListState *list, uint32_t row, double length) {
    double before = surplus_before(list, row);
    double change = length - list->item_size - (surplus_before(list, row + 1) - before);
    if (fabs(change) < 1e-6) {
        return false;
    }
    uint32_t at = measured_before(list, row), count = list->measured.count;
    if (at == count || list->measured.items[at].row != row) {
        if (!TN_RESERVE(list->measured, count + 1)) {
            return false;
        }
        list->measured.count++;
        TnMeasuredRow *place = &list->measured.items[at];
        memmove(place + 1, place, (count - at) * sizeof *place);
        *place = (TnMeasuredRow){row, before};
    }
    for (; at < list->measured.count; at++) {
        list->measured.items[at].surplus += change;
    }
    return true;
}

void tn_rows_splice(TnListState *list, uint32_t row, int32_t change) {
    uint32_t end = change < 0 ? row - change : row, kept = measured_before(list, row);
    double lost = surplus_before(list, end) - surplus_before(list, row);
    for (uint32_t at = measured_before(list, end); at < list->measured.count; at++) {
        TnMeasuredRow old = list->measured.items[at];
        list->measured.items[kept++] = (TnMeasuredRow){old.row + change, old.surplus - lost};
    }
    list->measured.count = kept;
    list->rows += change;
}

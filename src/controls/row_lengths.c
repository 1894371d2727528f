#include "controls/row_lengths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double surplus_before(const TnListState *list, uint32_t row) {
    double sum = 0;
    for (; row; row &= row - 1) {
        sum += list->surplus[row - 1];
    }
    return sum;
}

double tn_row_start(const TnListState *list, uint32_t row, double spacing) {
    return row * (list->item_size + spacing) + surplus_before(list, row);
}

uint32_t tn_row_at(const TnListState *list, double offset, double spacing) {
    uint32_t row = 0;
    for (uint32_t step = list->surplus_size / 2; step; step /= 2) {
        double span = step * (list->item_size + spacing) + list->surplus[row + step - 1];
        if (row + step < list->rows && span <= offset) {
            row += step;
            offset -= span;
        }
    }
    return row;
}

bool tn_row_set_length(TnListState *list, uint32_t row, double length) {
    double change =
        length - list->item_size - (surplus_before(list, row + 1) - surplus_before(list, row));
    if (fabs(change) < 1e-6) {
        return false;
    }
    for (row++; row <= list->surplus_size; row += row & -row) {
        list->surplus[row - 1] += change;
    }
    return true;
}

// The entries that hold a row are those met by adding the lowest bit to its number.
static void forget_rows_from(TnListState *list, uint32_t kept) {
    for (uint32_t entry = list->rows; entry <= list->surplus_size; entry += entry & -entry) {
        list->surplus[entry - 1] = 0;
    }
    memset(list->surplus + kept, 0, (list->rows - kept) * sizeof(double));
    for (uint32_t entry = kept + (kept & -kept); kept && entry <= list->surplus_size;
         entry += entry & -entry) {
        list->surplus[entry - 1] =
            surplus_before(list, kept) - surplus_before(list, entry & (entry - 1));
    }
}

bool tn_rows_resize(TnListState *list, uint32_t rows) {
    if (rows < list->rows) {
        forget_rows_from(list, rows);
    }
    uint32_t old_size = list->surplus_size, size = old_size ? old_size : 16;
    while (size < rows) {
        size *= 2;
    }
    double *surplus =
        size == old_size ? list->surplus : realloc(list->surplus, size * sizeof(double));
    if (!surplus) {
        return false;
    }
    memset(surplus + old_size, 0, (size - old_size) * sizeof(double));
    // An entry at a power of two sums every row up to it.
    for (uint32_t top = old_size * 2; old_size && top <= size; top *= 2) {
        surplus[top - 1] = surplus[old_size - 1];
    }
    list->surplus = surplus;
    list->surplus_size = size;
    list->rows = rows;
    return true;
}

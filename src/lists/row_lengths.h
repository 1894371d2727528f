// The lengths of a recycled list's rows. A row that has not been seen has the estimate, and costs
// nothing to add.
#pragma once

#include "scene/control_state.h"

// Takes rows out at `row`, or for a positive `change` puts unseen ones in.
void tn_rows_splice(TnListState *list, uint32_t row, int32_t change);

// Where a row starts. `rows` itself gives the end of the last, plus one spacing.
double tn_row_start(const TnListState *list, uint32_t row, double spacing);

// The row at an offset, or the nearest. There must be at least one.
uint32_t tn_row_at(const TnListState *list, double offset, double spacing);

// False if it had that length already, or memory has run out.
bool tn_row_set_length(TnListState *list, uint32_t row, double length);

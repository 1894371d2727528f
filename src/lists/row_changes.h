// What the player or an animation does to a recycled row is meant for one item. It is noted here,
// and undone before the row shows another.
#pragma once

#include "controls/controls.h"

// Does nothing for a node that is in no recycled list.
void tn_row_note_change(TnControls *controls, const TnNode *node, TnPropertyKey key);

// Stops the row's animations, and gives each noted property its value in the template.
void tn_row_undo_changes(TnControls *controls, TnListItem *item, const TnNode *template);

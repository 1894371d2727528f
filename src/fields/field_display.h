// How an inputField shows its value, placeholder and caret in other nodes.
#pragma once

#include "controls/controls.h"

// `count` is the length of its value, in code points.
void tn_field_show(TnControls *controls, TnInputField *field, uint32_t count);

// Has that text node draw the field's caret and selection, in place of the one before.
void tn_field_lend_text(TnControls *controls, TnInputField *field, TnNodeId id);

// One frame of the caret. True while it goes on blinking.
bool tn_field_blink(TnControls *controls, TnNode *node, double dt);

// For TnControlClass.
uint32_t tn_field_controlled_channels(const TnNode *node, const TnNode *part, TnPropertyKey key);

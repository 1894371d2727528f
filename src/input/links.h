// Clicks on the links of rich text.
#pragma once

#include "input/input.h"

typedef struct TnLink {
    TnNodeId text;
    const char *id; // in that node's string, or NULL for no link
    uint32_t length;
} TnLink;

// The link under a pointer that has hit the node, if anything listens for a click on it.
TnLink tn_link_under(const TnInput *input, TnNodeId hit, const TnPointerInput *at);

// The event's `hit` is the text, and its `value` the offset and length of the id in that string.
void tn_click_link(TnInput *input, TnLink link, TnEvent details);

// A scroll view zooms by scaling its content, within zoomRange.
#pragma once

#include "scrolling/scroll_motion.h"

static inline bool tn_scroll_zooms(const TnScrollRect *rect) {
    return TN_HAS_PINCH && rect->zoom_range[0] != rect->zoom_range[1];
}

// The point of the content that the pinch began on stays under it.
void tn_scroll_pinch(TnControls *controls, TnScroll *scroll, const TnEvent *event);

// About the view's centre.
void tn_scroll_set_zoom(TnControls *controls, TnScroll *scroll, double zoom);

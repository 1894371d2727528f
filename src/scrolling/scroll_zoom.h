// A scroll view zooms by scaling its content, within zoomRange.
#pragma once

#include "scrolling/scroll_motion.h"

static inline bool tn_scroll_zooms(const TnScrollRect *rect) {
    return TN_HAS_PINCH && rect->zoom_range[0] != rect->zoom_range[1];
}

static inline double tn_scroll_zoom(const TnScroll *scroll) {
    return fabs(scroll->content->authored.local_scale[TN_X]);
}

// The point of the content that the pinch began on stays under it.
void tn_scroll_pinch(TnControls *controls, TnScroll *scroll, const TnEvent *event);

// About the view's centre. NaN only brings the present zoom into the range.
void tn_scroll_set_zoom(TnControls *controls, TnScroll *scroll, double zoom);

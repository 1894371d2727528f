// A text without its markup, and its links.
#include "bridge/bridge.h"

TN_SHARE(TnTextSpan);

TN_IMPORT(noteSpan) void host_note_span(const TnTextSpan *span);

static void note_span(const TnTextSpan *span, void *user) {
    (void)user;
    host_note_span(span);
}

TN_EXPORT(readSpans) TnError tn_bridge_read_spans(const TnNode *node) {
    return tn_read_spans(tn_bridge.ui, tn_expose(node), note_span, NULL);
}

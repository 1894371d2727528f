// What web/accessibility needs.
#include "accessibility/semantics.h"

#include "bridge/bridge.h"
#include "fields/field_editing.h"
#include "input/links.h"

#include <string.h>

TN_SHARE(TnSemantic);
TN_SHARE(TnSemantics);

// Which of the browser's elements may be out of date.
typedef enum TnNews {
    TN_NEWS_OF_MIRROR = 1 << 0,
    TN_NEWS_OF_EDITOR = 1 << 1,
} TnNews;

// Call it before the frame is drawn.
TN_EXPORT(takeNews) TnNews tn_bridge_take_news(void) {
    TnControls *controls = &tn_bridge.ui->controls;
    bool has_changed = controls->has_changed || tn_bridge.ui->render.list.has_changed;
    TnNews news = has_changed * TN_NEWS_OF_MIRROR |
                  tn_editing_of(controls)->editor_is_stale * TN_NEWS_OF_EDITOR;
    controls->has_changed = tn_editing_of(controls)->editor_is_stale = false;
    return news;
}

TN_EXPORT(describeScene) const TnSemantics *tn_bridge_describe_scene(bool only_edited) {
    static TnSemantics semantics;
    tn_describe_scene(&tn_bridge.ui->controls, only_edited, &semantics);
    return &semantics;
}

// The id is looked up again, since the text may have changed since it was mirrored.
TN_EXPORT(clickLink)
void tn_bridge_click_link(const TnNode *node, const char *id, uint32_t length) {
    const TnText *text = tn_enabled(node, TN_COMPONENT_TEXT);
    for (uint32_t offset = 0; text && offset + length < text->text.length; offset++) {
        if (memcmp(text->text.bytes + offset, id, length) == 0) {
            TnLink link = {tn_id_of(node), text->text.bytes + offset, length};
            tn_click_link(&tn_bridge.ui->input, link, (TnEvent){.pointer.id = -1, .index = 1});
            return;
        }
    }
}

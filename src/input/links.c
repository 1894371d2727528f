#include "input/links.h"

#include "graphics/text_query.h"
#include "layout/transform.h"

TnLink tn_link_under(const TnInput *input, TnNodeId hit, const TnPointerInput *at) {
    const TnNode *node = tn_live(input, hit);
    TnLink link = {.text = hit};
    double local[2];
    if (TN_HAS_RICH_TEXT && node && tn_has(node, TN_COMPONENT_TEXT) &&
        tn_nearest_handler(input, hit, TN_EVENT_LINK_CLICK) &&
        tn_to_local(node, (double[2]){at->x, at->y}, local)) {
        tn_text_link_at(input->layout->graphics, node, local, &link.id, &link.length);
    }
    return link;
}

void tn_click_link(TnInput *input, TnLink link, TnEvent details) {
    const TnText *text = tn_component(tn_live(input, link.text), TN_COMPONENT_TEXT);
    details.hit = link.text;
    details.value[0] = (double)(link.id - text->text.bytes);
    details.value[1] = link.length;
    const TnNode *handler = tn_nearest_handler(input, link.text, TN_EVENT_LINK_CLICK);
    tn_send(input, tn_id_of(handler), TN_EVENT_LINK_CLICK, &details);
}

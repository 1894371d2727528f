#include "dropdown/option_images.h"

#include "assets/assets.h"
#include "scene/property.h"

#include <string.h>

void tn_show_next_option_image(TnControls *controls, const TnNode *dropdown, TnNode *holder,
                               uint32_t *cursor) {
    const TnString *names = tn_property_address(dropdown, TN_DROPDOWN_OPTION_IMAGES);
    const char *name = *cursor < names->length ? names->bytes + *cursor : "";
    uint32_t length = (uint32_t)strlen(name);
    *cursor += length + 1;
    if (!holder) {
        return;
    }
    const TnTextHost *host = controls->layout->graphics->assets->text_host;
    void *sprite = length && host ? host->find_asset(dropdown, false, name, length) : NULL;
    tn_property_set_asset(holder, TN_IMAGE_SPRITE, sprite);
    tn_put_number(holder, TN_IMAGE_ENABLED, sprite != NULL);
}

void tn_show_caption_image(TnControls *controls, const TnNode *dropdown) {
    const TnDropdown *fields = tn_component(dropdown, TN_COMPONENT_DROPDOWN);
    TnNode *holder = tn_part(controls, fields->caption_image);
    uint32_t cursor = 0;
    for (int32_t index = 0; holder && index <= fields->value; index++) {
        tn_show_next_option_image(controls, dropdown, index == fields->value ? holder : NULL,
                                  &cursor);
    }
}

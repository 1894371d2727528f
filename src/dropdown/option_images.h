// The sprites beside a dropdown's options.
#pragma once

#include "controls/controls.h"

// Shows the sprite of one option in `holder`, or hides its image if there is none. `cursor` is an
// offset into optionImages, which starts at 0 and moves on by an option with each call. A NULL
// holder only moves it.
void tn_show_next_option_image(TnControls *controls, const TnNode *dropdown, TnNode *holder,
                               uint32_t *cursor);

void tn_show_caption_image(TnControls *controls, const TnNode *dropdown);

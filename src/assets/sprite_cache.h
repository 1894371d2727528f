// The atlas is a cache of sprites. They enter it as they are first drawn, and it is emptied when
// most of what it holds is no longer on show.
#pragma once

#include "assets/sprite.h"

// False if the sprite has to be drawn from a texture of its own.
bool tn_sprite_pack(TnSprite *sprite);

void tn_sprite_unpack(TnSprite *sprite);

// Whether the sprites have come to take so many pages that they are worth counting.
bool tn_sprite_cache_has_grown(TnAssets *assets);

// Empties the atlas of sprites if they take many more pages than are shown. True if it did: every
// mesh that shows one must then be built again.
bool tn_sprite_cache_trim(TnAssets *assets, uint32_t pages_shown);

// The game's own drawing, which knows nothing of the UI: a green pillar before a blue sky.
#pragma once

// Sets its GL state once, and relies on it from then on.
void scenery_start(void);

void scenery_draw(void);

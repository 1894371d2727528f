// In a large scene, a graphic that comes, goes or changes its range is spliced into the draw list,
// which is not built again. The list has blank quads at intervals, so that few others have to move.
//
// Whatever could change the draw calls, or is interleaved with stencil masks, sets `order_changed`
// instead.
#pragma once

#include "render/render.h"

// Call before a graphic's row, range or texture goes, and after it has new ones.
void tn_splice_out(TnRender *render, uint32_t row);
void tn_splice_in(TnRender *render, uint32_t row);

// Finds a place for each graphic that has come in. The canvases must be sorted.
void tn_splice_finish(TnRender *render);

// For the batcher, as it builds the list. The second is for each span that could be spliced, and
// gives how many blank quads are to follow it.
void tn_splice_start(TnRender *render, bool is_wanted);
uint32_t tn_splice_list(TnRender *render, uint32_t row, uint32_t position, uint32_t quads);

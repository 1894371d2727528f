#include "graphics/text_gradient.h"

// In Z order.
static const double *corner_color(const TnStyling *styling, int corner) {
    const double *colors[] = {styling->color_gradient_bottom_left,
                              styling->color_gradient_bottom_right,
                              styling->color_gradient_top_left, styling->color_gradient_top_right};
    return colors[corner];
}

bool tn_has_color_gradient(const TnStyling *styling) {
    for (int corner = 0; corner < 4; corner++) {
        if (tn_pack_color(corner_color(styling, corner)) != UINT32_MAX) {
            return true;
        }
    }
    return false;
}

void tn_apply_color_gradient(TnVertexStream *stream, const TnStyling *styling, TnMesh *mesh,
                             const uint32_t quads[2]) {
    tn_stream_read(stream, mesh);
    for (uint32_t quad = quads[0]; quad < quads[1] && !stream->error; quad++) {
        for (int corner = 0; corner < 4; corner++) {
            TnVertex *vertex = &stream->vertices.items[stream->quads.items[quad].corners[corner]];
            for (int channel = 0; channel < 4; channel++) {
                vertex->color[channel] *= (float)corner_color(styling, corner)[channel];
            }
        }
    }
    tn_stream_write(stream, mesh, NULL, NULL);
}

// Images by address, and vector sprites.
#include "bridge/bridge.h"

TN_IMPORT(findPicture) void *host_find_picture(const void *node, const char *src, uint32_t length);
TN_IMPORT(rasterize)
void *host_rasterize(const void *texture, const double rect[4], const double trim[4], double width,
                     double height);

TN_EXPORT(startPictures) void tn_bridge_start_pictures(void) {
    tn_bridge.ui->host.find_picture = host_find_picture;
    tn_bridge.ui->host.rasterize = host_rasterize;
}

TN_EXPORT(makeVector) void tn_bridge_make_vector(TnTexture *texture) {
    texture->is_vector = true;
}

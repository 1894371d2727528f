// Leads the ray blocker to JavaScript.
#include "bridge/bridge.h"

TN_SHARE(TnCamera);
TN_SHARE(TnRay);

TN_IMPORT(blocksRay) bool host_blocks_ray(const TnRay *ray, const TnNode *node);

static bool blocks_ray(TnUI *ui, const TnRay *ray, TnNodeId node, void *user) {
    (void)ui, (void)user;
    return host_blocks_ray(ray, tn_bridge_node(node));
}

TN_EXPORT(watchRays) void tn_bridge_watch_rays(bool watches) {
    tn_set_ray_blocker(tn_bridge.ui, watches ? blocks_ray : NULL, NULL);
}

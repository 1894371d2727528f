#include "bridge/bridge.h"

TN_EXPORT(overhear) void tn_bridge_overhear(uint32_t event_bits) {
    tn_bridge.ui->input.overheard = event_bits;
}

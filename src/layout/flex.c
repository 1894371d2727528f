#include "layout/flex.h"

static double share(double part, double whole) {
    return whole != 0 ? tn_clamp(part / whole, 0, 1) : 0;
}

TnGrowth tn_growth(const TnNode *first, const TnNode *end, int axis, double room, double slack) {
    double of_growers = 0;
    for (const TnNode *each = first; room < slack && each && each != end; each = each->next) {
        if ((each->traits & TN_MEMBER) && tn_grows_along_group(each)) {
            of_growers += each->layout_sizes[axis].preferred - each->layout_sizes[axis].min;
        }
    }
    double of_others = slack - of_growers, others = share(room, of_others);
    return (TnGrowth){of_growers > 0 ? share(room - of_others, of_growers) : others, others};
}

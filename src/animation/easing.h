#pragma once

#include "tenter_ids.h"

// Maps 0 to 0 and 1 to 1. Back and elastic curves go outside that range on the way.
double tn_ease(TnEase ease, double t);

#pragma once

#include <stb_rect_pack.h>
#include <stb_truetype.h>

// Compiles the two stb libraries.
#define STBRP_ASSERT(condition) ((void)0)
#define STBTT_assert(condition) ((void)0)
#define STB_RECT_PACK_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include "assets/stb.h"

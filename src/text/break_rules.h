// Where a line may break: the rules of Unicode's Annex 14 that matter in a UI.
#pragma once

#include "text/letters.h"

// Just before `letter`, on a line that starts at `first`, which is before it.
bool tn_may_break(const TnLetters *letters, const TnLetter *first, const TnLetter *letter);

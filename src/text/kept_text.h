// A frame asks for a text's width, its height, its bounds and its mesh, and a log gains a line at a
// time. So a long text's letters and lines are kept, and made again only from the first paragraph
// that has changed.
#pragma once

#include "text/lines.h"

#define TN_ALL_KEPT UINT32_MAX

// Everything but the string that letters depend on.
typedef struct TnLetterSettings {
    double values[11];
} TnLetterSettings;

typedef struct TnKeptLines {
    TnLines lines;
    double settings[4];
    uint32_t unchanged; // letters, or TN_ALL_KEPT
} TnKeptLines;

typedef struct TnKeptText {
    TnString source;
    TnLetterSettings settings;
    TnLetters letters;
    TnKeptLines unlimited, limited; // in width
} TnKeptText;

// How many of its letters stand for a string, or TN_ALL_KEPT if it is the same one. Its last
// `closing` bytes are closing tags, which are always read again.
uint32_t tn_kept_letters(TnKeptText *kept, const TnLetterSettings *settings, const TnString *string,
                         uint32_t closing);

// Notes that its letters, from `changed` on, have been made for the string. False when memory runs
// out.
bool tn_keep(TnKeptText *kept, const TnLetterSettings *settings, const TnString *string,
             uint32_t changed);

// False when memory runs out.
bool tn_copy_kept_lines(TnKeptText *kept, const TnText *text, double width, TnLines *copy);

// It is then empty, and can be used again.
void tn_kept_text_free(TnKeptText *kept);

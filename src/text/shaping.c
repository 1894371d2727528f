#include "text/shaping.h"

#include "assets/glyph_outline.h"
#include "assets/sprite.h"
#include "text/characters.h"

enum {
    SPACES_PER_TAB = 4,
    FIRST_NOT_PLAIN = 0x200, // below it, no code point combines, and all run left to right
    FIRST_UNKERNED = 0x2100, // of the host's characters, for which each pair costs a call
};

static const TnTextHost *host_of(const TnGlyphs *glyphs) {
    return glyphs->styles.items[0].font->assets->text_host;
}

static uint32_t variant_of(const TnGlyphs *glyphs, const TnTextStyle *style) {
    return style->font_style | (glyphs->kana_end ? TN_VARIANT_JAPANESE : 0);
}

// Sends the host only the paragraphs that need it, so plain text never leaves C.
static TN_NOINLINE void analyze(TnGlyphs *glyphs, const TnText *text, uint32_t first) {
    TnBaseDirection base = text->is_right_to_left_text ? TN_RIGHT_TO_LEFT
                           : text->detect_direction    ? TN_BY_FIRST_STRONG
                                                       : TN_LEFT_TO_RIGHT;
    TnGlyph *all = glyphs->all.items;
    bool is_needed = false;
    for (uint32_t index = first; index < glyphs->all.count; index++) {
        uint32_t code = all[index].mark.code;
        is_needed = is_needed || base == TN_RIGHT_TO_LEFT || tn_needs_analysis(code);
        glyphs->kana_end = !glyphs->kana_end && tn_is_kana(code) ? index + 1 : glyphs->kana_end;
        if (tn_is_line_end(code) || index + 1 == glyphs->all.count) {
            if (is_needed && host_of(glyphs)) {
                host_of(glyphs)->analyze(&all[first].mark, sizeof(TnGlyph), index + 1 - first,
                                         base);
                glyphs->has_levels = true;
            }
            first = index + 1;
            is_needed = false;
        }
    }
}

static TN_HOT TnGlyphKind kind_of(const TnFace *face) {
    return face->hosted_for ? TN_GLYPH_FROM_HOST : TN_GLYPH_FROM_FONT;
}

static TN_HOT void take(TnGlyph *glyph, TnFaceChoice choice, TnGlyphKind kind,
                        TnCharacter character) {
    glyph->kind = (uint8_t)kind;
    glyph->face = choice.face;
    glyph->synthesized = (uint8_t)choice.synthesized;
    glyph->id = character.glyph;
    bool widens = (choice.synthesized & TN_FONT_STYLE_BOLD) && character.advance > 0;
    glyph->advance = widens ? character.advance + TN_BOLD_WIDENING : character.advance;
}

// Failing every face, it is the first file's missing glyph, as wide as a browser would make it. In
// a build without font files, it stays blank.
static void find_glyph(const TnGlyphs *glyphs, TnGlyph *glyph, uint32_t code) {
    const TnTextStyle *style = &glyphs->styles.items[glyph->style];
    TnFaceChoice first_file = {0};
    for (uint32_t step = 0;; step++) {
        TnFaceChoice choice = tn_font_face(style->font, variant_of(glyphs, style), step);
        if (!choice.face && (first_file.face || !TN_HAS_FONT_FILES)) {
            break;
        }
        const TnCharacter *character = choice.face ? tn_face_character(choice.face, code) : NULL;
        if (character && character->glyph) {
            take(glyph, choice, kind_of(choice.face), *character);
            return;
        }
        first_file =
            first_file.face || !choice.face || choice.face->hosted_for ? first_file : choice;
    }
    if (TN_HAS_FONT_FILES) {
        take(glyph, first_file, kind_of(first_file.face),
             *tn_face_character(first_file.face, code));
    }
    glyph->advance = tn_is_wide(code) ? 1 : glyph->mark.continues ? 0 : glyph->advance;
}

static void shape_space(const TnGlyphs *glyphs, TnGlyph *glyph) {
    uint32_t code = glyph->mark.code;
    find_glyph(glyphs, glyph, code == '\t' ? ' ' : code);
    glyph->kind = TN_GLYPH_SPACE;
    glyph->advance = glyph->id || tn_is_wide(code) ? glyph->advance : 0.25F;
    glyph->advance *= code == '\t' ? SPACES_PER_TAB : 1;
}

static void make_blank(TnGlyph *glyph, TnGlyphKind kind) {
    glyph->kind = (uint8_t)kind;
    glyph->face = NULL;
    glyph->gap = glyph->advance = 0;
}

// Whether the two differ only in how they are painted.
static bool shape_alike(const TnGlyphs *glyphs, uint32_t index, uint32_t other_index) {
    const TnTextStyle *one = &glyphs->styles.items[index],
                      *other = &glyphs->styles.items[other_index];
    return !TN_HAS_RICH_TEXT ||
           (one->font == other->font && one->scale == other->scale && one->rise == other->rise &&
            one->font_style == other->font_style && one->sprite == other->sprite);
}

// A word may be drawn in parts, where its face changes or a line cuts it. They must still join.
static uint32_t find_cluster(const TnGlyphs *glyphs, const TnGlyph *first, uint32_t count,
                             float *advances) {
    const TnTextStyle *style = &glyphs->styles.items[first->style];
    const TnGlyph *all = glyphs->all.items, *before = first - (first > all);
    while (before > all && before->mark.continues && before->mark.code != TN_NON_JOINER &&
           first - before < TN_LONGEST_CLUSTER) {
        before--;
    }
    uint32_t left = before < first ? before->mark.code : 0;
    uint32_t right = first + count < all + glyphs->all.count ? first[count].mark.code : 0;
    return host_of(glyphs)
               ? host_of(glyphs)->find_cluster(style->font, variant_of(glyphs, style), &first->mark,
                                               sizeof(TnGlyph), count, advances, left, right)
               : 0;
}

// The glyphs that the host must draw together: a grapheme cluster, or a word that needs shaping.
static uint32_t cluster_length(const TnGlyphs *glyphs, const TnGlyph *first, const TnGlyph *end) {
    bool is_word = tn_needs_shaping(first->mark.code);
    uint32_t count = 1;
    for (; first + count < end && count < TN_LONGEST_CLUSTER; count++) {
        const TnGlyph *next = first + count;
        // Room is left for the last letter's combining marks.
        bool joins = is_word && count < TN_LONGEST_CLUSTER - 8 &&
                     tn_needs_shaping(next->mark.code) && !next->mark.starts_word &&
                     shape_alike(glyphs, next->style, first->style) &&
                     next->mark.level == first->mark.level;
        if (!next->mark.continues && !joins) {
            break;
        }
    }
    return count;
}

// Gives how many glyphs it took: none if the first is to be set alone.
static uint32_t shape_cluster(const TnGlyphs *glyphs, TnGlyph *first, const TnGlyph *end) {
    uint32_t count = cluster_length(glyphs, first, end);
    float advances[TN_LONGEST_CLUSTER];
    bool is_cluster = count > 1 || tn_needs_shaping(first->mark.code);
    uint32_t id = is_cluster ? find_cluster(glyphs, first, count, advances) : 0;
    for (uint32_t index = 0; id && index < count; index++) {
        make_blank(first + index,
                   first[index].mark.continues ? TN_GLYPH_BLANK : TN_GLYPH_FROM_HOST);
        first[index].mark.joins = index > 0;
        first[index].id = id;
        first[index].advance = advances[index];
    }
    return id ? count : 0;
}

// Shapes a glyph, or the cluster that it starts. Gives how many glyphs it took.
static TN_NOINLINE uint32_t shape_one(const TnGlyphs *glyphs, TnGlyph *glyph, const TnGlyph *end) {
    uint32_t code = glyph->mark.code;
    const TnSprite *sprite = glyphs->styles.items[glyph->style].sprite;
    make_blank(glyph, TN_GLYPH_BLANK);
    if (TN_HAS_RICH_TEXT && sprite) {
        glyph->kind = TN_GLYPH_SPRITE;
        glyph->advance = (float)(tn_sprite_size(sprite, TN_X) / tn_sprite_size(sprite, TN_Y));
    } else if (tn_is_line_end(code)) {
        bool is_half = code == '\r' && glyph + 1 < end && glyph[1].mark.code == '\n';
        glyph->kind = is_half ? TN_GLYPH_BLANK : TN_GLYPH_LINE_END;
    } else if (tn_is_breaking_space(code)) {
        shape_space(glyphs, glyph);
    } else if (!tn_is_invisible(code)) {
        uint32_t count = glyph->mark.continues ? 0 : shape_cluster(glyphs, glyph, end);
        if (count) {
            return count;
        }
        // What is left of a cluster that is too long, or that only a browser could join, is
        // dropped.
        if (!glyph->mark.continues || code < 0x2000) {
            find_glyph(glyphs, glyph, code);
        }
    }
    return 1;
}

static TN_HOT float kerning(const TnGlyph *before, const TnGlyph *glyph) {
    TnFace *face = glyph->face;
    bool kerns = face && before->face == face && !tn_runs_leftwards(glyph) &&
                 (!face->hosted_for || (before->mark.code | glyph->mark.code) < FIRST_UNKERNED);
    return kerns ? tn_face_kerning(face, before->id, glyph->id) : 0;
}

// Shapes ASCII in the first glyph's style, for as long as the face has its characters and pairs
// cached. It makes no call, so its loop stays in registers. Gives the glyph that it stopped at.
static TN_NOINLINE TnGlyph *shape_cached(TnFaceChoice choice, const TnGlyph *before, TnGlyph *glyph,
                                         const TnGlyph *end) {
    TnFace *face = choice.face;
    const uint32_t style = glyph->style;
    const TnGlyphKind kind = kind_of(face);
    uint32_t left = before ? before->id : 0;
    for (; glyph < end && glyph->style == style; glyph++) {
        const TnMarkedCode mark = glyph->mark;
        const TnCharacter character = *tn_character_slot(face, mark.code);
        const TnKerning *pair = tn_kerning_slot(face, left, character.glyph);
        if (mark.code < ' ' || mark.code >= 0x7F || (mark.level & 1) ||
            character.code != mark.code || !character.glyph ||
            (left && (pair->left != left || pair->right != character.glyph)) ||
            (glyph + 1 < end && glyph[1].mark.continues)) {
            break;
        }
        glyph->gap = left ? pair->advance : 0;
        take(glyph, choice, mark.code == ' ' ? TN_GLYPH_SPACE : kind, character);
        left = character.glyph;
    }
    return glyph;
}

// Shapes a run of glyphs of one font, size and style, and gives the glyph after it.
static TnGlyph *shape_run(const TnGlyphs *glyphs, TnGlyph *glyph, const TnGlyph *end) {
    const uint32_t index = glyph->style;
    const TnTextStyle *style = &glyphs->styles.items[index];
    const TnFaceChoice usual = tn_font_face(style->font, variant_of(glyphs, style), 0);
    const TnGlyph *before = NULL;
    while (glyph < end && (glyph->style == index || shape_alike(glyphs, glyph->style, index))) {
        bool may_be_cached = TN_HAS_LARGE_SCENES && usual.face && glyph->mark.code < 0x7F &&
                             (!before || (before->face == usual.face && before->id &&
                                          before->mark.code < FIRST_UNKERNED));
        TnGlyph *next = may_be_cached ? shape_cached(usual, before, glyph, end) : glyph;
        if (next > glyph) {
            before = next - 1;
        } else {
            next += shape_one(glyphs, glyph, end);
            glyph->gap = before ? kerning(before, glyph) : 0;
            before = glyph;
        }
        glyph = next;
    }
    return glyph;
}

// Brings the glyphs from ems of their own style's size to those of the text's, and spaces them.
static TN_NOINLINE void scale_and_space(TnGlyphs *glyphs, const TnText *text, uint32_t first) {
    const float stretch = (float)glyphs->styling->character_horizontal_scale;
    float tagged = 0; // the spacing that a tag gives the glyph before
    float room = 0;   // no gap may take a glyph back past the one before
    for (uint32_t index = first; index < glyphs->all.count; index++) {
        TnGlyph *glyph = &glyphs->all.items[index];
        const TnTextStyle *style = &glyphs->styles.items[glyph->style];
        const float scale = style->scale;
        glyph->advance *= stretch;
        if (glyph->kind == TN_GLYPH_SPACE) {
            glyph->advance = tn_maxf(glyph->advance + (float)text->word_spacing / 100, 0);
        }
        glyph->advance *= scale;
        if (glyph->advance > 0 && !glyph->mark.joins) {
            float gap = (glyph->gap * stretch + (float)text->character_spacing / 100) * scale;
            glyph->gap = room > 0 ? tn_maxf(gap + (style->spacing != 0 ? tagged : 0), -room) : 0;
            tagged = style->spacing;
            room = glyph->advance;
        }
        room = glyph->kind == TN_GLYPH_LINE_END ? 0 : room;
    }
}

uint32_t tn_shape(TnGlyphs *glyphs, const TnText *text, uint32_t first) {
    bool was_japanese = glyphs->kana_end;
    glyphs->kana_end = glyphs->kana_end <= first ? glyphs->kana_end : 0;
    if (glyphs->codes >= FIRST_NOT_PLAIN || text->is_right_to_left_text) {
        analyze(glyphs, text, first);
    }
    first = was_japanese == !!glyphs->kana_end ? first : 0;
    const TnGlyph *end = glyphs->all.items + glyphs->all.count;
    for (TnGlyph *glyph = glyphs->all.items + first; glyph < end;) {
        glyph = shape_run(glyphs, glyph, end);
    }
    if (glyphs->styles.count > 1 || text->character_spacing != 0 || text->word_spacing != 0 ||
        glyphs->styling->character_horizontal_scale != 1) {
        scale_and_space(glyphs, text, first);
    }
    return first;
}

TnGlyph tn_shape_extra(const TnGlyphs *glyphs, uint32_t code, uint32_t style) {
    TnGlyph glyph = {.mark.code = code, .style = style, .kind = TN_GLYPH_BLANK};
    find_glyph(glyphs, &glyph, code);
    glyph.advance *=
        glyphs->styles.items[style].scale * (float)glyphs->styling->character_horizontal_scale;
    return glyph;
}

uint32_t tn_shape_part(const TnGlyphs *glyphs, const TnGlyph *first, uint32_t count) {
    float advances[TN_LONGEST_CLUSTER];
    return find_cluster(glyphs, first, count, advances);
}

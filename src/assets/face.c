#include "assets/face.h"

#include "assets/character_map.h"
#include "base/geometry.h"

#include <stdlib.h>

// A font in a file, which may be a collection.
typedef struct Directory {
    TnBytes file, records;
    uint32_t count;
} Directory;

static bool tables_lie_inside(const Directory *directory) {
    for (uint32_t at = 0; at < directory->count * 16; at += 16) {
        uint64_t start = tn_read32(directory->records, at + 8);
        if (start + tn_read32(directory->records, at + 12) > directory->file.size || !start) {
            return false;
        }
    }
    return directory->count && directory->count * 16 <= directory->records.size;
}

static TnBytes table_of(const Directory *directory, const char *name) {
    for (uint32_t at = 0; at < directory->count * 16; at += 16) {
        if (tn_read32(directory->records, at) == TN_FONT_TAG(name)) {
            return (TnBytes){directory->file.start + tn_read32(directory->records, at + 8),
                             tn_read32(directory->records, at + 12)};
        }
    }
    return (TnBytes){0};
}

// Of stb_truetype's font, only what leads to the curves is filled in.
static bool open_outlines(TnFace *face, const Directory *directory) {
    const TnGlyphTables *glyphs = &face->glyphs;
    stbtt_fontinfo *info = &face->info;
    if (!glyphs->glyf.start) {
        return tn_stb_open_cff(info, table_of(directory, "CFF "));
    }
    if (!tn_glyph_tables_are_valid(glyphs, &face->needs_browser)) {
        return false;
    }
    info->data = (uint8_t *)directory->file.start;
    info->glyf = (int)(glyphs->glyf.start - info->data);
    info->loca = (int)(glyphs->loca.start - info->data);
    info->numGlyphs = (int)glyphs->count;
    info->indexToLocFormat = glyphs->has_long_offsets;
    return true;
}

static int read_signed(TnBytes table, uint32_t at) {
    return (int16_t)tn_read16(table, at);
}

static TnLineMetrics read_metrics(TnBytes head, TnBytes hhea, float scale) {
    int ascent = read_signed(hhea, 4), descent = abs(read_signed(hhea, 6));
    float half_gap = (float)read_signed(hhea, 8) / 2;
    int width = read_signed(head, 40) - read_signed(head, 36);
    double vertical = tn_max(read_signed(head, 42) - ascent, -descent - read_signed(head, 38));
    return (TnLineMetrics){
        .above = ((float)ascent + half_gap) * scale,
        .below = ((float)descent + half_gap) * scale,
        // A glyph may be wider than the whole rectangle, and the browser's are not in this box.
        .overhang = (float)tn_max(tn_max(vertical, width) * scale, 2),
    };
}

static bool open_tables(TnFace *face, const Directory *directory) {
    TnBytes head = table_of(directory, "head"), hhea = table_of(directory, "hhea");
    TnBytes cmap = table_of(directory, "cmap"), maxp = table_of(directory, "maxp");
    uint32_t units_per_em = tn_read16(head, 18), advance_count = tn_read16(hhea, 34);
    face->ems_per_unit = units_per_em ? 1 / (float)units_per_em : 0;
    face->metrics = read_metrics(head, hhea, face->ems_per_unit);
    face->character_map = tn_character_map_open(cmap);
    face->advances = table_of(directory, "hmtx");
    face->glyphs = (TnGlyphTables){table_of(directory, "glyf"), table_of(directory, "loca"),
                                   tn_read16(maxp, 4), tn_read16(head, 50) != 0};
    face->needs_browser = table_of(directory, "fvar").size || table_of(directory, "COLR").size ||
                          table_of(directory, "sbix").size || table_of(directory, "SVG ").size;
    tn_kerning_open(&face->kerning, table_of(directory, "GPOS"), table_of(directory, "kern"));
    bool is_whole = head.size >= 54 && hhea.size >= 36 && maxp.size >= 6 && units_per_em >= 16 &&
                    cmap.size >= 4 + tn_read16(cmap, 2) * 8 && face->character_map.size &&
                    advance_count && face->advances.size >= advance_count * 4;
    face->advances.size = advance_count * 4;
    return is_whole && open_outlines(face, directory);
}

static TnError open_file(TnFace *face, TnBytes file) {
    if (file.size > TN_MAX_FILE_BYTES) {
        return TN_ERROR_FILE_TOO_LARGE;
    }
    if (!TN_HAS_FONT_FILES) {
        return TN_ERROR_WEB_FONT;
    }
    if (tn_read32(file, 0) >> 8 == TN_FONT_TAG("wOFF") >> 8) {
        return tn_read32(file, 8) == file.size ? TN_ERROR_WEB_FONT : TN_ERROR_BAD_FONT;
    }
    bool is_collection = tn_read32(file, 0) == TN_FONT_TAG("ttcf");
    TnBytes header = tn_bytes_from(file, is_collection ? tn_read32(file, 12) : 0);
    Directory directory = {file, tn_bytes_from(header, 12), tn_read16(header, 4)};
    if (!tables_lie_inside(&directory)) {
        return TN_ERROR_BAD_FONT;
    }
    if (table_of(&directory, "CBDT").size || table_of(&directory, "CFF2").size) {
        return TN_ERROR_WEB_FONT;
    }
    return open_tables(face, &directory) ? TN_OK : TN_ERROR_BAD_FONT;
}

bool tn_face_can_read(const TnFace *face, uint32_t glyph) {
    return face->info.cff.size ? tn_stb_charstring_ends(&face->info, (int)glyph)
                               : tn_glyph_is_valid(&face->glyphs, glyph);
}

static int16_t height_of(const TnFace *face, uint32_t code) {
    uint32_t glyph = tn_face_look_up(face, code).glyph;
    int top = 0, unused;
    if (TN_HAS_FONT_FILES && glyph && tn_face_can_read(face, glyph)) {
        stbtt_GetGlyphBox(&face->info, (int)glyph, &unused, &unused, &unused, &top);
    }
    return (int16_t)top;
}

static void destroy_face(TnAsset *asset) {
    TnFace *face = (TnFace *)asset;
    if (!face->hosted_for) {
        tn_assets_refresh_text(face->assets); // the glyph cache may point at it
    }
    free(face->owned_bytes);
    free(face);
}

TnFace *tn_face_create_hosted(TnAssets *assets, const TnFont *font, uint32_t variant) {
    TnFace *face = calloc(1, sizeof(TnFace));
    if (face) {
        face->asset = (TnAsset){1, destroy_face};
        face->assets = assets;
        face->hosted_for = font;
        face->variant = variant;
    }
    return face;
}

TnError tn_face_open(TnAssets *assets, TnBytes bytes, void *owned_bytes, TnFace **opened) {
    TnFace *face = tn_face_create_hosted(assets, NULL, 0);
    TnError error = face ? open_file(face, bytes) : TN_ERROR_OUT_OF_MEMORY;
    if (error) {
        free(face);
        free(owned_bytes);
        return error;
    }
    face->owned_bytes = owned_bytes;
    face->fitted_heights[0] = height_of(face, 'x');
    face->fitted_heights[1] = height_of(face, 'H');
    *opened = face;
    return TN_OK;
}

TnCharacter tn_face_look_up(const TnFace *face, uint32_t code) {
    TnCharacter character = {.code = code};
    if (!TN_HAS_FONT_FILES || face->hosted_for) {
        character.glyph = face->assets->text_host->find_cluster(face->hosted_for, face->variant,
                                                                &(TnMarkedCode){.code = code}, 0, 1,
                                                                &character.advance, 0, 0);
        return character;
    }
    uint32_t glyph = tn_character_map_glyph(face->character_map, code);
    character.glyph = glyph < face->glyphs.count ? glyph : 0;
    // The last advance in the table serves all of the glyphs after it.
    uint32_t at =
        character.glyph * 4 < face->advances.size ? character.glyph * 4 : face->advances.size - 4;
    character.advance = (float)tn_read16(face->advances, at) * face->ems_per_unit;
    return character;
}

TnKerning tn_face_look_up_pair(const TnFace *face, uint32_t left, uint32_t right) {
    float advance =
        !TN_HAS_FONT_FILES || face->hosted_for
            ? face->assets->text_host->kern_clusters(left, right)
            : (float)tn_kerning_between(&face->kerning, left, right) * face->ems_per_unit;
    return (TnKerning){left, right, advance};
}

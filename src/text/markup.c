#include "text/markup.h"

#include "assets/sprite.h"
#include "text/characters.h"
#include "text/tag_values.h"

#include <string.h>

enum {
    // These keep the time linear. Past the depth, the outermost tag can no longer be closed.
    LONGEST_TAG = 512,
    DEEPEST = 32,
};

// In the order of tag_names.
typedef enum Name {
    BOLD,
    ITALIC,
    UNDERLINE,
    STRIKE,
    SUBSCRIPT,
    SUPERSCRIPT,
    NO_PARSE,
    BREAK,
    UPPERCASE, // these three are in the order of TnTextTransform
    LOWERCASE,
    SMALL_CAPS,
    ALL_CAPS,
    MARK, // it may take a value
    // These take a value.
    COLOR,
    ALPHA,
    SIZE,
    FONT,
    LINK,
    SPRITE,
    ALIGN,
    // These take a length.
    OFFSET,
    SPACING,
    INDENT,
    LINE_HEIGHT,
    UNKNOWN,
} Name;

static const char tag_names[] =
    "b|i|u|s|sub|sup|noparse|br|uppercase|lowercase|smallcaps|allcaps|mark|"
    "color|alpha|size|font|link|sprite|align|voffset|cspace|indent|line-height|";

// A quarter of yellow.
#define USUAL_HIGHLIGHT 0x4000FFFFU

typedef struct Tag {
    Name name;
    bool closes;
    TnSlice value;
    union {
        void *asset;
        uint32_t color;
        float scale;
        TnTagLength length;
        uint32_t alignment;
    };
} Tag;

typedef struct Reader {
    TnGlyphs *glyphs;
    const TnNode *node;
    const TnText *text;
    const TnSource *source;
    TnTextStyle outermost;
    Tag open[DEEPEST];
    uint32_t depth;
    bool is_literal, has_lost_tags;
} Reader;

// `inside` is what lies between the angle brackets.
static Tag split(TnSlice inside) {
    Tag tag = {.closes = inside.length && inside.start[0] == '/'};
    inside = tn_slice_from(inside, tag.closes);
    const char *equals = memchr(inside.start, '=', inside.length);
    TnSlice name = {inside.start, equals ? (uint32_t)(equals - inside.start) : inside.length};
    tag.value = tn_unquote(tn_slice_from(inside, name.length + (equals != NULL)));
    tag.name = (Name)tn_find_word(tag_names, name);
    if (!tag.closes && inside.length && inside.start[0] == '#') {
        return (Tag){.name = COLOR, .value = inside};
    }
    tag.name = tn_find_word("sprite name|", name) == 0 ? SPRITE : tag.name;
    tag.name = tag.name == ALL_CAPS ? UPPERCASE : tag.name;
    bool takes_value = !tag.closes && (tag.name >= COLOR || (tag.name == MARK && equals));
    tag.name = takes_value == (equals != NULL) ? tag.name : UNKNOWN;
    return tag;
}

static const TnTextHost *host_of(const Reader *reader) {
    return reader->outermost.font->assets->text_host;
}

static void *find_asset(const Reader *reader, bool is_font, TnSlice name) {
    const TnTextHost *host = host_of(reader);
    return host ? host->find_asset(reader->node, is_font, name.start, name.length) : NULL;
}

static bool find_color(const Reader *reader, Tag *tag) {
    const TnTextHost *host = host_of(reader);
    return tn_parse_color(tag->value, reader->glyphs->styling->color_names, &tag->color) ||
           (host && host->find_color(tag->value.start, tag->value.length, &tag->color));
}

static bool find_sprite(Reader *reader, Tag *tag) {
    tag->asset = find_asset(reader, false, tag->value);
    return tag->asset;
}

// An id is known by its place in the text's own string, so one from elsewhere makes no link.
static uint32_t link_offset(const Reader *reader, const Tag *tag) {
    const TnSource *source = reader->source;
    uint32_t offset = (uint32_t)(tag->value.start - source->string->bytes);
    return offset >= source->from && offset < source->to ? offset - source->from : 0;
}

// False if the tag is to show as typed.
static bool understand(Reader *reader, Tag *tag) {
    switch (tag->closes && tag->name != UNKNOWN ? BOLD : tag->name) {
    case COLOR:
        return find_color(reader, tag);
    case ALPHA:
        return tn_parse_alpha(tag->value, &tag->color);
    case SIZE:
        return tn_parse_size(tag->value, reader->text->font_size, &tag->scale);
    case FONT:
        tag->asset = find_asset(reader, true, tag->value);
        return tag->asset;
    case SPRITE:
        return find_sprite(reader, tag);
    case MARK:
        tag->color = USUAL_HIGHLIGHT;
        return !tag->value.length || find_color(reader, tag);
    case ALIGN:
        reader->glyphs->has_line_tags = true;
        tag->alignment =
            TN_ALIGN_LEFT + tn_find_word("left|center|right|justified|flush|", tag->value);
        return tag->alignment <= TN_ALIGN_FLUSH;
    case OFFSET:
    case SPACING:
    case INDENT:
    case LINE_HEIGHT:
        reader->glyphs->has_line_tags |= tag->name == INDENT;
        return tn_parse_length(tag->value, reader->text->font_size, &tag->length);
    default:
        return tag->name != UNKNOWN;
    }
}

static void apply(const Reader *reader, const Tag *tag, TnTextStyle *style) {
    switch (tag->name) {
    case BOLD:
    case ITALIC:
        style->font_style |= tag->name == BOLD ? TN_FONT_STYLE_BOLD : TN_FONT_STYLE_ITALIC;
        break;
    case UNDERLINE:
    case STRIKE:
        style->decorations |= tag->name == UNDERLINE ? TN_UNDERLINED : TN_STRUCK;
        break;
    case SUBSCRIPT:
    case SUPERSCRIPT:
        style->rise += style->scale * (tag->name == SUBSCRIPT ? -0.08F : 0.32F);
        style->scale *= 0.6F;
        break;
    case COLOR:
        style->color = tag->color;
        style->has_color = true;
        break;
    case ALPHA:
        style->color = (style->color & 0xFFFFFF) | tag->color << 24;
        break;
    case SIZE:
        style->scale = tag->scale;
        break;
    case FONT:
        style->font = tag->asset;
        break;
    case LINK:
        style->link_offset = link_offset(reader, tag);
        style->link_length = tag->value.length;
        break;
    case UPPERCASE:
    case LOWERCASE:
    case SMALL_CAPS:
        style->transform = (uint8_t)(TN_TEXT_TRANSFORM_UPPERCASE + tag->name - UPPERCASE);
        break;
    case MARK:
        style->highlight = tag->color;
        break;
    case ALIGN:
        style->alignment = (uint8_t)tag->alignment;
        break;
    case OFFSET:
        style->rise = tag->length.ems + tag->length.share;
        break;
    case SPACING:
        style->spacing = tag->length.ems + tag->length.share;
        break;
    case INDENT:
        style->indent = tag->length;
        break;
    case LINE_HEIGHT:
        style->line_height =
            tn_maxf(tag->length.ems + tag->length.share * style->scale *
                                          (style->font->metrics.above + style->font->metrics.below),
                    0);
        break;
    default:
        break;
    }
}

static void forget_tag(Reader *reader, uint32_t index) {
    memmove(&reader->open[index], &reader->open[index + 1],
            (--reader->depth - index) * sizeof(Tag));
}

// A closing tag ends the latest of its name, so tags need not nest properly.
static void open_or_close(Reader *reader, const Tag *tag) {
    if (tag->closes) {
        uint32_t index = reader->depth;
        while (index > 0 && reader->open[index - 1].name != tag->name) {
            index--;
        }
        if (index > 0) {
            forget_tag(reader, index - 1);
        }
        return;
    }
    if (reader->depth == DEEPEST) {
        apply(reader, &reader->open[0], &reader->outermost);
        forget_tag(reader, 0);
        reader->has_lost_tags = true;
    }
    reader->open[reader->depth++] = *tag;
}

// Makes the open tags' style the latest, in place of one that no glyph took.
static TnTextStyle *start_style(Reader *reader) {
    TnGlyphs *glyphs = reader->glyphs;
    uint32_t used = glyphs->all.count ? glyphs->all.items[glyphs->all.count - 1].style : 0;
    glyphs->styles.count = used + 1;
    TnTextStyle *style = TN_PUSH(glyphs->styles);
    if (style) {
        *style = reader->outermost;
        style->is_inside_tags = reader->depth || reader->is_literal || reader->has_lost_tags;
    }
    for (uint32_t index = 0; style && index < reader->depth; index++) {
        apply(reader, &reader->open[index], style);
    }
    return style;
}

static void add_glyph(TnGlyphs *glyphs, uint32_t code, uint32_t offset) {
    glyphs->all.items[glyphs->all.count++] =
        (TnGlyph){.mark.code = code, .offset = offset, .style = glyphs->styles.count - 1};
}

static bool act_on(Reader *reader, const Tag *tag, uint32_t offset) {
    if (tag->name == BREAK) {
        add_glyph(reader->glyphs, '\n', offset);
        return true;
    }
    if (tag->name == NO_PARSE) {
        reader->is_literal = !tag->closes;
        return start_style(reader);
    }
    if (tag->name != SPRITE || tag->closes) {
        open_or_close(reader, tag);
        return start_style(reader);
    }
    TnTextStyle *style = start_style(reader);
    if (style) {
        style->sprite = tag->asset;
        add_glyph(reader->glyphs, TN_OBJECT, offset);
    }
    return style && start_style(reader);
}

// The length of the tag that `rest` starts with, brackets included, or 0.
static uint32_t tag_length(TnSlice rest) {
    for (uint32_t at = 1; at < rest.length && at < LONGEST_TAG; at++) {
        if (rest.start[at] == '<' || rest.start[at] == '\n') {
            break;
        }
        if (rest.start[at] == '>') {
            return at + 1;
        }
    }
    return 0;
}

static bool read_plain(Reader *reader, uint32_t from, uint32_t to) {
    uint32_t first = reader->glyphs->all.count;
    tn_glyphs_read(reader->glyphs, reader->source->string->bytes, from, to - from);
    return tn_glyphs_transform(reader->glyphs, first);
}

static bool read_part(Reader *reader, uint32_t unread, uint32_t end, bool is_markup) {
    const TnSlice part = {reader->source->string->bytes, end};
    reader->is_literal = false;
    for (uint32_t at = unread; is_markup && at < end; at++) {
        uint32_t length = part.start[at] == '<' ? tag_length(tn_slice_from(part, at)) : 0;
        if (!length) {
            continue;
        }
        Tag tag = split((TnSlice){part.start + at + 1, length - 2});
        if (reader->is_literal ? tag.name == NO_PARSE && tag.closes : understand(reader, &tag)) {
            if (!read_plain(reader, unread, at) || !act_on(reader, &tag, at)) {
                return false;
            }
            unread = at + length;
        }
    }
    return read_plain(reader, unread, end);
}

bool tn_markup_read(TnGlyphs *glyphs, const TnNode *node, const TnText *text,
                    const TnSource *source, uint32_t unread) {
    Reader reader = {glyphs, node, text, source, .outermost = glyphs->styles.items[0]};
    const uint32_t ends[] = {source->from, source->to, source->string->length};
    for (int part = 0; part < 3; part++) {
        if (unread < ends[part]) {
            if (!read_part(&reader, unread, ends[part], part != 1 || source->is_markup)) {
                return false;
            }
            unread = ends[part];
        }
    }
    return true;
}

#include "gl/geometry_upload.h"

#include <string.h>

enum {
    // Sending this many needless cells costs about as much as one more call.
    CELLS_PER_CALL = TN_LINE_CELLS / 2,
    QUADS_PER_CHUNK = 2048,
    QUAD_INDEX_BYTES = 6 * sizeof(uint32_t),
};

static void send_cells(TnGl *gl, const TnGpuTable *table, uint32_t line, uint32_t lines,
                       TnLineChange cells) {
    uint32_t width = cells.end - cells.start;
    glTexSubImage2D(GL_TEXTURE_2D, 0, cells.start * 2, (GLint)line, (GLsizei)width * 2,
                    (GLsizei)lines, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    tn_table_cell(table, line * TN_LINE_CELLS + cells.start));
    gl->work->upload_bytes += width * lines * TN_CELL_BYTES;
}

static bool is_mostly_changed(const TnGpuTable *table, uint32_t line) {
    return line < table->line_count &&
           table->changes[line].end - table->changes[line].start >= TN_LINE_CELLS - CELLS_PER_CALL;
}

static void send_changes(TnGl *gl, TnGpuTable *table) {
    for (uint32_t line = 0, lines; line < table->line_count; line += lines ? lines : 1) {
        for (lines = 0; is_mostly_changed(table, line + lines);) {
            lines++;
        }
        if (lines > 1) {
            send_cells(gl, table, line, lines, (TnLineChange){0, TN_LINE_CELLS});
        } else if (table->changes[line].end) {
            send_cells(gl, table, line, 1, table->changes[line]);
        }
    }
    memset(table->changes, 0, table->line_count * sizeof(TnLineChange));
    table->has_changes = false;
}

static void upload_table(TnGl *gl, int index) {
    TnGpuTable *table = &gl->list->tables[index];
    // An empty table still needs a texture of the right kind behind its sampler.
    if (!gl->tables[index] || gl->table_lines[index] != table->line_count) {
        tn_gl_activate(gl, index);
        glDeleteTextures(1, &gl->tables[index]);
        gl->tables[index] =
            tn_gl_create_texture(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
        gl->table_lines[index] = table->line_count;
        glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA32UI, TN_LINE_CELLS * 2,
                       table->line_count ? (GLsizei)table->line_count : 1);
        tn_table_write(table, 0, table->used);
    }
    if (table->has_changes && table->line_count) {
        tn_gl_activate(gl, index);
        send_changes(gl, table);
    }
}

static void send_indices(TnGl *gl, uint32_t end_quad, uint32_t quads) {
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)(end_quad - quads) * QUAD_INDEX_BYTES,
                    (GLsizeiptr)quads * QUAD_INDEX_BYTES, gl->scratch.items);
    gl->work->upload_bytes += quads * QUAD_INDEX_BYTES;
}

// Indices are made a chunk at a time and kept on the GPU alone.
static void send_spans(TnGl *gl) {
    const TnDrawList *list = gl->list;
    uint32_t position = 0, waiting = 0;
    for (uint32_t index = list->unchanged_spans; index < list->spans.count; index++) {
        TnSpan span = list->spans.items[index];
        uint32_t corner = span.form >= TN_MESH_FREE ? 4 : span.form != 0,
                 vertex = span.first_cell * 4;
        for (uint32_t quad = 0; quad < span.quad_count; quad++, vertex += span.form * 4U) {
            if (waiting && (waiting == QUADS_PER_CHUNK || position != span.position + quad)) {
                send_indices(gl, position, waiting);
                waiting = 0;
            }
            uint32_t *out = &gl->scratch.items[(size_t)waiting++ * 6];
            out[0] = vertex;
            out[1] = out[4] = vertex + corner;
            out[2] = out[3] = vertex + corner * 2;
            out[5] = vertex + corner * 3;
            position = span.position + quad + 1;
        }
    }
    send_indices(gl, position, waiting);
}

static bool upload_indices(TnGl *gl) {
    TnDrawList *list = gl->list;
    if (!gl->vertex_array) {
        glGenVertexArrays(1, &gl->vertex_array);
        glGenBuffers(1, &gl->index_buffer);
        glBindVertexArray(gl->vertex_array);
    }
    if (list->quad_count > gl->index_capacity) {
        gl->index_capacity = list->quad_count + list->quad_count / 2;
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl->index_buffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)gl->index_capacity * QUAD_INDEX_BYTES,
                     NULL, GL_DYNAMIC_DRAW);
        list->unchanged_spans = 0;
    }
    if (list->unchanged_spans < list->spans.count) {
        if (!TN_RESERVE(gl->scratch, QUADS_PER_CHUNK * 6)) {
            return false;
        }
        send_spans(gl);
        list->unchanged_spans = list->spans.count;
    }
    return true;
}

bool tn_gl_upload_geometry(TnGl *gl) {
    for (int index = 0; index < TN_TABLE_COUNT; index++) {
        upload_table(gl, index);
    }
    return upload_indices(gl);
}

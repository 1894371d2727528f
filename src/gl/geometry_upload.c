#include "gl/geometry_upload.h"

#include "gl/state.h"

enum {
    // Sending this many needless cells costs about as much as one more call.
    CELLS_PER_CALL = TN_LINE_CELLS / 2,
    // Up to this many, they are not worth any more calls. Phones pay for each byte in power.
    SPARE_CELLS = 256,
    LEAST_SAVED = 96, // by each further call
    MOST_CALLS = 128,
    QUADS_PER_CHUNK = 2048,
    QUAD_INDEX_BYTES = 6 * sizeof(uint32_t),
};

// A range of more than one line must be whole lines.
static void send_cells(TnGl *gl, const TnGpuTable *table, uint32_t first, uint32_t count) {
    const uint32_t width = count < TN_LINE_CELLS ? count : TN_LINE_CELLS;
    glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)(first % TN_LINE_CELLS * 2),
                    (GLint)(first / TN_LINE_CELLS), (GLsizei)width * 2, (GLsizei)(count / width),
                    GL_RGBA_INTEGER, GL_UNSIGNED_INT, tn_table_cell(table, first));
    gl->work->upload_bytes += count * TN_CELL_BYTES;
}

static void send_range(TnGl *gl, const TnGpuTable *table, TnCellRange range) {
    uint32_t first = (range.first + CELLS_PER_CALL) / TN_LINE_CELLS * TN_LINE_CELLS;
    uint32_t end = (range.end + CELLS_PER_CALL - 1) / TN_LINE_CELLS * TN_LINE_CELLS;
    if (end <= first + TN_LINE_CELLS) {
        first = end = range.end;
    }
    for (uint32_t at = range.first, next; at < range.end; at = next) {
        if (at >= first && at < end) {
            at = first;
            next = end;
        } else {
            next = (at / TN_LINE_CELLS + 1) * TN_LINE_CELLS;
            next = next < range.end ? next : range.end;
        }
        send_cells(gl, table, at, next - at);
    }
}

typedef struct Cost {
    uint32_t calls, cells;
} Cost;

static Cost cost_of(const TnGpuTable *table, uint32_t from, uint32_t gap) {
    Cost cost = {0};
    for (TnCellRange range = {0, from};
         (range = tn_table_next_change(table, range.end, gap)).end;) {
        cost.cells += range.end - range.first;
        if (++cost.calls > MOST_CALLS) {
            break;
        }
    }
    return cost;
}

// Changes that are far apart go up one by one, unless that takes too many calls or saves little.
static uint32_t widest_gap(const TnGpuTable *table, uint32_t from) {
    uint32_t gap = CELLS_PER_CALL;
    Cost cost = cost_of(table, from, gap);
    for (uint32_t narrower = gap / 4; cost.cells > SPARE_CELLS && narrower >= 8; narrower /= 4) {
        const Cost other = cost_of(table, from, narrower);
        if (other.calls > MOST_CALLS) {
            break;
        }
        if (other.cells + (other.calls - cost.calls) * LEAST_SAVED < cost.cells) {
            gap = narrower;
            cost = other;
        }
    }
    return gap;
}

static void send_changes(TnGl *gl, TnGpuTable *table, uint32_t from) {
    const uint32_t gap = TN_HAS_LARGE_SCENES ? widest_gap(table, from) : CELLS_PER_CALL;
    for (TnCellRange range = {0, from};
         (range = tn_table_next_change(table, range.end, gap)).end;) {
        send_range(gl, table, range);
    }
    tn_table_forget_changes(table, from);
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
        send_changes(gl, table,
                     index == TN_ORDER_TABLE ? gl->list->pass_quad_start / TN_ORDERED_PER_CELL : 0);
    }
}

// The indices are the same for any scene. A buffer is filled before its first use and never again,
// since on Metal an update would wait for the GPU.
static bool upload_indices(TnGl *gl) {
    const uint32_t quads = gl->list->pass_quad_end;
    if (gl->vertex_array && quads <= gl->index_capacity) {
        return true;
    }
    if (!TN_RESERVE(gl->scratch, QUADS_PER_CHUNK * 6)) {
        return false;
    }
    if (!gl->vertex_array) {
        glGenVertexArrays(1, &gl->vertex_array);
        glBindVertexArray(gl->vertex_array);
    }
    const uint32_t chunks = (quads + quads / 2) / QUADS_PER_CHUNK + 1;
    const GLsizeiptr chunk_bytes = (GLsizeiptr)QUADS_PER_CHUNK * QUAD_INDEX_BYTES;
    gl->index_capacity = chunks * QUADS_PER_CHUNK;
    glDeleteBuffers(1, &gl->index_buffer);
    glGenBuffers(1, &gl->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, chunk_bytes * (GLsizeiptr)chunks, NULL, GL_STATIC_DRAW);
    for (uint32_t chunk = 0; chunk < chunks; chunk++) {
        for (uint32_t index = 0; index < QUADS_PER_CHUNK * 6; index++) {
            static const uint8_t corners[6] = {0, 1, 2, 2, 1, 3};
            gl->scratch.items[index] =
                (chunk * QUADS_PER_CHUNK + index / 6) * 4 + corners[index % 6];
        }
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, chunk_bytes * (GLintptr)chunk, chunk_bytes,
                        gl->scratch.items);
        gl->work->upload_bytes += (uint32_t)chunk_bytes;
    }
    return true;
}

bool tn_gl_upload_geometry(TnGl *gl) {
    // Starting at the unit that is still active saves a call.
    for (int step = 0, first = gl->active_unit + TN_TABLE_COUNT; step < TN_TABLE_COUNT; step++) {
        upload_table(gl, (first + step) % TN_TABLE_COUNT);
    }
    return upload_indices(gl);
}

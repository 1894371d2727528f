#include "gl/program.h"

#include "shaders.h"

#include <string.h>

// By texture unit.
static const char *const sampler_names[TN_UNIT_COUNT] = {
    "u_quads", "u_placements", "u_clips",  "u_atlas",  "u_texture",
    "u_masks", "u_extra0",     "u_extra1", "u_extra2", "u_extra3",
};

static const char *const flag_names[TN_MAX_MATERIAL_TEXTURES] = {"u_flags0", "u_flags1", "u_flags2",
                                                                 "u_flags3"};

typedef struct Source {
    const char *parts[8 + TN_MAX_UNIFORMS * 3 + TN_MAX_MATERIAL_TEXTURES * 4];
    GLsizei count;
} Source;

static void add(Source *source, const char *first, const char *second, const char *third) {
    const char *const parts[] = {first, second, third};
    for (int index = 0; index < 3 && parts[index]; index++) {
        source->parts[source->count++] = parts[index];
    }
}

static void add_material(Source *source, const TnMaterial *material) {
    static const char *const types[] = {"uniform mat4 ", "uniform float ", "uniform vec2 ",
                                        "uniform vec3 ", "uniform vec4 "};
    for (uint32_t index = 0, slot = 0; index < material->uniforms.count; index++) {
        const TnUniform *uniform = &material->uniforms.items[index];
        if (uniform->size) {
            add(source, types[uniform->size % 16], uniform->name.bytes, ";\n");
        } else {
            add(source, "TEXTURE(", uniform->name.bytes, ",");
            add(source, sampler_names[TN_UNIT_MATERIAL + slot], ",", flag_names[slot]);
            add(source, ")\n", NULL, NULL);
            slot++;
        }
    }
    // The compiler then counts the user's own lines, as those of source string 1.
    add(source, "#line 1 1\n", material->fragment.bytes, NULL);
}

static GLuint attach(GLuint program, GLenum stage, uint32_t features, const TnMaterial *material) {
    char digits[] = "0000\n";
    for (int digit = 0; digit < 4; digit++) {
        digits[3 - digit] = "0123456789ABCDEF"[features >> digit * 4 & 15];
    }
    bool is_vertex = stage == GL_VERTEX_SHADER;
    Source source;
    source.count = 0;
    add(&source, "#version 300 es\n#define FEATURES 0x", digits,
        is_vertex ? "#define VARYING out\n" : "#define VARYING in\n");
    add(&source, shared_glsl, is_vertex ? quad_vert : quad_frag, NULL);
    if (material && !is_vertex) {
        add_material(&source, material);
    }
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, source.count, source.parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

// 0 if it fails, with the reason in the material's log.
static GLuint link_program(uint32_t features, TnMaterial *material) {
    GLuint program = glCreateProgram();
    GLuint vertex = attach(program, GL_VERTEX_SHADER, features, material);
    GLuint fragment = attach(program, GL_FRAGMENT_SHADER, features, material);
    glLinkProgram(program);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked && material) {
        glGetShaderInfoLog(fragment, sizeof material->log, NULL, material->log);
        if (!material->log[0]) {
            glGetProgramInfoLog(program, sizeof material->log, NULL, material->log);
        }
    }
    glDeleteShader(vertex);
    glDeleteShader(fragment);
    glDeleteProgram(is_linked ? 0 : program);
    return is_linked ? program : 0;
}

static void bind(TnGl *gl, TnProgram *program) {
    if (gl->current != program) {
        gl->current = program;
        glUseProgram(program->name);
    }
}

// False if it fails, with the old program left as it was.
static bool compile(TnGl *gl, TnProgram *program, TnMaterial *material) {
    GLuint name = link_program(gl->features | (material ? TN_FEATURE_MATERIAL : 0), material);
    if (!name) {
        return false;
    }
    glDeleteProgram(program->name);
    *program = (TnProgram){
        .name = name,
        .features = gl->features,
        .screen_uniform = glGetUniformLocation(name, "u_screen"),
        .glide_uniform = glGetUniformLocation(name, "u_glide"),
        .camera_uniform = glGetUniformLocation(name, "u_camera"),
        .host_uniform = glGetUniformLocation(name, "u_host"),
    };
    gl->current = NULL;
    bind(gl, program);
    int units = TN_UNIT_MATERIAL + (material ? (int)material->texture_count : 0);
    for (int unit = 0; unit < units; unit++) {
        glUniform1i(glGetUniformLocation(name, sampler_names[unit]), unit);
    }
    for (uint32_t index = 0, slot = 0; material && index < material->uniforms.count; index++) {
        TnUniform *uniform = &material->uniforms.items[index];
        uniform->location =
            glGetUniformLocation(name, uniform->size ? uniform->name.bytes : flag_names[slot++]);
        uniform->is_sent = false;
    }
    return true;
}

TnError tn_gl_update_program(TnGl *gl) {
    const TnDrawList *list = gl->list;
    gl->features |= list->features | (gl->target.is_linear ? TN_FEATURE_LINEAR : 0);
    if (gl->host.is_shared && (list->features & TN_FEATURE_STENCIL)) {
        gl->features |= TN_FEATURE_MASK_TEXTURE;
    }
    bool is_current = gl->program.name && gl->program.features == gl->features;
    return is_current || compile(gl, &gl->program, NULL) ? TN_OK : TN_ERROR_SHADER;
}

static void send_uniform(TnUniform *uniform) {
    static void (*const setters[])(GLint, GLsizei, const GLfloat *) = {glUniform1fv, glUniform2fv,
                                                                       glUniform3fv, glUniform4fv};
    if (uniform->size == 16) {
        glUniformMatrix4fv(uniform->location, 1, false, uniform->values);
    } else {
        setters[uniform->size - 1](uniform->location, 1, uniform->values);
    }
    uniform->is_sent = true;
}

static void send_material(TnGl *gl, TnMaterial *material) {
    int unit = TN_UNIT_MATERIAL;
    for (uint32_t index = 0; index < material->uniforms.count; index++) {
        TnUniform *uniform = &material->uniforms.items[index];
        if (!uniform->size) {
            const TnSprite *texture = uniform->texture;
            tn_gl_bind(gl, unit++, texture ? tn_gl_texture_of(texture) : 0);
            glUniform1i(uniform->location, texture ? (GLint)texture->host_flags : 0);
        } else if (!uniform->is_sent) {
            send_uniform(uniform);
        }
    }
}

static void send_view(const TnDrawList *list, TnProgram *program) {
    if (program->screen.x1 != list->screen.x1 || program->screen.y1 != list->screen.y1) {
        program->screen = list->screen;
        glUniform2f(program->screen_uniform, list->screen.x1, list->screen.y1);
    }
    if ((program->features & TN_FEATURE_SPACE) &&
        program->camera_revision != list->camera_revision) {
        program->camera_revision = list->camera_revision;
        glUniformMatrix4fv(program->camera_uniform, 2, false, list->camera);
    }
    if (program->glide[TN_X] != list->glide[TN_X] || program->glide[TN_Y] != list->glide[TN_Y]) {
        memcpy(program->glide, list->glide, sizeof list->glide);
        glUniform2f(program->glide_uniform, list->glide[TN_X], list->glide[TN_Y]);
    }
}

TnError tn_gl_use_program(TnGl *gl, TnMaterial *material) {
    TnError error = TN_OK;
    if (material && (material->is_stale ||
                     (!material->has_failed && material->program.features != gl->features))) {
        material->has_failed = !compile(gl, &material->program, material);
        material->is_stale = false;
        material->is_reported = !material->has_failed;
        error = material->has_failed ? TN_ERROR_SHADER : TN_OK;
    }
    bool is_plain = !material || material->has_failed;
    bind(gl, is_plain ? &gl->program : &material->program);
    send_view(gl->list, gl->current);
    if (!is_plain) {
        send_material(gl, material);
    }
    return error;
}

void tn_gl_describe_batch(const TnGl *gl, const TnBatch *batch) {
    if (gl->features & (TN_FEATURE_LINEAR | TN_FEATURE_HOST_TEXTURE | TN_FEATURE_MASK_TEXTURE)) {
        glUniform4i(gl->current->host_uniform, gl->target.is_linear,
                    batch->own_texture ? (GLint)batch->own_texture->host_flags : 0, batch->stencil,
                    (GLint)batch->depth);
    }
}

void tn_gl_release_programs(TnGl *gl, bool context_is_lost) {
    for (uint32_t number = 0; number <= gl->list->materials.count; number++) {
        TnMaterial *material = tn_material_at(gl->list, number);
        TnProgram *program = material ? &material->program : &gl->program;
        if (!context_is_lost) {
            glDeleteProgram(program->name);
        }
        *program = (TnProgram){0};
        if (material) {
            material->is_stale = true;
        }
    }
}

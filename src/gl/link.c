#include "gl/link.h"

#include "shaders.h"

enum {
    COMPLETION_STATUS = 0x91B1 // of KHR_parallel_shader_compile
};

// By texture unit.
static const char *const sampler_names[TN_UNIT_COUNT] = {
    "u_quads", "u_instances", "u_clips",  "u_order",  "u_atlas",  "u_texture",
    "u_masks", "u_backdrop",  "u_extra0", "u_extra1", "u_extra2", "u_extra3",
};

static const char *const flag_names[TN_MAX_MATERIAL_TEXTURES] = {"u_flags0", "u_flags1", "u_flags2",
                                                                 "u_flags3"};

typedef struct Source {
    const char *parts[12 + TN_MAX_UNIFORMS * 3 + TN_MAX_MATERIAL_TEXTURES * 4];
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

static void start(TnProgram *program, const Source sources[2]) {
    *program = (TnProgram){.name = glCreateProgram()};
    for (int stage = 0; stage < 2; stage++) {
        GLuint shader = glCreateShader(stage ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, sources[stage].count, sources[stage].parts, NULL);
        glCompileShader(shader);
        glAttachShader(program->name, program->shaders[stage] = shader);
    }
    glLinkProgram(program->name);
}

void tn_link_start(TnProgram *program, uint32_t features, const TnMaterial *material) {
    const uint32_t all = features | (material ? TN_FEATURE_MATERIAL : 0);
    char digits[] = "00000\n";
    for (int digit = 0; digit < 5; digit++) {
        digits[4 - digit] = "0123456789ABCDEF"[all >> digit * 4 & 15];
    }
    Source sources[2];
    for (int stage = 0; stage < 2; stage++) {
        sources[stage].count = 0;
        add(&sources[stage], "#version 300 es\n#define FEATURES 0x", digits,
            stage ? "#define VARYING in\n" : "#define VARYING out\n");
        add(&sources[stage], shared_glsl,
            stage ? (TN_HAS_HOST_CONTEXT ? color_frag : "") : edges_vert,
            stage ? quad_frag : quad_vert);
    }
    if (material) {
        add_material(&sources[1], material);
    }
    start(program, sources);
    program->features = features;
}

void tn_link_start_blur(TnProgram *program) {
    static const char head[] =
        "#version 300 es\nprecision highp float;precision mediump sampler2D;\n";
    Source sources[2];
    sources[0].count = sources[1].count = 0;
    add(&sources[0], head, blur_vert, NULL);
    add(&sources[1], head, color_frag, blur_frag);
    start(program, sources);
}

static bool ask(const TnProgram *program, GLenum question) {
    GLint answer = GL_FALSE;
    glGetProgramiv(program->name, question, &answer);
    return answer;
}

bool tn_link_is_done(const TnProgram *program) {
    return !program->shaders[0] || ask(program, COMPLETION_STATUS);
}

static void delete_shaders(TnProgram *program) {
    for (int stage = 0; stage < 2 && program->shaders[stage]; stage++) {
        glDeleteShader(program->shaders[stage]);
        program->shaders[stage] = 0;
    }
}

void tn_delete_program(TnProgram *program) {
    if (program->name) {
        delete_shaders(program);
        glDeleteProgram(program->name);
    }
    *program = (TnProgram){0};
}

void tn_link_wait(const TnProgram *program) {
    ask(program, GL_LINK_STATUS);
}

bool tn_link_finish(TnProgram *program, char log[TN_LOG_SIZE]) {
    const GLuint name = program->name;
    if (!ask(program, GL_LINK_STATUS)) {
        log[0] = 0;
        for (int stage = 1; stage >= 0 && !log[0]; stage--) {
            glGetShaderInfoLog(program->shaders[stage], TN_LOG_SIZE, NULL, log);
        }
        if (!log[0]) {
            glGetProgramInfoLog(name, TN_LOG_SIZE, NULL, log);
        }
        tn_delete_program(program);
        return false;
    }
    delete_shaders(program);
    program->screen_uniform = glGetUniformLocation(name, "u_screen");
    if (TN_HAS_SPACES || TN_HAS_HOST_CONTEXT) {
        program->camera_uniform = glGetUniformLocation(name, "u_camera");
        program->host_uniform = glGetUniformLocation(name, "u_host");
        program->backdrop_uniform = glGetUniformLocation(name, "u_backdrop_map");
    }
    glUseProgram(name);
    for (int unit = 0; unit < TN_UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(name, sampler_names[unit]), unit);
    }
    return true;
}

void tn_locate_uniforms(const TnProgram *program, TnMaterial *material) {
    for (uint32_t index = 0, slot = 0; index < material->uniforms.count; index++) {
        TnUniform *uniform = &material->uniforms.items[index];
        uniform->location = glGetUniformLocation(program->name, uniform->size ? uniform->name.bytes
                                                                              : flag_names[slot++]);
        uniform->is_sent = false;
    }
    material->located_in = program->name;
}

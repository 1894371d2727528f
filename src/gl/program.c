#include "gl/program.h"

#include "shaders.h"

// By texture unit.
static const char *const sampler_names[TN_UNIT_COUNT] = {
    "u_quads", "u_placements", "u_clips", "u_atlas", "u_texture",
};

static void attach(GLuint program, GLenum stage, uint32_t features) {
    static const char hex[] = "0123456789ABCDEF";
    const char digits[] = {hex[features >> 4 & 15], hex[features & 15], '\n', 0};
    bool is_vertex = stage == GL_VERTEX_SHADER;
    const char *const parts[] = {
        "#version 300 es\n#define FEATURES 0x",
        digits,
        is_vertex ? "#define VARYING out\n" : "#define VARYING in\n",
        shared_glsl,
        is_vertex ? quad_vert : quad_frag,
    };
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, sizeof parts / sizeof *parts, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

TnError tn_gl_use_program(TnGl *gl) {
    uint32_t features = gl->list->features;
    if (gl->program && gl->program_features == features) {
        return TN_OK;
    }
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, features);
    attach(program, GL_FRAGMENT_SHADER, features);
    glLinkProgram(program);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    glDeleteProgram(is_linked ? gl->program : program);
    if (!is_linked) {
        return TN_ERROR_SHADER;
    }
    gl->program = program;
    gl->program_features = features;
    gl->screen_uniform = glGetUniformLocation(program, "u_screen");
    gl->glide_uniform = glGetUniformLocation(program, "u_glide");
    gl->screen = TN_EMPTY_BOX;
    glUseProgram(program);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int unit = 0; unit < TN_UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    }
    return TN_OK;
}

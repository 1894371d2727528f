#include "scenery.h"

#include <GLES3/gl3.h>
#include <stddef.h>

static const char *const vertex_code =
    "#version 300 es\n"
    "void main() {\n"
    "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;\n"
    "    gl_Position = vec4(corner * vec2(0.05, 1.0), 0.0, 1.0);\n"
    "}";

static const char *const fragment_code = "#version 300 es\n"
                                         "out lowp vec4 color;\n"
                                         "void main() { color = vec4(0.0, 1.0, 0.0, 1.0); }";

static void attach(GLuint program, GLenum stage, const char *code) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &code, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

void scenery_start(void) {
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex_code);
    attach(program, GL_FRAGMENT_SHADER, fragment_code);
    glLinkProgram(program);
    glUseProgram(program);
    glEnable(GL_DEPTH_TEST);
    glClearColor(0, 0, 1, 1);
}

void scenery_draw(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

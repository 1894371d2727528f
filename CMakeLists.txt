cmake_minimum_required(VERSION 3.20)
project(tenter C)

set(TENTER_STB_DIR "${PROJECT_SOURCE_DIR}/node_modules/stb.c/stb" CACHE PATH
    "The folder that holds stb_truetype.h and stb_rect_pack.h")
option(TENTER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
find_program(TENTER_NODE node REQUIRED)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The property table, the shaders and the default font become C.
set(generated "${PROJECT_BINARY_DIR}/generated")
set(generated_sources "${generated}/property_table.c" "${generated}/default_font.c")
file(GLOB generator_inputs CONFIGURE_DEPENDS properties/* shaders/* src/base/shader_bits.h tools/generate/*)
add_custom_command(
    OUTPUT "${generated}/stamp"
    BYPRODUCTS ${generated_sources} "${generated}/tenter_ids.h" "${generated}/component_structs.h"
               "${generated}/shaders.h"
    COMMAND "${TENTER_NODE}" --import tsx tools/generate/c-sources.ts "${generated}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${generated}/stamp"
    DEPENDS ${generator_inputs}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
add_custom_target(tenter_generate DEPENDS "${generated}/stamp")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/bridge/[^/]+$")
if(NOT EMSCRIPTEN)
    # Everything up to the draw list builds natively, for sanitizers and profilers.
    list(FILTER sources EXCLUDE REGEX "/src/(gl/[^/]+|api/drawing.c)$")
endif()

add_library(tenter STATIC ${sources} ${generated_sources})
add_dependencies(tenter tenter_generate)
target_include_directories(tenter PUBLIC src "${generated}")
target_include_directories(tenter SYSTEM PUBLIC "${TENTER_STB_DIR}")

set(warnings -Wall -Wextra -Werror)
target_compile_options(tenter PRIVATE ${warnings})

if(EMSCRIPTEN)
    target_compile_options(tenter PUBLIC -msimd128 -mbulk-memory -mnontrapping-fptoint)
    # The stack holds 1,000 levels of nesting. A game's build may not be optimised, and needs more.
    set(stack 3MB)
    if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
        set(stack 896KB)
    endif()
    target_link_options(tenter INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=${stack})
else()
    target_link_libraries(tenter PUBLIC m)
endif()

if(TENTER_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(tenter PUBLIC ${sanitizers})
    target_link_options(tenter PUBLIC ${sanitizers})
    # stb_truetype overflows ints on a damaged font, and takes no harm. Its reads are still watched.
    set_source_files_properties(src/assets/stb.c PROPERTIES COMPILE_OPTIONS
                                -fno-sanitize=undefined,float-cast-overflow)
endif()

if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    return()
endif()

if(EMSCRIPTEN)
    # The module in the npm package. It has no Emscripten glue; web/core supplies its imports.
    file(GLOB bridge_sources CONFIGURE_DEPENDS src/bridge/*.c)
    add_executable(tenter_wasm ${bridge_sources})
    set_target_properties(tenter_wasm PROPERTIES OUTPUT_NAME tenter SUFFIX .wasm)
    target_link_libraries(tenter_wasm PRIVATE tenter)
    # It is compiled for the least size, but for the files that run for each node or glyph in a frame.
    target_compile_options(tenter PRIVATE -flto -Oz)
    target_compile_options(tenter_wasm PRIVATE ${warnings} -flto -Oz)
    function(optimise level)
        list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1.c")
        file(GLOB files ${ARGN})
        set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${level}")
    endfunction()
    optimise(-Os animation/emitter animation/motion animation/timeline animation/tween graphics/particles
             assets/distance_field assets/glyph_cache base/* bridge/nodes
             gl/geometry_upload graphics/glyph_brush graphics/graphic graphics/image* graphics/mesh
             graphics/text graphics/text_block graphics/text_mesh input/hit_grid
             layout/anchors layout/grid_group layout/group layout/matrix layout/layout_sizes layout/solver
             layout/transform render/batcher render/clip render/damage render/density render/group render/gpu_table
             render/mesh_cache render/paint_order render/renderer
             scene/component scene/dirty scene/property scene/scene scene/siblings
             text/glyphs text/line_order text/lines text/shaping text/typesetter)
    optimise("-O2;-fno-unroll-loops" layout/layout layout/linear_group render/visibility input/raycast)
    target_link_options(tenter_wasm PRIVATE --no-entry -flto -msimd128 -sSTANDALONE_WASM
                        -sMALLOC=emmalloc -sINITIAL_MEMORY=1152KB -sMAXIMUM_MEMORY=2047MB)
    # The linker inlines only what is TN_INLINE, or is small and has one caller. LLVM gives
    # the latter a bonus of 15,000, of which this leaves 500.
    foreach(kind inline inlinehint inlinecold)
        target_link_options(tenter_wasm PRIVATE -Wl,-mllvm,-${kind}-threshold=-14500)
    endforeach()
    # Binaryen ignores TN_NOINLINE, and would merge each function that has one caller into it.
    target_link_options(tenter_wasm PRIVATE
                        -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=150)
else()
    file(GLOB native_tests CONFIGURE_DEPENDS tests/native/*_test.c)
    if(APPLE)
        list(FILTER native_tests EXCLUDE REGEX scarce_memory) # its linker has no --wrap
    endif()
    foreach(source ${native_tests})
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE tenter)
        target_compile_options(${name} PRIVATE ${warnings})
    endforeach()
    if(TARGET scarce_memory_test)
        target_link_options(scarce_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
    endif()
endif()

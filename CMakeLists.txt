cmake_minimum_required(VERSION 3.20)
project(tenter C)

set(TENTER_STB_DIR "${PROJECT_SOURCE_DIR}/node_modules/stb.c/stb" CACHE PATH
    "The folder that holds stb_truetype.h and stb_rect_pack.h")
option(TENTER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
find_program(TENTER_NODE node REQUIRED)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The property table, the shaders and the default font become C, and src/api gets its JavaScript glue.
set(generated "${PROJECT_BINARY_DIR}/generated")
set(generated_sources "${generated}/property_table.c" "${generated}/default_font.c")
file(GLOB binding_sources RELATIVE "${PROJECT_SOURCE_DIR}/src/api" CONFIGURE_DEPENDS src/api/*.c)
list(TRANSFORM binding_sources PREPEND "${generated}/binding/")
file(GLOB_RECURSE generator_inputs CONFIGURE_DEPENDS properties/* shaders/* tools/generate/*
     src/*.h src/api/*.c src/bridge/*.c)
add_custom_command(
    OUTPUT "${generated}/stamp"
    BYPRODUCTS ${generated_sources} "${generated}/tenter_ids.h" "${generated}/component_structs.h"
               "${generated}/build.h" "${generated}/shaders.h" "${generated}/binding/names.h"
               ${binding_sources}
    COMMAND "${TENTER_NODE}" --import tsx tools/generate/c-sources.ts "${generated}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${generated}/stamp"
    DEPENDS ${generator_inputs}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
add_custom_target(tenter_generate DEPENDS "${generated}/stamp")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/(bridge|browser)/[^/]+$")
if(NOT EMSCRIPTEN)
    # Everything up to the draw list builds natively, for sanitizers and profilers.
    list(FILTER sources EXCLUDE REGEX "/src/(gl/[^/]+|api/drawing.c)$")
endif()

# What every build of the sources needs, and whatever uses one.
add_library(tenter_settings INTERFACE)
target_include_directories(tenter_settings INTERFACE src "${generated}")
target_include_directories(tenter_settings SYSTEM INTERFACE "${TENTER_STB_DIR}")

add_library(tenter STATIC ${sources} ${generated_sources})
add_dependencies(tenter tenter_generate)
target_link_libraries(tenter PUBLIC tenter_settings)

set(warnings -Wall -Wextra -Werror)
target_compile_options(tenter PRIVATE ${warnings})

if(EMSCRIPTEN)
    target_compile_options(tenter_settings INTERFACE -msimd128 -mbulk-memory -mnontrapping-fptoint)
    # The stack holds 1,000 levels of nesting. A game's build may not be optimised, and needs more.
    set(stack 3MB)
    if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
        set(stack 896KB)
    endif()
    target_link_options(tenter_settings INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=${stack})
else()
    target_link_libraries(tenter_settings INTERFACE m)
endif()

if(TENTER_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(tenter_settings INTERFACE ${sanitizers})
    target_link_options(tenter_settings INTERFACE ${sanitizers})
    # stb_truetype overflows ints on a damaged font, and takes no harm. Its reads are still watched.
    set_source_files_properties(src/assets/stb.c PROPERTIES COMPILE_OPTIONS
                                -fno-sanitize=undefined,float-cast-overflow)
endif()

if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    if(EMSCRIPTEN)
        add_subdirectory(src/browser EXCLUDE_FROM_ALL)
    endif()
    return()
endif()

if(EMSCRIPTEN)
    include(cmake/npm_modules.cmake)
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

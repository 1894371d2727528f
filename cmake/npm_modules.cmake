# The two WebAssembly modules of the npm package. They have no Emscripten glue; web/ supplies their
# imports.
file(GLOB bridge_sources CONFIGURE_DEPENDS src/bridge/*.c)
list(APPEND bridge_sources ${binding_sources})

function(add_npm_module target name)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
    target_compile_options(${target} PRIVATE ${warnings} -flto -Oz)
    target_link_options(${target} PRIVATE --no-entry -flto -msimd128 -sSTANDALONE_WASM
                        -sMALLOC=emmalloc -sINITIAL_MEMORY=1152KB -sMAXIMUM_MEMORY=2047MB)
    # The linker inlines only what is TN_INLINE, or is small and has one caller. LLVM gives
    # the latter a bonus of 15,000, of which this leaves 500.
    foreach(kind inline inlinehint inlinecold)
        target_link_options(${target} PRIVATE -Wl,-mllvm,-${kind}-threshold=-14500)
    endforeach()
    # Binaryen ignores TN_NOINLINE, and would merge each function that has one caller into it.
    target_link_options(${target} PRIVATE
                        -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=150)
endfunction()

# tenter.wasm has everything. It is compiled for the least size, but for the files that run for each
# node or glyph in a frame.
add_npm_module(tenter_wasm tenter ${bridge_sources})
target_link_libraries(tenter_wasm PRIVATE tenter)
target_compile_options(tenter PRIVATE -flto -Oz)
function(optimise level)
    list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1.c")
    file(GLOB files ${ARGN})
    set(is_lean "$<STREQUAL:$<TARGET_PROPERTY:NAME>,tenter_lean_wasm>")
    set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "$<$<NOT:${is_lean}>:${level}>")
endfunction()
optimise(-Os animation/emitter animation/motion animation/timeline animation/tween graphics/particles
         assets/distance_field assets/glyph_cache base/*
         gl/geometry_upload graphics/glyph_brush graphics/graphic graphics/image* graphics/mesh
         graphics/text graphics/text_block graphics/text_mesh graphics/vertex_stream graphics/custom_mesh input/hit_grid
         layout/anchors layout/grid_group layout/group layout/matrix layout/layout_sizes layout/solver
         layout/transform render/batcher render/clip render/damage render/density render/group render/gpu_table
         render/mesh_cache render/paint_order render/renderer
         scene/chunk scene/component scene/dirty scene/property scene/scene scene/siblings
         text/glyphs text/line_order text/lines text/shaping text/typesetter)
set_source_files_properties("${generated}/binding/nodes.c" "${generated}/binding/properties.c"
                            PROPERTIES COMPILE_OPTIONS -Os)
optimise("-O2;-fno-unroll-loops" layout/layout layout/linear_group render/visibility input/raycast)

# tenter-core.wasm is the same sources, less the modules that properties/modules.ts leaves out. Their
# entry points are not linked, so nothing reaches the rest of their code.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS properties/modules.ts)
execute_process(COMMAND "${TENTER_NODE}" --import tsx tools/generate/lean-omissions.ts
                WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE omitted
                COMMAND_ERROR_IS_FATAL ANY)
set(lean_sources ${bridge_sources} ${sources} ${generated_sources})
list(FILTER lean_sources EXCLUDE REGEX "/(src/bridge|binding)/(${omitted})\\.c$")
add_npm_module(tenter_lean_wasm tenter-core EXCLUDE_FROM_ALL ${lean_sources})
add_dependencies(tenter_lean_wasm tenter_generate)
target_compile_definitions(tenter_lean_wasm PRIVATE TN_LEAN)
target_link_libraries(tenter_lean_wasm PRIVATE tenter_settings)

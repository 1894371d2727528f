# The two WebAssembly modules of the npm package. They have no Emscripten glue; web/ supplies their
# imports.
file(GLOB bridge_sources CONFIGURE_DEPENDS src/bridge/*.c)
list(APPEND bridge_sources ${binding_sources})

# Only what is TN_INLINE is inlined. Browsers inline the calls that turn out to be hot.
set(smallest -flto -Oz -fno-inline-functions)

function(add_npm_module target name)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
    target_compile_options(${target} PRIVATE ${warnings} ${smallest})
    target_link_options(${target} PRIVATE --no-entry -flto -msimd128 -mbulk-memory
                        -sSTANDALONE_WASM -sMALLOC=emmalloc -sINITIAL_MEMORY=1152KB
                        -sMAXIMUM_MEMORY=2047MB)
    # tools/pack-wasm.ts runs Binaryen, which Emscripten leaves alone at this level.
    target_link_options(${target} PRIVATE -O1 -Wl,--lto-O2 -sASSERTIONS=0)
endfunction()

# tenter.wasm has everything. The files that run for each node in a frame are compiled for speed.
add_npm_module(tenter_wasm tenter ${bridge_sources})
target_link_libraries(tenter_wasm PRIVATE tenter)
target_compile_options(tenter PRIVATE ${smallest})
set(is_lean "$<STREQUAL:$<TARGET_PROPERTY:NAME>,tenter_lean_wasm>")
set_source_files_properties(
    src/input/raycast.c src/layout/layout.c src/layout/linear_group.c src/render/visibility.c
    PROPERTIES COMPILE_OPTIONS "$<$<NOT:${is_lean}>:-O2;-fno-unroll-loops;-finline-hint-functions>")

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

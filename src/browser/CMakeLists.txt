# tenter_browser: src/bridge, and the JavaScript of web/ that drives it, inside a C program.
file(GLOB bridge_sources CONFIGURE_DEPENDS ../bridge/*.c *.c)
list(FILTER bridge_sources EXCLUDE REGEX "/math.c$") # the program keeps its own sines and powers

set(script "${generated}/tenter-browser.js")
set(library "${generated}/tenter-library.js")
file(GLOB_RECURSE script_inputs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*.ts")
list(FILTER script_inputs EXCLUDE REGEX "/web/generated/")
set(bundler "${PROJECT_SOURCE_DIR}/tools/bundle-emscripten.ts")
add_custom_command(
    OUTPUT "${script}" "${library}"
    COMMAND "${TENTER_NODE}" --import tsx "${bundler}" "${generated}"
    DEPENDS "${bundler}" ${script_inputs} ${bridge_sources} ${generator_inputs}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)

set_source_files_properties(${binding_sources} PROPERTIES GENERATED TRUE)
add_library(tenter_bridge STATIC ${bridge_sources} ${binding_sources} "${script}" "${library}")
target_link_libraries(tenter_bridge PUBLIC tenter)
target_compile_definitions(tenter_bridge PRIVATE TN_WASM_PREFIX="tenter_")
target_compile_options(tenter_bridge PRIVATE ${warnings})

add_library(tenter_browser INTERFACE)
# Only JavaScript calls most of the bridge, so the linker would leave it out.
target_link_libraries(tenter_browser INTERFACE -Wl,--whole-archive tenter_bridge -Wl,--no-whole-archive)
target_link_options(tenter_browser INTERFACE
    "--extern-pre-js=${script}" "--js-library=${library}"
    LINKER:--wrap=tn_frame,--wrap=tn_destroy,--wrap=tn_set_event_callback)
set_property(TARGET tenter_browser PROPERTY INTERFACE_LINK_DEPENDS "${script}" "${library}")

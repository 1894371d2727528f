add_executable(driven "${TENTER_DIR}/tests/c/driven.c")
set_target_properties(driven PROPERTIES SUFFIX .mjs)
target_link_libraries(driven PRIVATE tenter_browser)
target_link_options(driven PRIVATE -sEXPORTED_FUNCTIONS=_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8)

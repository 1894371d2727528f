cmake_minimum_required(VERSION 3.20)
project(driven C)
set(TENTER_DIR "${PROJECT_SOURCE_DIR}/../..")
set(TENTER_SANITIZE ON CACHE BOOL "")
add_subdirectory("${TENTER_DIR}" tenter)
include(driven.cmake)
target_compile_definitions(driven PRIVATE COUNTS_BYTES)
# AddressSanitizer adds its own memory to this.
target_link_options(driven PRIVATE -sMAXIMUM_MEMORY=1GB -sINITIAL_MEMORY=64MB)

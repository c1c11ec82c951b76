cmake_minimum_required(VERSION 3.20)
project(tilewright VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  option(BUILD_TESTING "Build the tests (needs GoogleTest)" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT (EMSCRIPTEN OR TILEWRIGHT_SANITIZE OR TILEWRIGHT_FUZZ))
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()
option(TILEWRIGHT_SANITIZE "Build with ASan and UBSan" OFF)
option(TILEWRIGHT_FUZZ "Build the libFuzzer target in place of the tests (needs Clang)" OFF)

if(TILEWRIGHT_SANITIZE OR TILEWRIGHT_FUZZ)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TILEWRIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(EMSCRIPTEN)
  # The download has a budget, so only the files that core/ marks as hot are built for speed.
  add_compile_options(-Oz -DNDEBUG -msimd128 -flto -fno-threadsafe-statics -fno-c++-static-destructors
                      -fno-exceptions -fno-rtti
                      -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(TILEWRIGHT_FUZZ)
  add_subdirectory(tests/fuzz)
elseif(BUILD_TESTING AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  enable_testing()
  add_subdirectory(tests/core)
endif()

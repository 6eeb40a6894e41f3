cmake_minimum_required(VERSION 3.20)
project(farlink LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add would change the bits of a distance, and with them the order of ties.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  # The hot loops are vectorised by hand, so -O3 would add size and no speed.
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -fno-unroll-loops -fno-vectorize -DNDEBUG")
  add_compile_options(-msimd128 -fwasm-exceptions)
else()
  option(FARLINK_SANITIZE "Build with the address and undefined-behaviour sanitizers" ON)
  if(FARLINK_SANITIZE)
    add_compile_options(-O1 -g1 -D_GLIBCXX_ASSERTIONS
      -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
  endif()
  option(FARLINK_FUZZ "Build the libFuzzer target in place of the tests. It needs Clang." OFF)
  if(FARLINK_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/src/*.cpp)
add_library(farlink STATIC ${core_sources})
target_include_directories(farlink PUBLIC cpp/include PRIVATE cpp/src)

if(EMSCRIPTEN)
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/wasm/*.cpp)
  add_executable(core ${binding_sources})
  target_link_libraries(core PRIVATE farlink embind)
  target_compile_options(core PRIVATE -Oz)
  # The analyses are mostly set-up, and do their work in a few small functions and in min_plus.cpp.
  set(analysis_sources ${core_sources})
  list(FILTER analysis_sources INCLUDE REGEX "/src/analysis/[a-z_]+[.]cpp$")
  list(FILTER analysis_sources EXCLUDE REGEX "min_plus")
  set_source_files_properties(${analysis_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  # Nor has what plans and drives the routes any hot loop.
  set(driver_sources ${core_sources})
  list(FILTER driver_sources INCLUDE REGEX "/(cluster|complete|other_linkage|plan|task|scan)[.]cpp$")
  set_source_files_properties(${driver_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  target_link_options(core PRIVATE
    -O3 -msimd128 -fwasm-exceptions -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=wasmBinary
    -sWASM_ASYNC_COMPILATION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=256KB
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2)
  # A running function is never swapped for its optimised form, so hot loops must stay in small
  # ones that return often.
  target_link_options(core PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)
elseif(FARLINK_FUZZ)
  add_executable(farlink_fuzz tests/fuzz/core.cpp)
  target_include_directories(farlink_fuzz PRIVATE cpp/src)
  target_link_libraries(farlink_fuzz PRIVATE farlink -fsanitize=fuzzer)
else()
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp tests/fuzz/*.cpp)
  add_executable(farlink_tests ${test_sources})
  target_include_directories(farlink_tests PRIVATE cpp/src)
  target_link_libraries(farlink_tests PRIVATE farlink GTest::gtest_main)
  gtest_discover_tests(farlink_tests DISCOVERY_TIMEOUT 60)
endif()

set(generated ${PROJECT_SOURCE_DIR}/wasm/generated)
add_link_options(-msimd128 -fwasm-exceptions -flto -fno-rtti -sMALLOC=emmalloc)

add_executable(print_constants print_constants.cpp)
target_link_libraries(print_constants PRIVATE lsq)
set_target_properties(print_constants PROPERTIES SUFFIX .cjs)
add_custom_command(OUTPUT ${generated}/constants.js ${generated}/constants.d.ts
  COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
  COMMAND print_constants > ${generated}/constants.js
  COMMAND print_constants types > ${generated}/constants.d.ts
  DEPENDS print_constants)
add_custom_target(constants ALL DEPENDS ${generated}/constants.js)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX print_constants)
add_library(bindings OBJECT ${sources})
target_link_libraries(bindings PUBLIC lsq embind)
target_precompile_headers(bindings PRIVATE <Eigen/Core> <emscripten/bind.h>)

target_link_options(bindings INTERFACE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  # No eval, so that it runs under a strict Content-Security-Policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB
  # Eigen may put 128 KB on the stack.
  -sSTACK_SIZE=512KB
  # See boundary.cpp.
  -Wl,--wrap=siprintf,--wrap=exp
  # Embind is named first, so that records.js can replace a part of it.
  -lembind --js-library=${CMAKE_CURRENT_SOURCE_DIR}/records.js
  -sEXPORTED_RUNTIME_METHODS=HEAPF64
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,instantiateWasm)

add_executable(core)
target_link_libraries(core PRIVATE bindings)
target_link_options(core PRIVATE "SHELL:--emit-tsd lsq.d.ts" --profiling-funcs)
set_target_properties(core PROPERTIES OUTPUT_NAME lsq RUNTIME_OUTPUT_DIRECTORY ${generated}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/records.js)

# Sorted by name, the instances of a template lie together, and the module packs 1% smaller.
# A second round of optimisation gains a further 0.6%.
find_program(WASM_OPT wasm-opt HINTS $ENV{EM_BINARYEN_ROOT}/bin
  NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_ENVIRONMENT_PATH REQUIRED)
add_custom_command(TARGET core POST_BUILD
  COMMAND ${WASM_OPT} --enable-simd --enable-exception-handling --enable-bulk-memory
    --enable-sign-ext --enable-nontrapping-float-to-int --enable-reference-types
    -Oz --reorder-functions-by-name --strip-debug ${generated}/lsq.wasm -o ${generated}/lsq.wasm)

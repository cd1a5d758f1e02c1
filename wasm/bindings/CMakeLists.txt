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
target_compile_options(bindings PRIVATE ${inline_less})
target_precompile_headers(bindings PRIVATE <Eigen/Core> <emscripten/bind.h>)
set(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/src)
set_source_files_properties(lean_runtime.cpp PROPERTIES
  COMPILE_OPTIONS "-idirafter${musl};-idirafter${musl}/internal" SKIP_PRECOMPILE_HEADERS ON)

target_link_options(bindings INTERFACE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  # No eval, so that it runs under a strict Content-Security-Policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB
  # Eigen may put 128 KB on the stack.
  -sSTACK_SIZE=512KB
  # See lean_runtime.cpp.
  -Wl,--wrap=siprintf,--wrap=_embind_register_bigint
  -Wl,--wrap=_embind_register_std_wstring,--wrap=_embind_register_memory_view
  -sEXPORTED_RUNTIME_METHODS=HEAPF64
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,instantiateWasm)

add_executable(core)
target_link_libraries(core PRIVATE bindings)
target_link_options(core PRIVATE "SHELL:--emit-tsd lsq.d.ts" -Wl,-mllvm=-inline-instr-cost=10)
set_target_properties(core PROPERTIES OUTPUT_NAME lsq RUNTIME_OUTPUT_DIRECTORY ${generated})
add_custom_command(TARGET core POST_BUILD
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${PROJECT_SOURCE_DIR}/scripts/order-functions.mjs
    ${generated}/lsq.wasm)

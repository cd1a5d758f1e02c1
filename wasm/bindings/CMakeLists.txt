file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${sources})
target_link_libraries(core PRIVATE lsq embind)
target_precompile_headers(core PRIVATE <Eigen/Core> <emscripten/bind.h>)
set_target_properties(core PROPERTIES
  OUTPUT_NAME lsq
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/wasm/generated)

target_link_options(core PRIVATE
  -msimd128 -fwasm-exceptions -flto -fno-rtti
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  # No eval, so that it runs under a strict Content-Security-Policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMALLOC=emmalloc
  # Eigen may put 128 KB on the stack.
  -sSTACK_SIZE=512KB
  # See boundary.cpp.
  -Wl,--wrap=siprintf
  -sEXPORTED_RUNTIME_METHODS=HEAPF64
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
  "SHELL:--emit-tsd lsq.d.ts")

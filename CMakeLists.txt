cmake_minimum_required(VERSION 3.25)
project(lsq LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(LSQ_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

find_package(Eigen3 REQUIRED NO_MODULE)

# Double-double arithmetic relies on each product being rounded on its own.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)

if(LSQ_SANITIZE)
  set(sanitizers address,undefined)
  if(APPLE)
    # From macOS 26.4, the ASan of LLVM 21 deadlocks before main (llvm/llvm-project#200447).
    set(sanitizers undefined)
  endif()
  add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${sanitizers})
endif()

if(EMSCRIPTEN)
  # Eigen has no vector code of its own for WebAssembly. With -msse2, Emscripten maps its SSE2 code
  # onto SIMD instructions, which makes a loop over a column about 2.5 times as fast.
  add_compile_options(-msimd128 -msse2 -fwasm-exceptions -flto -fno-rtti)
  # These let the linker drop the virtual functions that nothing calls.
  add_compile_options(-fwhole-program-vtables -fvirtual-function-elimination)
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # WebAssembly loads a vector from any address, so Eigen needs no code to align its arrays.
  add_compile_definitions(EIGEN_MAX_ALIGN_BYTES=0)
  add_subdirectory(core)
  add_subdirectory(wasm/bindings)
else()
  enable_testing()
  add_subdirectory(core)
  add_subdirectory(tests/core)
endif()

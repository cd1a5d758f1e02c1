# The C++ toolchain. `npm start` and `npm test` install it into your cache folder.
name: lsq-playground
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - gtest=1.18
  - compiler-rt=21
  - clang-tools=21
  - cmake=4
  - ninja=1.13

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB kernels CONFIGURE_DEPENDS src/kernels/*.cpp)

add_library(lsq STATIC ${sources} ${kernels})
target_include_directories(lsq PUBLIC include)
target_link_libraries(lsq PUBLIC Eigen3::Eigen)
target_precompile_headers(lsq PRIVATE <Eigen/Core> <algorithm> <optional> <span> <vector>)

# The page downloads this code, so only the loops over rows are compiled for speed.
if(EMSCRIPTEN)
  set_source_files_properties(${kernels} src/quantity.cpp src/walker.cpp PROPERTIES
    COMPILE_OPTIONS "-Os;-fno-vectorize;-fno-slp-vectorize" SKIP_PRECOMPILE_HEADERS ON)
endif()

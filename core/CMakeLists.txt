file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB kernels CONFIGURE_DEPENDS numerics/kernels/*.cpp)

add_library(lsq STATIC ${sources})
target_include_directories(lsq PUBLIC .)
target_link_libraries(lsq PUBLIC Eigen3::Eigen)
target_precompile_headers(lsq PRIVATE <Eigen/Core> <algorithm> <optional> <span> <vector>)

# The page downloads this code, so only the loops over rows are compiled for speed. At -Oz Eigen's
# expressions are not inlined, and a loop over a column takes about three times as long.
set(hot_sources
  data/rows.cpp
  descent/loop.cpp
  descent/quadratic_objective.cpp
  descent/row_objective.cpp
  descent/space_frames.cpp
  fit/exact_number.cpp
  formula/evaluator.cpp
  formula/functions.cpp
  nonlinear/residuals.cpp
  numerics/dense.cpp
  numerics/grouped_summary.cpp
  peaks/peak_predictor.cpp
  peaks/peak_scan.cpp
  robust/absolute.cpp)
if(EMSCRIPTEN)
  set_source_files_properties(${kernels} ${hot_sources} PROPERTIES
    COMPILE_OPTIONS "-Os;-fno-vectorize;-fno-slp-vectorize" SKIP_PRECOMPILE_HEADERS ON)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB kernels CONFIGURE_DEPENDS numerics/kernels/*.cpp)

# In WebAssembly an exception runs no destructors on its way to a `catch`, since that code would add
# 14 KB to the download. The core's objects own nothing but memory, and the bindings empty the
# heap after each call. -fignore-exceptions would drop a `catch` too, so those files go without it.
set(catching_sources)
if(EMSCRIPTEN)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources} ${headers})
  foreach(path IN LISTS sources headers)
    file(STRINGS ${path} catches REGEX "} catch \\(")
    if(catches AND path IN_LIST headers)
      message(FATAL_ERROR "${path} has a catch, which works only in a .cpp file.")
    elseif(catches)
      list(APPEND catching_sources ${path})
    endif()
  endforeach()
  list(REMOVE_ITEM sources ${catching_sources})
endif()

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
  robust/absolute.cpp)
if(EMSCRIPTEN)
  target_compile_options(lsq PRIVATE -fignore-exceptions)
  add_library(lsq_catching OBJECT ${catching_sources})
  target_include_directories(lsq_catching PRIVATE .)
  target_link_libraries(lsq_catching PRIVATE Eigen3::Eigen)
  target_sources(lsq PRIVATE $<TARGET_OBJECTS:lsq_catching>)
  set(cold_sources ${sources} ${catching_sources})
  list(TRANSFORM hot_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  list(REMOVE_ITEM cold_sources ${kernels} ${hot_sources})
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS "${inline_less}")
  set_source_files_properties(${kernels} ${hot_sources} PROPERTIES
    COMPILE_OPTIONS "-Os;-fno-vectorize;-fno-slp-vectorize" SKIP_PRECOMPILE_HEADERS ON)
endif()

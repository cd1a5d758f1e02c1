find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE lsq GTest::gtest_main)
target_compile_definitions(core_tests PRIVATE LSQ_ROOT="${PROJECT_SOURCE_DIR}")
# Only the core needs to be fast, and optimising the tests would double their compile time.
target_compile_options(core_tests PRIVATE -O0)
target_precompile_headers(core_tests PRIVATE <Eigen/Core> <gtest/gtest.h>)
gtest_discover_tests(core_tests DISCOVERY_TIMEOUT 60)

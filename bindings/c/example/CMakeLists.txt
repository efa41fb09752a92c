enable_language(CXX)
add_executable(cover cover.cpp)
target_compile_features(cover PRIVATE cxx_std_20)
target_link_libraries(cover PRIVATE voxyard::shared)

add_test(NAME cover COMMAND cover "${CMAKE_CURRENT_SOURCE_DIR}/yard.obj")

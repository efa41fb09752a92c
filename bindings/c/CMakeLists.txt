# A game adds this folder with add_subdirectory, and links voxyard::shared or voxyard::static.
# Built by itself, it also makes the example and the tests.
cmake_minimum_required(VERSION 3.21)
project(voxyard C)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
set(VOXYARD_PROFILE release CACHE STRING "The profile that Cargo builds the library with")
set(VOXYARD_CARGO_FLAGS "" CACHE STRING "Further flags for Cargo, such as --no-default-features")
set(VOXYARD_TARGET_DIR "${root}/target" CACHE PATH "Where Cargo builds")

string(REGEX REPLACE "^dev$" debug profile_folder "${VOXYARD_PROFILE}")
set(built "${VOXYARD_TARGET_DIR}/${profile_folder}")
set(shared "${built}/${CMAKE_SHARED_LIBRARY_PREFIX}voxyard_c${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(static "${built}/${CMAKE_STATIC_LIBRARY_PREFIX}voxyard_c${CMAKE_STATIC_LIBRARY_SUFFIX}")

find_program(CARGO cargo REQUIRED)
separate_arguments(flags NATIVE_COMMAND "${VOXYARD_CARGO_FLAGS}")
add_custom_target(voxyard_cargo
  COMMAND "${CARGO}" build --locked --package voxyard-c --profile ${VOXYARD_PROFILE}
          --target-dir "${VOXYARD_TARGET_DIR}" ${flags}
  BYPRODUCTS "${shared}" "${static}"
  WORKING_DIRECTORY "${root}"
  USES_TERMINAL VERBATIM)

foreach(kind shared static)
  string(TOUPPER ${kind} linkage)
  add_library(voxyard::${kind} ${linkage} IMPORTED GLOBAL)
  set_target_properties(voxyard::${kind} PROPERTIES
    IMPORTED_LOCATION "${${kind}}"
    IMPORTED_NO_SONAME TRUE
    INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")
  add_dependencies(voxyard::${kind} voxyard_cargo)
endforeach()
find_package(Threads REQUIRED)
target_link_libraries(voxyard::static INTERFACE Threads::Threads ${CMAKE_DL_LIBS} m)

if(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(example)
  add_subdirectory(tests)
endif()

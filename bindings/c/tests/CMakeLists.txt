set(CMAKE_C_STANDARD 99)

add_executable(api api.c)
target_link_libraries(api PRIVATE voxyard::shared Threads::Threads)
add_test(NAME api COMMAND api)

# The `c` blocks of the manual's page make one program.
add_custom_command(OUTPUT manual.c
  COMMAND awk -f "${CMAKE_CURRENT_SOURCE_DIR}/blocks.awk" "${root}/docs/c.md" > manual.c
  DEPENDS "${root}/docs/c.md"
  VERBATIM)
add_executable(manual manual.c)
target_link_libraries(manual PRIVATE voxyard::static)
add_test(NAME manual COMMAND manual)

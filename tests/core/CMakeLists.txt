find_package(doctest REQUIRED)

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_include_directories(test_main PUBLIC .)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_COLORS_NONE
                                            DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

foreach(part common ${KINDS})
  file(GLOB sources CONFIGURE_DEPENDS ${part}/*.cpp)
  if(part IN_LIST KINDS)
    list(APPEND sources contract.cpp)
  endif()
  add_executable(${part}_tests ${sources})
  target_link_libraries(${part}_tests PRIVATE ${part} test_main)
  if(EMSCRIPTEN)
    set_target_properties(${part}_tests PROPERTIES SUFFIX .cjs)
    # The library under test is optimised as shipped; the tests themselves only need to build fast.
    target_compile_options(${part}_tests PRIVATE -O1)
    target_link_options(${part}_tests PRIVATE -O1)
  endif()
  add_test(NAME ${part} COMMAND ${part}_tests)
endforeach()

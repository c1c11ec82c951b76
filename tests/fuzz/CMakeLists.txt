add_executable(fuzz_text text.cpp)
target_link_libraries(fuzz_text PRIVATE text)
target_link_options(fuzz_text PRIVATE -fsanitize=fuzzer)
set_target_properties(search describe PROPERTIES EXCLUDE_FROM_ALL ON)

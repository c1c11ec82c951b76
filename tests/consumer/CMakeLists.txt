# Another project, which knows Tilewright only as it is installed. docs/library.md shows the same.
cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES CXX)

find_package(Tilewright REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE tilewright::core)

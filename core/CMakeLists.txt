include(GNUInstallDirs)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/tilewright)

# The whole core, as another project links it.
add_library(core INTERFACE)
add_library(tilewright::core ALIAS core)
target_include_directories(core INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
install(TARGETS core EXPORT Tilewright)
install(FILES tilewright/tilewright.hpp DESTINATION ${headers})
install(EXPORT Tilewright FILE TilewrightConfig.cmake NAMESPACE tilewright::
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Tilewright)

# One library a folder. HOT files hold the inner loops, and HOTTEST those that are worth more bytes.
function(core_library name)
  cmake_parse_arguments(ARG "" "" "USES;HOT;HOTTEST" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${headers}>)
  target_compile_features(${name} PUBLIC cxx_std_20)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME tilewright_${name})
  target_link_libraries(core INTERFACE ${name})
  install(TARGETS ${name} EXPORT Tilewright)
  install(DIRECTORY ${name} DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp)
  target_link_libraries(${name} PUBLIC ${ARG_USES})
  if(EMSCRIPTEN)
    foreach(file IN LISTS ARG_HOT)
      set_source_files_properties(${name}/${file}.cpp PROPERTIES COMPILE_OPTIONS -Os)
    endforeach()
    foreach(file IN LISTS ARG_HOTTEST)
      set_source_files_properties(${name}/${file}.cpp PROPERTIES COMPILE_OPTIONS -O2)
    endforeach()
  endif()
endfunction()

core_library(board HOT names HOTTEST labelling)
core_library(construct USES board HOT golomb plan sashigane)
# So that the compiler names a member that the record of a kind leaves out.
target_compile_options(construct PRIVATE -Werror=missing-field-initializers)
# The checker links board alone, so that it cannot share a tiler's mistake.
core_library(check USES board HOT patches HOTTEST pieces)
core_library(describe USES construct HOT glance golomb_view survey)
core_library(diagnose USES construct)
core_library(search USES construct check HOT bitboard exact_cover flips kasteleyn profile weights)
core_library(text USES construct check diagnose HOT grid_layout scanner HOTTEST symbols)

# The bindings are compiled into the executable: the linker drops them from a static library.
function(wasm_module name folder)
  file(GLOB bindings CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${bindings})
  # These replace parts of Embind's script, so they come after it.
  file(GLOB overrides CONFIGURE_DEPENDS bindings/*.js ${folder}/*.js)
  list(REMOVE_DUPLICATES overrides)
  list(TRANSFORM overrides PREPEND --js-library= OUTPUT_VARIABLE override_flags)
  target_link_libraries(${name} PRIVATE embind ${override_flags})
  set_target_properties(${name} PROPERTIES SUFFIX ".js" LINK_DEPENDS "${overrides}")
  # Not SINGLE_FILE: the bundler embeds the binary, the engine's compressed.
  # No "node" in ENVIRONMENT, so that bundlers see no Node imports; it runs there all the same.
  # No dynamic execution, so that a content security policy needs only 'wasm-unsafe-eval'.
  target_link_options(${name} PRIVATE
    -Oz -msimd128 -fno-rtti -sMALLOC=emmalloc -sTEXTDECODER=2 -Wno-version-check
    -sMODULARIZE -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=wasmBinary
    -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    --emit-tsd=${name}.d.ts)
endfunction()

wasm_module(engine bindings)
target_link_libraries(engine PRIVATE describe search text)
target_link_options(engine PRIVATE -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB)

wasm_module(tiler bindings/tiler)
target_sources(tiler PRIVATE bindings/no_printf.cpp)
target_link_libraries(tiler PRIVATE construct)
target_link_options(tiler PRIVATE -sINITIAL_HEAP=128KB)

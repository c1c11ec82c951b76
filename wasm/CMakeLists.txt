# The bindings are compiled into the executable: the linker drops them from a static library.
file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(engine ${bindings})
target_link_libraries(engine PRIVATE describe search text embind)
set_target_properties(engine PROPERTIES SUFFIX ".js")

# Not SINGLE_FILE: the bundler embeds the binary deflated, which is a quarter smaller to download.
# No "node" in ENVIRONMENT, so that bundlers see no Node imports; it runs there all the same.
# No dynamic execution, so that a content security policy needs only 'wasm-unsafe-eval'.
target_link_options(engine PRIVATE
  -Oz -msimd128 -Wno-version-check
  -sMODULARIZE -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=wasmBinary
  -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sEXPORTED_RUNTIME_METHODS=HEAPU8
  --emit-tsd=engine.d.ts)
